import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FileButton, TextField } from "../../components/fields.tsx";
import { Form } from "../../components/form.tsx";
import { Section } from "../../components/page.tsx";
import { Problems, useAttempt } from "../../components/problems.tsx";
import { welcome } from "../../files/keep.ts";
import { dropped } from "../../shell/drop.ts";
import { activeRules } from "../../state/campaign.ts";

async function bringIn(files: readonly File[]): Promise<void> {
  const { readFiles } = await import("../../files/read.ts");
  await welcome(await readFiles(files));
}

export function BringIn(): VNode {
  const [problems, attempt] = useAttempt();
  const [reading, setReading] = useState(false);
  const [pasted, setPasted] = useState("");
  const take = async (files: readonly File[]): Promise<void> => {
    setReading(true);
    await attempt(() => bringIn(files));
    setReading(false);
  };
  const waiting = dropped.value;
  useEffect(() => {
    if (waiting.length === 0) return;
    dropped.value = [];
    void take(waiting);
  }, [waiting]);
  return (
    <Section title="Bring in">
      <div class="drop-zone">
        <FileButton multiple onFiles={take}>
          Choose files
        </FileButton>
        <p role="status">{reading ? "Reading..." : "or drop them anywhere"}</p>
        <p class="soft small">
          Character files, rosters, Foundry, Fantasy Grounds, Roll20 and PCGen exports, house rules
          and backups. One that names no rules is read under {activeRules.value.name}.
        </p>
      </div>
      <Problems problems={problems} />
      <details>
        <summary>Paste a stat line or spreadsheet rows</summary>
        <Form submit="Read" onSubmit={() => bringIn([new File([pasted], "pasted text")])}>
          <TextField label="Text" rows={4} required value={pasted} onChange={setPasted} />
        </Form>
      </details>
    </Section>
  );
}
