import { computed } from "@preact/signals";
import { ABILITIES, SUBABILITIES_OF } from "../../../core/ability.ts";
import type { Character } from "../../../core/character.ts";
import { withDetails } from "../../../core/details.ts";
import { at } from "../../../core/problem.ts";
import type { Rules } from "../../../core/rules.ts";
import { type Sheet, sheet } from "../../../core/sheet.ts";
import { shortfalls, startCharacter } from "../../../creation/create.ts";
import {
  type DiceFor,
  finishCharacter,
  increasesEarned,
  rollPercentiles,
  seededDice,
  takeIncreases,
} from "../../../creation/finish.ts";
import { parseFace } from "../../../creation/set.ts";
import { tried } from "../../components/problems.tsx";
import { activeRules } from "../../state/campaign.ts";
import { drafted } from "./draft.ts";
import { candidate, classes, type Hand, hand, race, seed } from "./hand.ts";

/** A die thrown after the scores: a percentile or a hit die. */
interface LaterDie {
  readonly purpose: string;
  readonly sides: number;
  /** As the seed has it. */
  readonly face: number;
}

export interface Made {
  readonly rules: Rules;
  /** Still without its name. */
  readonly character: Character;
  readonly sheet: Sheet;
  /** The same before its abilities were split; absent for a stat line, which has its own split. */
  readonly unsplit?: Character;
  readonly shortfalls: readonly string[];
}

/** The character as it would be kept now, and the dice thrown for it. Undefined without scores. */
export const made = computed(() => {
  const [rules, scored] = [activeRules.value, candidate.value];
  if (!scored) return undefined;
  const dice: LaterDie[] = [];
  const result = tried((): Made => {
    const built = hand.value ? fromDice(rules, hand.value, dice) : fromLine(rules, scored);
    const { character } = built;
    return {
      ...built,
      rules,
      sheet: sheet(rules, character),
      shortfalls: shortfalls(rules, character),
    };
  });
  return { ...result, dice };
});

type Built = Omit<Made, "rules" | "sheet" | "shortfalls">;

function fromLine(rules: Rules, { rolled, ...line }: Character): Built {
  const detailed = withDetails(rules, line, { age: drafted("age"), hp: drafted("hp") });
  const character = {
    ...detailed,
    ...(rolled && { rolled }),
    ...(classes.value.length > 0 && { classes: classes.value }),
  };
  return { character };
}

/** Makes a character of the first class and throws it away, so that the first choice comes sooner. */
export function makeAhead(): void {
  const rules = activeRules.value;
  const [name] = rules.classes.keys();
  if (hand.value && name) fromDice(rules, hand.value, [], [{ name, level: 1 }]);
}

function fromDice(
  rules: Rules,
  { set, choice }: Hand,
  dice: LaterDie[],
  held = classes.value,
): Built {
  const request = { race: race.value, classes: held, age: drafted("age") };
  const started = startCharacter(rules, set, choice, request);
  // A level out of bounds is refused before any dice are rolled for it.
  sheet(rules, started);
  const diceFor = laterDice(dice);
  const increases = drafted("increases").slice(0, increasesEarned(rules, started));
  const raised = takeIncreases(rules, increases.length > 0 ? { ...started, increases } : started);
  const unsplit = rollPercentiles(rules, raised, diceFor);
  const split = rollPercentiles(rules, withChosenSplits(rules, unsplit), diceFor);
  return { character: finishCharacter(rules, split, diceFor), unsplit };
}

/** The seed's dice, but for those that the player threw. Each is noted in `dice`. */
function laterDice(dice: LaterDie[]): DiceFor {
  const seeded = seededDice(seed.value);
  return (purpose) => ({
    die(sides) {
      const face = seeded(purpose).die(sides);
      dice.push({ purpose, sides, face });
      const own = drafted("source") === "table" && drafted("thrown")[purpose]?.trim();
      return own ? at(`Your d${sides}`, () => parseFace(own, sides)) : face;
    },
  });
}

/** A chosen split stands for as long as it is legal. The rest are as the rules suggest. */
function withChosenSplits(rules: Rules, character: Character): Character {
  const { splitting } = rules;
  if (!splitting) return character;
  const chosen = ABILITIES.flatMap((ability) => {
    const wanted = drafted("splits")[ability];
    const legal = wanted ? splitting.legal(rules, character, ability) : [];
    const split = legal.find((each) => JSON.stringify(each) === wanted) ?? [];
    return split.map((half, index) => [SUBABILITIES_OF[ability][index], half]);
  });
  if (chosen.length === 0) return character;
  const suggested = character.classes && splitting.suggest(rules, character).subabilities;
  return { ...character, subabilities: { ...suggested, ...Object.fromEntries(chosen) } };
}
