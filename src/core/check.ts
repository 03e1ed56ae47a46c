import type { Named } from "./names.ts";
import type { Reason } from "./reason.ts";
import type { Worksheet } from "./worksheet.ts";

/** What the DM can say about a check. */
export interface CheckOptions {
  /** A bonus or penalty: a positive one always helps. */
  readonly modifier?: number | undefined;
  readonly dc?: number | undefined;
  /** The spell that a save is made against. */
  readonly against?: string | undefined;
  /** The attack is on the mind, so Wisdom applies. */
  readonly mental?: boolean | undefined;
  /** The attack can be dodged, so Dexterity applies. */
  readonly dodge?: boolean | undefined;
  readonly spellLevel?: number | undefined;
  readonly school?: string | undefined;
  /** How many spells of that level the wizard already knows. */
  readonly known?: number | undefined;
  /** A percentage that the DM supplies, as for Leomund's trap. */
  readonly base?: number | undefined;
}

/** A check made ready for one character. Its roll and its chance both come from this. */
export interface Check {
  /** "Open doors". */
  readonly label: string;
  readonly sides: 20 | 100;
  /** The die itself must show this, or better; every modifier is already in it. */
  readonly target: number;
  readonly succeeds: "at-most" | "at-least";
  /** The die's best face always succeeds, and its worst always fails. */
  readonly decisive?: boolean | undefined;
  /** The result needs no die. */
  readonly automatic?: "immune" | "fails" | undefined;
  readonly reasons: readonly Reason[];
}

export interface CheckRule extends Named {
  readonly label: string;
  /** The heading under which a menu lists it. */
  readonly section: string;
  /** The options that it reads, besides `modifier`. */
  readonly takes: readonly (keyof CheckOptions)[];
  /** Whether a menu should offer it to this character; absent, always. */
  readonly suits?: ((work: Worksheet) => boolean) | undefined;
  /** Given a finished worksheet with its reasons. */
  readonly prepare: (work: Worksheet, options: CheckOptions) => Check;
}
