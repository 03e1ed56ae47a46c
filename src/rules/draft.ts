import { find, type Named } from "../core/names.ts";
import { InputError, type Path, type Problem, problemIn } from "../core/problem.ts";
import type { Sourced } from "../core/reason.ts";
import type { Rules } from "../core/rules.ts";

/** Rules while house rules are applied. Each part is replaced, never changed: the books own them. */
export interface Draft {
  readonly rules: { -readonly [Key in keyof Rules]: Rules[Key] };
  /** The rules as the books have them. */
  readonly books: Rules;
  /** The races that take any new class, since nothing has listed theirs. */
  readonly openRaces: Set<string>;
  /** How explanations name the house rules being applied. */
  readonly credit: string;
  readonly problems: Problem[];
}

export function complain(draft: Draft, path: Path, message: string, hint?: string): undefined {
  draft.problems.push(problemIn(path, message, hint));
}

/** Runs `read`. What it refuses becomes a problem at `path`, so that the work can go on. */
export function attempt<T>(draft: Draft, path: Path, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const { message, hint } of error.problems) complain(draft, path, message, hint);
    return undefined;
  }
}

/** The item of that name; otherwise a problem with the nearest one. */
export function known<T extends Named>(
  draft: Draft,
  path: Path,
  items: ReadonlyMap<string, T>,
  name: string,
  kind: string,
): T | undefined {
  return attempt(draft, path, () => find(items, name, kind));
}

/** The ids of those in a list that are known. */
export function knownIds(
  draft: Draft,
  path: Path,
  items: ReadonlyMap<string, Named>,
  names: readonly string[],
  kind: string,
): string[] {
  const ids = names.flatMap((name, at) => known(draft, [...path, at], items, name, kind)?.id ?? []);
  return [...new Set(ids)];
}

export function withItem<T extends Named>(items: ReadonlyMap<string, T>, item: T): Map<string, T> {
  return new Map(items).set(item.id, item);
}

/** An item with some fields replaced, and the house rules credited for each. */
export function amended<T extends Sourced>(draft: Draft, item: T, changes: Partial<T>): T {
  const credits = Object.fromEntries(Object.keys(changes).map((field) => [field, draft.credit]));
  return { ...item, ...changes, credits: { ...item.credits, ...credits } };
}

/** Only the fields that are given. */
export function given<T extends object>(
  fields: T,
): { [Key in keyof T]?: Exclude<T[Key], undefined> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as {
    [Key in keyof T]?: Exclude<T[Key], undefined>;
  };
}
