import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fieldOf } from "../../../core/fields.ts";
import type { CharacterRecord } from "../../../core/record.ts";
import type { Rules } from "../../../core/rules.ts";
import { counted, listed } from "../../../core/words.ts";
import type { Change } from "../../../play/change.ts";
import { editCharacter } from "../../../play/editing.ts";
import { recordChange } from "../../../play/history.ts";
import { formatValue } from "../../../report/value.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Form } from "../../components/form.tsx";
import { Section } from "../../components/page.tsx";
import { tried } from "../../components/problems.tsx";
import { activeRules, rulesFor } from "../../state/campaign.ts";
import { characters, nameOf } from "../../state/characters.ts";
import { freshDice } from "../../state/seed.ts";
import { type StoredCharacter, stores } from "../../state/storage.ts";
import { notify } from "../../state/toasts.ts";
import { withoutFlags } from "../../state/wording.ts";

const MOST_NAMED = 4;
const MOST_PREVIEWED = 12;

type Group = readonly [StoredCharacter, ...StoredCharacter[]];

/** The kept characters, by the rules that each has. */
const groups = computed(() => {
  const byRules = new Map<string, [StoredCharacter, ...StoredCharacter[]]>();
  for (const stored of characters.value) {
    const key = JSON.stringify(stored.record.rules);
    if (!byRules.get(key)?.push(stored)) byRules.set(key, [stored]);
  }
  return [...byRules];
});

/** Whom the campaign's rules reach, and the way to bring the others under them. */
export function Followers(): VNode {
  const rules = activeRules.value;
  const [moving, setMoving] = useState<Group>();
  const own = JSON.stringify(rules.campaign);
  const close = (): void => setMoving(undefined);
  return (
    <Section
      title="Who plays by these rules"
      lead="New characters, the odds and the tables follow every change at once. A kept character holds on to the rules that it has, until you move it."
    >
      <ul class="plain-list entries">
        {groups.value.map(([key, group]) => {
          const { books, houseRules } = group[0].record.rules;
          const theirs = tried(() => rulesFor({ books, houseRules }).name).value ?? "Other rules";
          const isOtherGame = books[0] !== rules.campaign.books[0];
          const differing = theirs === rules.name ? "Another version of these rules" : theirs;
          const who = namesOf(group);
          return (
            <li key={key}>
              <span>
                {who}{" "}
                <span class={key === own ? "second-line good" : "second-line"}>
                  {key === own ? "On these rules" : differing}
                  {isOtherGame && ", which is another game"}
                </span>
              </span>
              {key !== own && !isOtherGame && (
                <Button label={`Move ${who}`} onClick={() => setMoving(group)}>
                  Move
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {moving && (
        <Dialog title="Move to these rules" onClose={close}>
          <Move group={moving} rules={rules} onDone={close} />
        </Dialog>
      )}
    </Section>
  );
}

function namesOf(group: Group): string {
  const named = group.length > MOST_NAMED ? group.slice(0, MOST_NAMED - 1) : group;
  const more = group.length - named.length;
  const names = named.map(({ record }) => nameOf(record.character));
  return listed(more > 0 ? [...names, counted(more, "other")] : names);
}

function changeTo(rules: Rules, record: CharacterRecord): Change {
  return editCharacter(rulesFor(record.rules), record.character, { rules }, freshDice());
}

function Move({ group, rules, onDone }: { group: Group; rules: Rules; onDone: () => void }): VNode {
  const unseen = group.length - MOST_PREVIEWED;
  const move = async (): Promise<void> => {
    const when = new Date().toISOString();
    let moved = 0;
    await stores.characters.update(
      group.map(({ id }) => id),
      (stored) => {
        const change = stored && tried(() => changeTo(rules, stored.record)).value;
        if (!stored || !change) return stored;
        moved++;
        return { ...stored, record: recordChange(stored.record, change, when) };
      },
    );
    const left =
      moved < group.length ? ` These rules cannot hold ${group.length - moved} more.` : "";
    notify(`Moved ${counted(moved, "character")}.${left}`);
    onDone();
  };
  return (
    <Form submit={`Move ${counted(group.length, "character")}`} onSubmit={move}>
      <ul class="plain-list entries">
        {group.slice(0, MOST_PREVIEWED).map(({ id, record }) => (
          <li key={id}>
            <span>
              {nameOf(record.character)} <Outcome record={record} rules={rules} />
            </span>
          </li>
        ))}
      </ul>
      {unseen > 0 && <p>And {counted(unseen, "more character")}.</p>}
      <p class="soft small">Each can be moved back with Undo on its sheet.</p>
    </Form>
  );
}

function Outcome({ record, rules }: { record: CharacterRecord; rules: Rules }): VNode {
  const { value, problems } = tried(() => changeTo(rules, record));
  if (!value) return <span class="second-line bad">Stays as it is. {problems[0]?.message}</span>;
  const moves = value.moved.flatMap(({ id, before, after }) => {
    const field = fieldOf(rules, id);
    if (!field || field.unlisted || before === null || after === null) return [];
    return `${field.label} ${formatValue(field.unit, before)} to ${formatValue(field.unit, after)}.`;
  });
  const none = value.moved.length === 0 ? "No number changes." : "Values are added or taken away.";
  return (
    <span class="second-line">
      {[moves.join(" ") || none, ...value.notes.map(withoutFlags)].join(" ")}
    </span>
  );
}
