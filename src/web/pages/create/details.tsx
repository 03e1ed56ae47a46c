import type { VNode } from "preact";
import { ABILITIES } from "../../../core/ability.ts";
import { LIMITS } from "../../../core/character.ts";
import { allowsClass } from "../../../core/requirements.ts";
import { TOP_PERCENTILE } from "../../../core/stat.ts";
import { capitalized, ordinal } from "../../../core/words.ts";
import { parseFace } from "../../../creation/set.ts";
import { Die } from "../../components/die.tsx";
import { NumberField, type Option, SelectField, TextField } from "../../components/fields.tsx";
import { traitOptions } from "../../components/options.ts";
import { Section } from "../../components/page.tsx";
import { tried } from "../../components/problems.tsx";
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
          <FurtherClasses />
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

/** Further classes: beside the first where classes mix freely, after it for a dual-class. */
function FurtherClasses(): VNode[] {
  const rules = activeRules.value;
  const [held, people] = [classes.value, rules.races.get(race.value)];
  const free = rules.system.multiClassing === "free";
  const dual = people?.dualClass && (held.length === 1 || held[0]?.former);
  if (!people || !(free || dual)) return [];
  const choose = (index: number, name: string): void => {
    const added = name ? [{ name, level: held[index]?.level ?? 1 }] : [];
    const next = held.toSpliced(index, 1, ...added).map(({ name, level }, at, all) => ({
      name,
      level,
      ...(!free && at < all.length - 1 && { former: true }),
    }));
    revise({ classes: next });
  };
  return held.slice(0, LIMITS.classes - 1).map((_, before) => {
    const index = before + 1;
    const others = [...rules.classes.values()]
      .filter((one) => allowsClass(people, one))
      .filter(({ id }) => held.every(({ name }, at) => at === index || name !== id))
      .map(({ id, name }): Option => [id, capitalized(name)]);
    return (
      <SelectField
        key={index}
        label={`${ordinal(index + 1)} class${free ? "" : " (dual)"}`}
        value={held[index]?.name ?? ""}
        options={[["", "None"], ...others]}
        onChange={(name) => choose(index, name)}
      />
    );
  });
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
  if (drafted("source") === "table" && dice.length > 0) {
    const thrown = drafted("thrown");
    return (
      <div class="fields details">
        {dice.map(({ purpose, sides, face }) => (
          <TextField
            key={purpose}
            label={`Your d${sides}`}
            hint={capitalized(purpose)}
            error={
              thrown[purpose]?.trim()
                ? tried(() => parseFace(thrown[purpose] ?? "", sides)).problems?.[0]?.message
                : undefined
            }
            placeholder={`rolled: ${face}`}
            value={thrown[purpose] ?? ""}
            onChange={(own) => revise({ thrown: { ...thrown, [purpose]: own } })}
          />
        ))}
      </div>
    );
  }
  if (drafted("source") === "line") return null;
  const { percentile, subabilities = {} } = made.value?.value?.character ?? {};
  const percentiles = new Set([
    percentile,
    ...Object.values(subabilities).map((half) => half.percentile),
  ]);
  const hundreds = [...percentiles].flatMap((face) =>
    face ? { face, sides: TOP_PERCENTILE } : [],
  );
  return (
    <>
      <Thrown label="Exceptional Strength, on d100" dice={hundreds} />
      <Thrown label="Hit dice" dice={dice.filter(({ purpose }) => purpose.startsWith("hit die"))} />
    </>
  );
}

function Thrown(props: {
  label: string;
  dice: readonly { face: number; sides: number }[];
}): VNode | null {
  if (props.dice.length === 0) return null;
  return (
    <p class="row later-dice">
      <span class="soft">{props.label}</span>
      {props.dice.map(({ face, sides }, index) => (
        <Die key={index} face={face} sides={sides} />
      ))}
    </p>
  );
}
