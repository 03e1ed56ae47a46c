export { ABILITIES, type Ability } from "./core/ability.ts";
export { abilityModifier } from "./core/modifier.ts";
export { InputError, type Problem } from "./core/problem.ts";
export { type Sheet, sheet } from "./core/sheet.ts";
export { formatCharacterFile, parseCharacterFile } from "./formats/character-file.ts";
export { type LevelUp, levelUp, nextLevel } from "./play/advancement.ts";
export type { Change } from "./play/change.ts";
export {
  type CheckResult,
  checkChance,
  listChecks,
  prepareCheck,
  rollCheck,
} from "./play/checks.ts";
export { editCharacter, growOlder, type Revision } from "./play/editing.ts";
export { listEffects } from "./play/effect-list.ts";
export { addEffect, addReadyEffect, removeEffect } from "./play/effects.ts";
export { newRecord, recordChange, undo } from "./play/history.ts";
export { rest, restore } from "./play/recovery.ts";
export { resurrect } from "./play/resurrection.ts";
export { createRules } from "./rules/create.ts";
