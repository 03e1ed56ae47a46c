import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ABILITIES, SUBABILITIES_OF, type Trait, traitName } from "../../../core/ability.ts";
import { LIMITS, SIZES, type Size } from "../../../core/character.ts";
import { formatClasses } from "../../../core/class-list.ts";
import { formatStat } from "../../../core/stat.ts";
import { DEFAULT_RACE } from "../../../core/worksheet.ts";
import { parseStat } from "../../../formats/score.ts";
import { editCharacter, type Revision } from "../../../play/editing.ts";
import { unaffected } from "../../../play/scores.ts";
import { CheckField, NumberField, SelectField, TextField } from "../../components/fields.tsx";
import { Form } from "../../components/form.tsx";
import { namedOptions, wordOptions } from "../../components/options.ts";
import { activeRules, sameCampaign } from "../../state/campaign.ts";
import { play, type Subject } from "./subject.ts";

/** Only what is touched is sent, so that what another tab has changed meanwhile stays. */
export function EditForm({ subject, onDone }: { subject: Subject; onDone: () => void }): VNode {
  const { character, sheet } = subject;
  const [revision, setRevision] = useState<Revision>({});
  const [typed, setTyped] = useState<Partial<Record<Trait, string>>>({});
  const revise = (changed: Revision): void => setRevision((old) => ({ ...old, ...changed }));
  const rules = revision.rules ?? subject.rules;
  const stats = unaffected(subject.rules, character);
  const shown = {
    race: DEFAULT_RACE,
    ...character,
    class: formatClasses(sheet.classes),
    hp: sheet.values.hitPoints ?? undefined,
    ...revision,
  };
  const traits = ABILITIES.flatMap((ability) => [ability, ...SUBABILITIES_OF[ability]]).filter(
    (trait) => rules.traits.includes(trait),
  );
  const save = async (): Promise<void> => {
    const touched = traits.flatMap((trait) => {
      const text = typed[trait];
      return text === undefined ? [] : [[trait, parseStat(trait, text)] as const];
    });
    const whole = { ...revision, stats: Object.fromEntries(touched) };
    if (touched.length + Object.keys(revision).length > 0) {
      await play(subject, (now, who, dice) => editCharacter(now, who, whole, dice));
    }
    onDone();
  };
  return (
    <Form submit="Save" onSubmit={save}>
      <TextField label="Name" value={shown.name ?? ""} onChange={(name) => revise({ name })} />
      <div class="score-fields">
        {traits.map((trait) => (
          <TextField
            key={trait}
            label={traitName(trait)}
            required={typed[trait] !== undefined}
            value={typed[trait] ?? (stats[trait] ? formatStat(stats[trait]) : "")}
            onChange={(text) => setTyped((old) => ({ ...old, [trait]: text }))}
          />
        ))}
      </div>
      <p class="soft small">Scores have race and age in them, but no effects.</p>
      <TextField
        label="Class and level"
        hint='Such as "fighter 4/thief 5" or "fighter 5 then thief 6".'
        value={shown.class ?? ""}
        onChange={(text) => revise({ class: text })}
      />
      <div class="fields">
        <SelectField
          label="Race"
          value={shown.race ?? ""}
          onChange={(race) => revise({ race })}
          options={[
            ...(rules.races.has(shown.race ?? "") ? [] : wordOptions([shown.race ?? ""])),
            ...namedOptions(rules.races),
          ]}
        />
        <NumberField
          label="Age"
          min={0}
          max={LIMITS.age}
          required={character.age !== undefined}
          value={shown.age}
          onChange={(age) => revise({ age })}
        />
        <NumberField
          label="Hit points"
          max={LIMITS.hitPoints}
          value={shown.hp}
          onChange={(hp) => revise({ hp })}
        />
        {[...rules.races.values()].some(({ size }) => size) && (
          <SelectField<Size | "">
            label="Size"
            value={shown.size ?? ""}
            onChange={(size) => revise({ size: size || undefined })}
            options={[
              ...(character.size ? [] : [["", "The race's own"] as const]),
              ...wordOptions(SIZES),
            ]}
          />
        )}
      </div>
      {!sameCampaign(activeRules.value.campaign, subject.rules.campaign) && (
        <CheckField
          label={`Move to the campaign's rules: ${activeRules.value.name}`}
          value={revision.rules !== undefined}
          onChange={(moves) => revise({ rules: moves ? activeRules.value : undefined })}
        />
      )}
    </Form>
  );
}
