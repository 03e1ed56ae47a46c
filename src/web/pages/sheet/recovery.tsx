import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ABILITIES, type Ability } from "../../../core/ability.ts";
import { MOST_DAYS, type Restoration, rest, restore } from "../../../play/recovery.ts";
import { CheckField, NumberField, SelectField } from "../../components/fields.tsx";
import { Form } from "../../components/form.tsx";
import { traitOptions } from "../../components/options.ts";
import { Section } from "../../components/page.tsx";
import { play, type Subject } from "./subject.ts";

export function RestForm({ subject }: { subject: Subject }): VNode {
  const [days, setDays] = useState<number | undefined>(1);
  const [bed, setBed] = useState(false);
  const { healing } = subject.rules.system;
  return (
    <Section title="Rest">
      <Form
        submit="Rest"
        onSubmit={() => play(subject, (rules, who) => rest(rules, who, { days, bed }))}
      >
        <div class="fields">
          <NumberField
            label="Days"
            required
            min={1}
            max={MOST_DAYS}
            value={days}
            onChange={setDays}
          />
        </div>
        {healing.bedRest > healing.rest && (
          <CheckField label="Complete bed rest" value={bed} onChange={setBed} />
        )}
      </Form>
    </Section>
  );
}

export function RestoreForm({ subject }: { subject: Subject }): VNode {
  const [spell, setSpell] = useState<NonNullable<Restoration["spell"]> | "">("");
  const [ability, setAbility] = useState<Ability | "">("");
  const [roll, setRoll] = useState<number | undefined>(undefined);
  const request = {
    spell: spell || undefined,
    ability: (spell !== "greater" && ability) || undefined,
    roll: spell === "lesser" ? roll : undefined,
  };
  return (
    <Section title="Restore">
      <Form
        submit="Restore"
        onSubmit={() => play(subject, (rules, who, dice) => restore(rules, who, request, dice))}
      >
        <SelectField
          label="By"
          value={spell}
          onChange={setSpell}
          options={[
            ["", "Curing all damage and drain"],
            ["lesser", "Lesser restoration"],
            ["normal", "Restoration"],
            ["greater", "Greater restoration"],
          ]}
        />
        <div class="fields">
          {spell !== "greater" && (
            <SelectField
              label="Ability"
              value={ability}
              onChange={setAbility}
              options={[["", "Whatever is hurt"], ...traitOptions(ABILITIES)]}
            />
          )}
          {spell === "lesser" && (
            <NumberField
              label="My own die"
              placeholder="roll for me"
              min={1}
              value={roll}
              onChange={setRoll}
            />
          )}
        </div>
      </Form>
    </Section>
  );
}
