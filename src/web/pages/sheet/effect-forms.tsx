import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ABILITIES, type Ability, type Trait } from "../../../core/ability.ts";
import { LIMITS } from "../../../core/character.ts";
import { BONUS_TYPES, type EffectType, HARM_TYPES, isHarm } from "../../../core/effect.ts";
import type { ReadyEffect } from "../../../core/rules.ts";
import { worksheet } from "../../../core/sheet.ts";
import { parseStat } from "../../../formats/score.ts";
import { addEffect, addReadyEffect } from "../../../play/effects.ts";
import { NumberField, SelectField, TextField } from "../../components/fields.tsx";
import { Form } from "../../components/form.tsx";
import { traitOptions, wordOptions } from "../../components/options.ts";
import { tried } from "../../components/problems.tsx";
import { play, type Subject } from "./subject.ts";

export function ReadyEffectForm({
  subject,
  ready,
}: {
  subject: Subject;
  ready: ReadyEffect;
}): VNode {
  const [ability, setAbility] = useState<Ability>("str");
  const [roll, setRoll] = useState<number | undefined>(undefined);
  const [amount, setAmount] = useState<number | undefined>(undefined);
  const sides = tried(() => ready.die?.(worksheet(subject.rules, subject.character))).value;
  const request = { name: ready.id, ability: ready.chooses ? ability : undefined, roll, amount };
  return (
    <Form
      submit="Add effect"
      onSubmit={() =>
        play(subject, (rules, who, dice) => addReadyEffect(rules, who, request, dice))
      }
    >
      <div class="fields">
        {ready.chooses && (
          <SelectField
            label="Falls on"
            value={ability}
            onChange={setAbility}
            options={traitOptions(ABILITIES)}
          />
        )}
        {sides && (
          <NumberField
            label={`My own d${sides}`}
            placeholder="roll for me"
            min={1}
            max={sides}
            value={roll}
            onChange={setRoll}
          />
        )}
        {takesAmount(ready) && (
          <NumberField
            label="Amount"
            placeholder="as the book says"
            min={1}
            max={LIMITS.score}
            value={amount}
            onChange={setAmount}
          />
        )}
      </div>
    </Form>
  );
}

function takesAmount(ready: ReadyEffect): boolean {
  const made = (amount: number): string =>
    JSON.stringify(tried(() => ready.make({ ability: "str", amount })).value);
  return made(1) !== made(2);
}

export function OwnEffectForm({ subject }: { subject: Subject }): VNode {
  const [name, setName] = useState("");
  const [ability, setAbility] = useState<Trait>("str");
  const [type, setType] = useState<EffectType | "set">("untyped");
  const [amount, setAmount] = useState<number | undefined>(undefined);
  const [score, setScore] = useState("");
  const add = async (): Promise<void> => {
    const what = type === "set" ? { set: parseStat(ability, score) } : { type, amount };
    await play(subject, (rules, who, dice) =>
      addEffect(rules, who, { name, ability, ...what }, dice),
    );
    setName("");
  };
  return (
    <Form submit="Add effect" onSubmit={add}>
      <TextField
        label="Cause"
        placeholder="A shadow's touch"
        required
        value={name}
        onChange={setName}
      />
      <div class="fields">
        <SelectField
          label="Falls on"
          value={ability}
          onChange={setAbility}
          options={traitOptions(subject.rules.traits)}
        />
        <SelectField
          label="Kind"
          value={type}
          onChange={setType}
          options={[
            ["untyped", "Points"],
            ["set", "Sets the score"],
            ...wordOptions([...HARM_TYPES, ...BONUS_TYPES.slice(1)]),
          ]}
        />
        {type === "set" ? (
          <TextField label="Score" required value={score} onChange={setScore} />
        ) : (
          <NumberField
            label={isHarm(type) ? "Points lost" : "Amount"}
            required
            value={amount}
            onChange={setAmount}
          />
        )}
      </div>
    </Form>
  );
}
