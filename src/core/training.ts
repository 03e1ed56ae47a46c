import type { Reason } from "./reason.ts";
import type { Span } from "./table.ts";

export const PLAY_RATINGS = ["excellent", "good", "fair", "poor"] as const;
export const ALIGNMENT_RATINGS = ["excellent", "good", "poor"] as const;

export interface TrainingRequest {
  readonly class: string;
  /** The level trained for. */
  readonly level: number;
  readonly int: number;
  readonly play: (typeof PLAY_RATINGS)[number];
  readonly alignment: (typeof ALIGNMENT_RATINGS)[number];
  /** Gold pieces a day, in place of any rate in the rules. */
  readonly dailyCost?: number | undefined;
}

export interface Training {
  readonly days: number;
  /** Gold pieces; null without a daily rate. */
  readonly cost: number | null;
  readonly dailyCost: number | null;
  readonly steps: readonly Reason[];
}

/** Gold pieces a day, for the levels in the span. Of several that fit, the last holds. */
export interface TrainingRate extends Span {
  /** A class id, a class group or "all". */
  readonly who: string;
  readonly gp: number;
  /** The rate is multiplied by the level trained for. */
  readonly perLevel?: boolean | undefined;
  readonly source: string;
}
