import * as z from "zod/mini";
import { ABILITIES, eachAbility, SUBABILITIES, TRAITS } from "../core/ability.ts";
import { type Character, LIMITS, SIZES } from "../core/character.ts";
import { EFFECT_TYPES, type Effect, isHarm } from "../core/effect.ts";
import type { CharacterRecord, Edit } from "../core/record.ts";
import { TOP_PERCENTILE } from "../core/stat.ts";
import { CAMPAIGN_SCHEMA, whole } from "../rules/schema.ts";

export const CHARACTER_FORMAT = "sixstats-character";
export const CHARACTER_VERSION = 1;

type Schema<T = unknown> = z.ZodMiniType<T>;

const described = <T>(schema: Schema<T>, help: string): z.ZodMiniOptional<Schema<T>> =>
  z.optional(schema).check(z.describe(help));

function factSchemas(): Record<keyof Character, Schema> {
  const name = z.string().check(z.maxLength(LIMITS.name));
  const flag = z.optional(z.boolean());
  const count = z.int().check(z.gte(0));
  const ability = z.enum(ABILITIES);
  const points = whole(0, LIMITS.score);
  const score = z.nullable(points);
  const percentile = whole(1, TOP_PERCENTILE);
  const stat = z.strictObject({ score, percentile: z.optional(percentile) });
  const level = whole(0, LIMITS.level);
  const age = whole(0, LIMITS.age);
  const classes = z
    .array(z.strictObject({ name, level, former: flag }))
    .check(z.maxLength(LIMITS.classes));
  const trait = z.enum(TRAITS);
  const effect: Schema<Effect> = z.union([
    z
      .strictObject({
        name,
        ability: trait,
        type: z.enum(EFFECT_TYPES),
        amount: whole(-LIMITS.score, LIMITS.score),
        noBonusSpells: flag,
        floor: z.optional(points),
      })
      .check(
        z.refine(
          ({ type, amount }) => !isHarm(type) || amount > 0,
          "Harm takes a positive amount, which is taken off the score.",
        ),
      ),
    z.strictObject({ name, ability: trait, set: stat }),
  ]);
  return {
    name: z.optional(name),
    race: z.optional(name),
    classes: described(
      classes,
      "In the order taken. A dual-class character has left the former ones behind.",
    ),
    age: z.optional(age),
    scoredAtAge: described(age, "The age that typed scores reflect, where it is not the age now."),
    size: z.optional(z.enum(SIZES)),
    quadruped: flag,
    scores: z
      .strictObject(eachAbility(() => score))
      .check(z.describe("Without effects. Null is a nonability.")),
    rolled: described(z.boolean(), "The scores are as rolled: race and age are not in them."),
    percentile: described(percentile, "Exceptional Strength; 18/00 is 100."),
    subabilities: z.optional(
      z.strictObject(Object.fromEntries(SUBABILITIES.map((half) => [half, z.optional(stat)]))),
    ),
    increases: described(z.array(ability), "Points gained by level that the scores do not hold."),
    hitPoints: described(
      z.strictObject({
        total: whole(0, LIMITS.hitPoints),
        con: z.optional(score),
      }),
      "The total for every level without a recorded hit die, and the Constitution that is in it.",
    ),
    hitDice: described(
      z.array(z.strictObject({ class: name, level, roll: count })),
      "The face of each hit die, before Constitution; 0 for a level that brings no die.",
    ),
    effects: z.optional(z.array(effect).check(z.maxLength(LIMITS.effects))),
    resurrections: z.optional(z.strictObject({ survived: points, limit: points, failed: flag })),
    notes: described(z.array(z.string()), "Shown on every sheet."),
    origin: described(
      z.strictObject({
        method: name,
        seed: z.optional(z.string()),
        dice: z.array(z.array(count)),
        totals: z.optional(z.array(points)),
        choices: z.array(z.nullable(ability)),
        bought: z.optional(z.strictObject(eachAbility(() => points))),
        classes: z.optional(classes),
      }),
      "How the scores came about.",
    ),
  };
}

interface Schemas {
  readonly record: Schema<CharacterRecord>;
  /** The fields of a character, in the order in which a file has them. */
  readonly fields: readonly (keyof Character)[];
  /** What an edit's `before` and `after` must be, for `undo` to give a sound character. */
  readonly editOf: (edit: Edit) => Schema;
}

let built: Schemas | undefined;

/** Built at their first use, since a stat line needs none of them. */
export function characterSchemas(): Schemas {
  built ??= buildSchemas();
  return built;
}

function buildSchemas(): Schemas {
  const facts = factSchemas();
  const fields = Object.keys(facts) as (keyof Character)[];
  const edit = z.strictObject({
    field: z.enum([...fields, "rules"]),
    ability: z.optional(z.enum(ABILITIES)),
    at: z.optional(z.int().check(z.gte(0))),
    before: z.optional(z.unknown()),
    after: z.optional(z.unknown()),
  });
  const entry = z.strictObject({
    text: z.string(),
    when: z.optional(z.string()),
    edits: z.array(edit),
  });
  const record = z.strictObject({
    $schema: z.optional(z.string()),
    format: z.literal(CHARACTER_FORMAT),
    version: z.literal(CHARACTER_VERSION),
    rules: CAMPAIGN_SCHEMA,
    character: z.strictObject(facts),
    history: z._default(z.array(entry), []).check(z.describe("Oldest first.")),
  });
  const shapes = new Map<string, Schema>();
  const editOf = ({ field, ability, at }: Edit): Schema => {
    const kind = `${field} ${ability !== undefined} ${at !== undefined}`;
    const fact = field === "rules" ? CAMPAIGN_SCHEMA : facts[field];
    const shape = shapes.get(kind) ?? editShape(fact, ability !== undefined, at !== undefined);
    shapes.set(kind, shape);
    return shape;
  };
  return { record: record as Schema as Schema<CharacterRecord>, fields, editOf };
}

function editShape(fact: Schema, ofScore: boolean, ofList: boolean): Schema {
  const value = ofScore ? z.nullable(whole(0, LIMITS.score)) : fact;
  const side = ofList ? z.pipe(z.custom(Array.isArray, "It needs a list."), value) : value;
  return z.object({ before: side, after: side });
}
