import type { Character } from "../core/character.ts";
import type { Details } from "../core/details.ts";
import type { Rules } from "../core/rules.ts";
import type { RulesOption } from "./options.ts";

/** A character, with the rules that it is read under. */
export interface Loaded {
  readonly rules: Rules;
  readonly character: Character;
  /** Its file and row, for messages. */
  readonly place: string;
}

/** Every character in the CHARACTER arguments, completed by the options. */
export async function loadCharacters(
  _sources: readonly string[],
  _options: RulesOption & Details,
): Promise<Loaded[]> {
  return [];
}
