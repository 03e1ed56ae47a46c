import * as z from "zod/mini";
import { ABILITIES, eachAbility } from "../core/ability.ts";
import { LIMITS, SIZES } from "../core/character.ts";
import { CLASS_GROUPS } from "../core/character-class.ts";
import {
  BOOK_IDS,
  type Campaign,
  type ClassRule,
  type HouseRules,
  type HouseRulesFile,
  type MethodRule,
  OPTION_VALUES,
  type RaceRule,
} from "../core/house-rules.ts";

/** The most house-rules files in one campaign. */
export const MOST_FILES = 32;
const MOST_ENTRIES = 200;
const MOST_ROLLS = 60;
export const LONGEST_NAME = 100;
const LONGEST_TEXT = 1000;

type Schema<T = unknown> = z.ZodMiniType<T>;

export const whole = (lowest: number, highest: number): Schema<number> =>
  z.int().check(z.gte(lowest), z.lte(highest));
const word = (): Schema<string> => z.string().check(z.minLength(1), z.maxLength(LONGEST_NAME));
const text = (): Schema<string> => z.string().check(z.maxLength(LONGEST_TEXT));
const listOf = <T>(item: Schema<T>): Schema<T[]> => z.array(item).check(z.maxLength(MOST_ENTRIES));

function byName<T>(entry: Schema<T>): Schema<Record<string, T>> {
  const isShort = (entries: object): boolean => Object.keys(entries).length <= MOST_ENTRIES;
  const message = `This must hold at most ${MOST_ENTRIES} entries.`;
  return z.record(word(), entry).check(z.refine(isShort, message));
}

/** An optional field, with the help that an editor shows for it. */
function field<T>(schema: Schema<T>, help: string): z.ZodMiniOptional<Schema<T>> {
  return z.optional(schema).check(z.describe(help));
}

function someScores(lowest: number): Schema<NonNullable<RaceRule["min"]>> {
  const score = z.optional(z.nullable(whole(lowest, LIMITS.score)));
  return z.strictObject(eachAbility(() => score));
}

function entryFields(kind: string): {
  name: z.ZodMiniOptional<Schema<string>>;
  like: z.ZodMiniOptional<Schema<string>>;
  aliases: z.ZodMiniOptional<Schema<string[]>>;
} {
  return {
    name: field(word(), "How it is written in a sentence."),
    like: field(word(), `An existing ${kind} that it starts as a copy of.`),
    aliases: field(listOf(word()), "Other names that it answers to."),
  };
}

function methodSchema(): Schema<MethodRule> {
  const score = whole(1, LIMITS.score);
  const reroll = z.strictObject({ modifierTotal: whole(-30, 30), highest: whole(0, LIMITS.score) });
  return z.strictObject({
    ...entryFields("method"),
    summary: field(text(), "One line for a menu."),
    dice: field(word(), "One roll, such as 4d6dl1; with `start`, the whole pool, such as 7d6."),
    rolls: field(whole(ABILITIES.length, MOST_ROLLS), "How many rolls; the best six are kept."),
    assign: field(z.enum(["free", "in-order"]), "Whether the player arranges the scores."),
    reroll: field(z.nullable(reroll), "A set this poor by either measure is rolled again."),
    start: field(whole(0, LIMITS.score), "A pool of dice: the score that each ability starts at."),
    cap: field(score, "A pool of dice: the highest score that it can build."),
    budget: field(whole(0, LIMITS.score), "Point buy: the points to spend."),
    scores: field(z.array(score).check(z.length(ABILITIES.length)), "Six scores to arrange."),
  });
}

function raceSchema(): Schema<RaceRule> {
  const age = z.optional(whole(1, LIMITS.age));
  const ages = z.strictObject({
    middle: age,
    old: age,
    venerable: age,
    starting: field(word(), "Dice for a new character's age, such as 15+1d4."),
  });
  return z.strictObject({
    ...entryFields("race"),
    adjust: field(someScores(-LIMITS.score), "Added to the scores as rolled."),
    min: field(someScores(0), "The lowest scores, as rolled. Null takes one away."),
    max: field(someScores(0), "The highest scores, as rolled. Null takes one away."),
    floor: field(someScores(0), "Adjustments take a score no lower than this."),
    classes: field(listOf(word()), "The classes open to it, and no others."),
    levelLimits: field(byName(z.nullable(whole(1, LIMITS.level))), "2e. Null is unlimited."),
    multiClasses: field(listOf(word()), "2e: its combinations, such as fighter/thief."),
    dualClass: field(z.boolean(), "2e: whether it may leave one class for another."),
    exceptionalStrength: field(z.boolean(), "2e: false where its warriors stop at a plain 18."),
    saveBonus: field(listOf(z.enum(["magic", "poison"])), "2e: its Constitution save bonus."),
    ages: field(ages, "The ages at which each stage of life begins."),
    size: field(z.enum(SIZES), "d20: for carrying capacity."),
    powerPoints: field(whole(0, LIMITS.score), "d20: racial bonus power points."),
  });
}

function classSchema(): Schema<ClassRule> {
  const ability = z.enum(ABILITIES);
  const percentage = whole(-100, 100);
  const casting = z.strictObject({
    ability: field(ability, "The ability that its spells or powers depend on."),
    table: field(word(), "The class whose spells per day or power points it has."),
    bonusSpells: field(z.boolean(), "False where a high score brings no bonus spells."),
    domain: field(z.boolean(), "d20: it has a domain slot at each spell level."),
  });
  const specialty = z.strictObject({
    school: z.optional(word()),
    opposed: z.optional(listOf(word())),
    inSchool: field(percentage, "Added to the chance to learn a spell of its school."),
    otherSchools: field(percentage, "Added to the chance to learn any other spell."),
    kindred: field(byName(percentage), "Schools with a figure of their own."),
  });
  return z.strictObject({
    ...entryFields("class"),
    min: field(someScores(0), "The lowest scores, after race. Null takes one away."),
    races: field(listOf(word()), "The races that may take it, and no others."),
    priorities: field(listOf(ability), "Where its best scores go, most important first."),
    hitDie: field(whole(1, 100), "The sides of its hit die."),
    casting: field(z.nullable(casting), "Its spells or powers. Null takes them away."),
    group: field(z.enum(CLASS_GROUPS), "2e: settles its saves, hit dice and training."),
    primes: field(listOf(ability), "2e: the prime requisites, for the experience bonus."),
    specialty: field(z.nullable(specialty), "2e: a specialist wizard's schools."),
    skills: field(listOf(word()), "2e: its thieving skills."),
    strictAlignment: field(z.boolean(), "2e: lapses of alignment count double in training."),
    saveBonus: field(whole(-20, 20), "Added to every saving throw."),
    goodSaves: field(listOf(z.enum(["fortitude", "reflex", "will"])), "d20: its good saves."),
    powerPoints: field(whole(0, LIMITS.score), "d20: power points beside any from its table."),
    divineGrace: field(
      z.nullable(whole(1, LIMITS.level)),
      "d20: the level from which a Charisma bonus adds to every save.",
    ),
  });
}

function ruleFields(): Record<Exclude<keyof HouseRules, "name">, Schema> {
  const cell = z.union([z.number(), text(), listOf(z.number()), listOf(word()), z.null()]);
  const cost = z.union([z.number().check(z.gte(0)), word()]);
  const options = Object.fromEntries(
    Object.entries(OPTION_VALUES).map(([key, values]) => [key, z.optional(z.enum(values))]),
  );
  return {
    description: field(text(), "A few words for the players."),
    options: field(z.strictObject(options), "Switches. The first value of each is the default."),
    methods: field(byName(methodSchema()), "Ways to make scores, new or changed."),
    allowedMethods: field(listOf(word()).check(z.minLength(1)), "Only these may be used."),
    defaultMethod: field(word(), "The method used when none is named."),
    tables: field(byName(byName(cell)), "Cells by value id, then by row: 12, 9-12, 19+ or 18/00."),
    races: field(byName(raceSchema()), "Races, new or changed."),
    classes: field(byName(classSchema()), "Classes, new or changed."),
    trainingCosts: field(
      byName(z.union([...cost.def.options, byName(cost)])),
      'Gold a day (200, or "50 per level") by class, class group or "all"; then by level, if it varies.',
    ),
  };
}

// Each is built at its first use, since most characters have no house rules.

export const HOUSE_RULES_SCHEMA = z.lazy(() =>
  z.strictObject({ name: word(), ...ruleFields() }),
) as Schema as Schema<HouseRules>;

/** A file that gives no name takes its own. */
export const HOUSE_RULES_FILE_SCHEMA = z.lazy(() =>
  z.strictObject({
    $schema: z.optional(z.string()),
    name: field(word(), "Explanations credit the house rules by this name."),
    extends: field(listOf(text()), `Books (${BOOK_IDS.join(", ")}) and other house-rules files.`),
    ...ruleFields(),
  }),
) as Schema as Schema<Partial<HouseRulesFile> & { $schema?: string }>;

export const CAMPAIGN_SCHEMA: Schema<Campaign> = z.strictObject({
  books: z.array(z.enum(BOOK_IDS)),
  houseRules: z.optional(z.array(HOUSE_RULES_SCHEMA).check(z.maxLength(MOST_FILES))),
});
