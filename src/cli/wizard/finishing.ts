import {
  ABILITIES,
  type Ability,
  SUBABILITIES_OF,
  traitLabel,
  traitName,
} from "../../core/ability.ts";
import type { Character } from "../../core/character.ts";
import type { Rules, Splitting } from "../../core/rules.ts";
import { sheet, worksheet } from "../../core/sheet.ts";
import { formatStat } from "../../core/stat.ts";
import { prioritiesOf } from "../../creation/arrange.ts";
import {
  type DiceFor,
  increasesEarned,
  rollHitDice,
  rollPercentiles,
  seededDice,
} from "../../creation/finish.ts";
import { classesOf } from "../../creation/request.ts";
import { parseFace } from "../../creation/set.ts";
import { pick, say, type } from "./ask.ts";

/** Increases, percentiles, the split and hit dice. With no seed, the player throws the dice. */
export async function askFinishing(
  rules: Rules,
  started: Character,
  seed: string | undefined,
): Promise<Character> {
  const percentiles = (character: Character): Promise<Character> =>
    withDice(seed, (dice) => rollPercentiles(rules, character, dice));
  let character = await percentiles(await askIncreases(rules, started));
  if (character.percentile !== undefined) {
    const { scores } = sheet(rules, character);
    say(
      `Exceptional Strength: ${formatStat({ score: scores.str, percentile: character.percentile }, rules.percentileStyle)}`,
    );
  }
  if (rules.splitting)
    character = await percentiles(await askSplit(rules, rules.splitting, character));
  return withDice(seed, (dice) => rollHitDice(rules, character, dice));
}

/** Runs a step with the seed's dice, or asks for each die that it turns out to need. */
async function withDice(
  seed: string | undefined,
  step: (dice: DiceFor) => Character,
): Promise<Character> {
  if (seed !== undefined) return step(seededDice(seed));
  const faces = new Map<string, number>();
  step((purpose) => ({ die: (sides) => faces.set(purpose, sides).get(purpose) ?? sides }));
  for (const [purpose, sides] of faces) {
    faces.set(
      purpose,
      await type(`Your d${sides} (${purpose})`, (typed) => parseFace(typed, sides)),
    );
  }
  return step((purpose) => ({ die: () => faces.get(purpose) as number }));
}

async function askIncreases(rules: Rules, character: Character): Promise<Character> {
  const [best] = prioritiesOf(classesOf(rules, character));
  const offers = ABILITIES.map((ability) => ({ value: ability, label: traitName(ability) }));
  const earned = increasesEarned(rules, character);
  const increases: Ability[] = [];
  while (increases.length < earned) {
    increases.push(
      await pick(`Ability increase ${increases.length + 1} of ${earned}`, offers, best),
    );
  }
  return earned > 0 ? { ...character, increases } : character;
}

async function askSplit(
  rules: Rules,
  splitting: Splitting,
  character: Character,
): Promise<Character> {
  const way = await pick("Subabilities", [
    { value: "suggest", label: "Split them to suit the class", disabled: !character.classes },
    { value: "own", label: "I will split them" },
    { value: "even", label: "Leave them even" },
  ]);
  if (way !== "own") return way === "suggest" ? splitting.suggest(rules, character) : character;
  let subabilities: Character["subabilities"] = {};
  for (const ability of ABILITIES) {
    const [first, second] = SUBABILITIES_OF[ability];
    const offers = splitting.legal(rules, character, ability).map(([one, other]) => {
      const value = { [first]: one, [second]: other };
      const { stats } = worksheet(rules, { ...character, subabilities: value });
      const label = [first, second]
        .map((half) => `${traitLabel(half)} ${stats[half].score}`)
        .join(", ");
      return { value, label, even: one.score === other.score };
    });
    const even = offers.find((one) => one.even)?.value;
    subabilities = { ...subabilities, ...(await pick(traitName(ability), offers, even)) };
  }
  return { ...character, subabilities };
}
