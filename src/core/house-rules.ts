export const BOOK_IDS = ["2e", "ravenloft", "skills-powers", "intelligence", "d20"] as const;
export type BookId = (typeof BOOK_IDS)[number];

/** The switches that house rules can throw. The first value of each is the default. */
export const OPTION_VALUES = {
  naturalRolls: ["plain", "decisive"],
  strengthSteps: ["points", "bands"],
  trainingDays: ["percentage", "printed"],
  strengthSplit: ["warriors", "anyone"],
  levelLimits: ["fixed", "prime-requisite"],
} as const;
export type Options = {
  readonly [Key in keyof typeof OPTION_VALUES]: (typeof OPTION_VALUES)[Key][number];
};

/** One house-rules file as data, without its `extends`. */
export interface HouseRules {
  readonly name: string;
  readonly options?: Partial<Options> | undefined;
}

/** All that is needed to build the same rules again, on any machine. */
export interface Campaign {
  readonly books: readonly BookId[];
  /** Applied in order, over the books. */
  readonly houseRules?: readonly HouseRules[] | undefined;
}
