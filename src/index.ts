export { ABILITIES, type Ability } from "./core/ability.ts";
export { InputError, type Problem } from "./core/problem.ts";
export { type Sheet, sheet } from "./core/sheet.ts";
export { createRules } from "./rules/create.ts";
