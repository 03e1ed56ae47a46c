import type { VNode } from "preact";
import { refuse } from "../../../core/problem.ts";
import { identityOf } from "../../../report/sheet.ts";
import { TextField } from "../../components/fields.tsx";
import { Form } from "../../components/form.tsx";
import { Problems } from "../../components/problems.tsx";
import { ScoreStrip } from "../../components/score-strip.tsx";
import { href, navigate } from "../../shell/router.ts";
import { activeRules } from "../../state/campaign.ts";
import { addCharacter } from "../../state/characters.ts";
import { drafted, revise, startAfresh } from "./draft.ts";
import { made } from "./made.ts";

/** The character so far, its name, and the button that keeps it. */
export function Portrait(): VNode {
  const rules = activeRules.value;
  const { value, problems } = made.value ?? {};
  const { hitPoints } = value?.sheet.values ?? {};
  return (
    <section class="card portrait stack" aria-label="Your character">
      <div aria-live="polite">
        <h2>{value ? identityOf(value.sheet) : "Your character"}</h2>
        <p class="soft small">
          {typeof hitPoints === "number" && `${hitPoints} hp · `}
          {rules.name}
        </p>
      </div>
      {value && <ScoreStrip rules={rules} sheet={value.sheet} />}
      <Problems problems={problems ?? value?.shortfalls.map((message) => ({ message }))} />
      <Keep key={made.value} />
    </section>
  );
}

function Keep(): VNode {
  return (
    <Form submit="Keep this character" onSubmit={keep}>
      <TextField label="Name" value={drafted("name")} onChange={(name) => revise({ name })} />
    </Form>
  );
}

async function keep(): Promise<void> {
  const rules = activeRules.value;
  if (!made.value) refuse("There are no scores yet.", "Roll them, or type your own.");
  const { value } = made.value;
  // A stat line that falls short is kept with a note, as the command keeps it.
  if (!value || (value.character.rolled && value.shortfalls.length > 0)) {
    refuse("This character cannot be kept until that is mended.");
  }
  const name = drafted("name").trim();
  const [{ checkName }, { newRecord }] = await Promise.all([
    import("../../../play/facts.ts"),
    import("../../../play/history.ts"),
  ]);
  checkName(name);
  const id = await addCharacter(newRecord(rules, { ...(name && { name }), ...value.character }));
  navigate(href("sheet", id));
  startAfresh();
}
