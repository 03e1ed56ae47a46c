import { ABILITIES, type Ability, SUBABILITIES_OF } from "../core/ability.ts";
import type { Character } from "../core/character.ts";
import { refuse } from "../core/problem.ts";
import type { Rules, Split } from "../core/rules.ts";
import { blankWorksheet } from "../core/worksheet.ts";

export interface SplitChoice {
  readonly ability: Ability;
  readonly legal: readonly Split[];
  readonly suggested: Split;
}

/** How each ability may split, and the split that suits the character's classes, as a sheet would show them. */
export function splitChoices(rules: Rules, character: Character): SplitChoice[] {
  const { splitting } = rules;
  if (!splitting)
    refuse(`${rules.name} has no subabilities.`, "They come with the skills-powers rules.");
  const unaffected = { ...character, effects: undefined };
  const suggested = splitting.suggest(rules, unaffected).subabilities;
  return ABILITIES.flatMap((ability) => {
    const [first, second] = SUBABILITIES_OF[ability];
    const shown = (subabilities: Character["subabilities"]): Split => {
      const work = blankWorksheet(rules, { ...unaffected, subabilities });
      return [rules.system.stat(work, first), rules.system.stat(work, second)];
    };
    const legal = splitting
      .legal(rules, unaffected, ability)
      .map((split) => shown({ [first]: split[0], [second]: split[1] }));
    return legal.length > 0 ? [{ ability, legal, suggested: shown(suggested) }] : [];
  });
}
