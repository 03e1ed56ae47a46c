import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/page.tsx";
import { When } from "../../components/when.tsx";
import type { Subject } from "./subject.ts";

const AT_A_TIME = 30;

export function History({ subject: { record } }: { subject: Subject }): VNode {
  const [most, setMost] = useState(AT_A_TIME);
  const { history, character } = record;
  const seed = character.origin?.seed;
  return (
    <Section title="History" lead="The newest comes first. Undo takes them back, one at a time.">
      {history.length === 0 && <p class="empty">Nothing has befallen this character yet.</p>}
      <ol class="plain-list entries">
        {history
          .slice(-most)
          .reverse()
          .map(({ text, when }, index) => (
            <li key={history.length - index}>
              <span>{text}</span>
              <When iso={when} />
            </li>
          ))}
      </ol>
      {history.length > most && (
        <Button onClick={() => setMost(most + AT_A_TIME)}>Show earlier</Button>
      )}
      {seed !== undefined && <p class="soft">Rolled from the seed {seed}.</p>}
    </Section>
  );
}
