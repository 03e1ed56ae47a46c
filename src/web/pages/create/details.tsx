import type { VNode } from "preact";
import { ABILITIES } from "../../../core/ability.ts";
import { LIMITS } from "../../../core/character.ts";
import { allowsClass } from "../../../core/requirements.ts";
import { TOP_PERCENTILE } from "../../../core/stat.ts";
import { capitalized } from "../../../core/words.ts";
import { Die } from "../../components/die.tsx";
import { NumberField, type Option, SelectField } from "../../components/fields.tsx";
import { traitOptions } from "../../components/options.ts";
import { Section } from "../../components/page.tsx";
import { activeRules } from "../../state/campaign.ts";
import { drafted, revise } from "./draft.ts";
import { candidate, classes, race } from "./hand.ts";
import { made } from "./made.ts";
import { Splits } from "./splits.tsx";

/** All that a character may have beyond scores, race and class. None of it needs touching. */
export function Details(): VNode | null {
  if (!candidate.value) return null;
  return (
    <>
      <Splits />
      <Section title="Level and age">
        <div class="fields details">
          <Levels />
          <NumberField
            label="Age"
            placeholder="young"
            min={0}
            max={LIMITS.age}
            value={drafted("age")}
            onChange={(age) => revise({ age })}
          />
          {drafted("source") === "line" && (
            <NumberField
              label="Hit points"
              min={1}
              max={LIMITS.hitPoints}
              value={drafted("hp")}
              onChange={(hp) => revise({ hp })}
            />
          )}
          <AnotherClass />
          <Increases />
        </div>
        <LaterDice />
      </Section>
    </>
  );
}

function Levels(): VNode[] {
  const rules = activeRules.value;
  return classes.value.map((entry, index) => (
    <NumberField
      key={entry.name}
      label={`${capitalized(rules.classes.get(entry.name)?.name ?? "")} level`}
      placeholder="1"
      min={rules.system.lowestLevel}
      max={LIMITS.level}
      value={drafted("blank") === entry.name ? undefined : entry.level}
      onChange={(level) =>
        revise({
          classes: classes.value.with(index, { ...entry, level: level ?? 1 }),
          blank: level === undefined ? entry.name : undefined,
        })
      }
    />
  ));
}

/** A further class: beside the others where classes mix freely, after them for a dual-class. */
function AnotherClass(): VNode | null {
  const rules = activeRules.value;
  const [held, people] = [classes.value, rules.races.get(race.value)];
  const free = rules.system.multiClassing === "free";
  const dual = people?.dualClass && held.filter(({ former }) => !former).length === 1;
  if (!people || held.length === 0 || !(free || dual)) return null;
  const others = [...rules.classes.values()]
    .filter((one) => allowsClass(people, one) && !held.some(({ name }) => name === one.id))
    .map(({ id, name }): Option => [id, capitalized(name)]);
  const before = free ? held : held.map((entry) => ({ ...entry, former: true }));
  return (
    <SelectField
      key={held.length}
      label={free ? "Add a class" : "Dual-class into"}
      value=""
      options={[["", "None"], ...others]}
      onChange={(name) => revise({ classes: [...before, { name, level: 1 }] })}
    />
  );
}

function Increases(): VNode[] {
  const increases = made.value?.value?.character.increases ?? [];
  const every = activeRules.value.system.increaseEvery ?? 0;
  return increases.map((ability, index) => (
    <SelectField
      key={index}
      label={`+1 at level ${(index + 1) * every}`}
      value={ability}
      options={traitOptions(ABILITIES)}
      onChange={(chosen) => revise({ increases: increases.with(index, chosen) })}
    />
  ));
}

/** Percentiles and hit dice: shown as the seed rolled them, or taken from the table. */
function LaterDice(): VNode | null {
  const dice = made.value?.dice ?? [];
  if (dice.length === 0) return null;
  if (drafted("source") === "table") {
    const thrown = drafted("thrown");
    return (
      <div class="fields details">
        {dice.map(({ purpose, sides, face }) => (
          <NumberField
            key={purpose}
            label={`Your d${sides}`}
            hint={`${capitalized(purpose)}${sides === TOP_PERCENTILE ? "; 00 is 100" : ""}`}
            placeholder={`rolled: ${face}`}
            min={1}
            max={sides}
            value={thrown[purpose]}
            onChange={(own) => revise({ thrown: { ...thrown, [purpose]: own } })}
          />
        ))}
      </div>
    );
  }
  const line = (label: string, kind: string): VNode | false => {
    const some = dice.filter(({ purpose }) => purpose.startsWith(kind));
    return (
      some.length > 0 && (
        <p class="row later-dice">
          <span class="soft">{label}</span>
          {some.map(({ purpose, sides, face }) => (
            <Die key={purpose} face={face} sides={sides} />
          ))}
        </p>
      )
    );
  };
  return (
    <>
      {line("Exceptional Strength, on d100", "percentile")}
      {line("Hit dice", "hit die")}
    </>
  );
}
