import type { BookId, Options } from "../core/house-rules.ts";

interface OptionWording<Value extends string> {
  readonly label: string;
  /** Without this book the option changes nothing. */
  readonly book: BookId;
  readonly values: Readonly<Record<Value, string>>;
}

/** The switches of house rules, in words. */
export const OPTION_WORDINGS: { readonly [Key in keyof Options]: OptionWording<Options[Key]> } = {
  naturalRolls: {
    label: "Ability checks",
    book: "2e",
    values: {
      plain: "The score alone decides",
      decisive: "A 1 always succeeds, and a 20 always fails",
    },
  },
  strengthSteps: {
    label: "Gaining and losing Strength",
    book: "2e",
    values: {
      points: "It moves by whole points",
      bands: "Each 18/xx band counts as one point",
    },
  },
  levelLimits: {
    label: "Racial level limits",
    book: "2e",
    values: {
      fixed: "They are fixed",
      "prime-requisite": "High prime requisites raise them, for a single class",
    },
  },
  strengthSplit: {
    label: "Stamina or Muscle above 18",
    book: "skills-powers",
    values: { warriors: "For warriors only", anyone: "For every class" },
  },
  trainingDays: {
    label: "Days of training",
    book: "intelligence",
    values: {
      percentage: "Worked out from the percentage",
      printed: "Read from the printed table, where it has a cell",
    },
  },
};
