import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Ability } from "../../../core/ability.ts";
import type { ClassLevel } from "../../../core/character.ts";
import { DEFAULT_RACE } from "../../../core/worksheet.ts";
import type { Choice } from "../../../creation/choice.ts";
import { newSeed } from "../../state/seed.ts";

/** Renumbered whenever `Draft` changes its shape. */
const KEY = "draft 1";

/** Stands in the menu of methods for the dice in `notation`. */
export const OTHER_DICE = "*";

/** What the player has typed and chosen. Everything else on the page follows from it. */
export interface Draft {
  readonly source: "seed" | "table" | "line";
  /** Empty for the rules' default. */
  readonly method: string;
  readonly notation: string;
  readonly seed: string;
  /** The seed that stands while the field is empty. */
  readonly drawn: string;
  readonly faces: string;
  /** Percentiles and hit dice thrown at the table, by their purpose. */
  readonly thrown: Readonly<Record<string, string>>;
  readonly line: string;
  readonly rolled: boolean;
  /** The player's own arrangement, and the set that it is of. */
  readonly placed?: { readonly of: string; readonly choice: Choice } | undefined;
  readonly race: string;
  readonly classes: readonly ClassLevel[];
  /** The class whose level has been rubbed out, and counts as 1. */
  readonly blank?: string | undefined;
  readonly increases: readonly Ability[];
  /** The splits that were chosen, each as JSON. */
  readonly splits: Readonly<Partial<Record<Ability, string>>>;
  readonly name: string;
  readonly age?: number | undefined;
  readonly hp?: number | undefined;
}

const draft = signal<Draft>(remembered() ?? fresh());
const parts = new Map<keyof Draft, ReadonlySignal<unknown>>();

/** One part of the draft. Whatever reads it is worked out again only when that part changes. */
export function drafted<Key extends keyof Draft>(key: Key): Draft[Key] {
  const part = parts.get(key) ?? computed(() => draft.value[key]);
  parts.set(key, part);
  return part.value as Draft[Key];
}

export function revise(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft.value));
  } catch {
    // Without storage the draft still outlasts a visit to another page.
  }
}

export function rollAgain(): void {
  const seed = newSeed();
  revise({ seed, drawn: seed, placed: undefined, splits: {} });
}

/** Clears the table for the next character, who is made in the same way. */
export function startAfresh(): void {
  const { source, method, notation } = draft.value;
  revise({ ...fresh(), source, method, notation });
}

function fresh(): Draft {
  const seed = newSeed();
  return {
    source: "seed",
    method: "",
    notation: "2d6+6",
    seed,
    drawn: seed,
    faces: "",
    thrown: {},
    line: "",
    rolled: false,
    placed: undefined,
    race: DEFAULT_RACE,
    classes: [],
    blank: undefined,
    increases: [],
    splits: {},
    name: "",
    age: undefined,
    hp: undefined,
  };
}

function remembered(): Draft | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
