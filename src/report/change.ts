import { lookUpTrait } from "../core/ability.ts";
import { fieldOf } from "../core/fields.ts";
import type { Change } from "../play/change.ts";
import { placedLabel } from "./party.ts";
import { formatValue } from "./value.ts";

/** A value that moved, in words. */
export interface MoveRow {
  readonly id: string;
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

/** The numbers that a change moved, but for the scores, which its own sentence gives. */
export function reportMoves({ rules, moved }: Pick<Change, "rules" | "moved">): MoveRow[] {
  return moved.flatMap(({ id, before, after }) => {
    const field = lookUpTrait(id) ? undefined : fieldOf(rules, id);
    if (!field || field.unlisted) return [];
    const [old, now] = [formatValue(field.unit, before), formatValue(field.unit, after)];
    return old === now ? [] : [{ id, label: placedLabel(field), before: old, after: now }];
  });
}
