import { computed, signal } from "@preact/signals";
import type { Character } from "../../../core/character.ts";
import { DEFAULT_RACE } from "../../../core/worksheet.ts";
import { arrange } from "../../../creation/arrange.ts";
import { type Choice, choiceProblems, scoresSoFar } from "../../../creation/choice.ts";
import { allowedMethods, findMethod } from "../../../creation/methods.ts";
import { draftCharacter, type Request } from "../../../creation/request.ts";
import { enterSet, parseFaces, rollSet, type ScoreSet } from "../../../creation/set.ts";
import { tried } from "../../components/problems.tsx";
import { activeRules } from "../../state/campaign.ts";
import { drafted, OTHER_DICE, revise } from "./draft.ts";

/** A set, and how it stands arranged. */
export interface Hand {
  readonly set: ScoreSet;
  readonly choice: Choice;
  /** The player placed it. Until then it follows the race and class. */
  readonly byHand: boolean;
}

const parseLine = signal<((text: string) => Character) | undefined>(undefined);

/** Most players roll, so the first screen does without the reader of stat lines. */
export async function loadLineReader(): Promise<void> {
  parseLine.value = (await import("../../../formats/stat-line.ts")).parseStatLine;
}

/** What the draft names may be gone, once the rules have changed. */
export const methodId = computed(() => {
  const rules = activeRules.value;
  const wanted = drafted("method");
  if (wanted === OTHER_DICE && !rules.allowedMethods) return wanted;
  return allowedMethods(rules).some(({ id }) => id === wanted) ? wanted : rules.defaultMethod;
});

export const race = computed(() =>
  activeRules.value.races.has(drafted("race")) ? drafted("race") : DEFAULT_RACE,
);

export const classes = computed(() =>
  drafted("classes").filter(({ name }) => activeRules.value.classes.has(name)),
);

export const method = computed(() =>
  tried(() =>
    findMethod(
      activeRules.value,
      methodId.value === OTHER_DICE ? drafted("notation") : methodId.value,
    ),
  ),
);

export const seed = computed(() => drafted("seed").trim() || drafted("drawn"));

export const throwsDice = computed(() => {
  const kind = method.value.value?.kind;
  return kind !== "array" && kind !== "point-buy";
});

/** Undefined while there is nothing to read. */
export const dealt = computed(() => {
  const chosen = method.value.value;
  const source = drafted("source");
  if (!chosen || source === "line") return undefined;
  if (source === "seed" || !throwsDice.value) return tried(() => rollSet(chosen, seed.value));
  const faces = drafted("faces");
  return faces.trim() ? tried(() => enterSet(chosen, parseFaces(faces))) : undefined;
});

export const typed = computed(() => {
  const [parse, line] = [parseLine.value, drafted("line")];
  if (drafted("source") !== "line" || !parse || !line.trim()) return undefined;
  return tried(() => {
    const character = parse(line);
    activeRules.value.system.admit(character);
    return character;
  });
});

/** The race and classes alone: a level or an age that is half typed must not upset the dice. */
export const wish = computed<Request>(() => ({
  race: race.value,
  classes: classes.value.map((entry) => ({ ...entry, level: 1 })),
}));

export const hand = computed<Hand | undefined>(() => {
  const rules = activeRules.value;
  const set = dealt.value?.value;
  if (!set) return undefined;
  const placed = drafted("placed");
  if (placed?.of === identify(set) && choiceProblems(rules, set, placed.choice).length === 0) {
    return { set, choice: placed.choice, byHand: true };
  }
  return { set, choice: arrange(rules, set, wish.value), byHand: false };
});

/** The scores and the race, which is all that races and classes are judged on. */
export const candidate = computed<Character | undefined>(() => {
  const who = { race: race.value };
  if (hand.value) return draftCharacter(who, scoresSoFar(hand.value.set, hand.value.choice));
  const line = typed.value?.value;
  return line && { ...line, ...who, ...(drafted("rolled") && { rolled: true }) };
});

export function place({ set }: Hand, choice: Choice): void {
  revise({ placed: { of: identify(set), choice } });
}

function identify({ method, rolls }: ScoreSet): string {
  return `${method.id} ${rolls.map(({ total }) => total)}`;
}
