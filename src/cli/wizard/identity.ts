import type { Miss } from "../../core/requirements.ts";
import { capitalized } from "../../core/words.ts";
import { DEFAULT_RACE } from "../../core/worksheet.ts";
import { arrange } from "../../creation/arrange.ts";
import { type Choice, chosenScores } from "../../creation/choice.ts";
import { type Eligibility, eligibility } from "../../creation/eligibility.ts";
import { draftCharacter, type Request } from "../../creation/request.ts";
import { formatGaps } from "../../report/eligibility.ts";
import { type Offer, pick } from "./ask.ts";
import type { Hand } from "./scores.ts";

/** The player's choice for a request: their own whatever it is, or one arranged to suit. */
export type Chooser = (request: Request) => Choice;

export function arrangerFor({ rules, set }: Hand): Chooser {
  return (request) => arrange(rules, set, request);
}

/** A race and then a class, each offered only if the scores that it would get qualify. */
export async function askIdentity(
  hand: Hand,
  choose: Chooser,
  level = 1,
): Promise<Request | undefined> {
  const { rules, set, request } = hand;
  const standing = (wish: Request): Eligibility =>
    eligibility(rules, draftCharacter(wish, chosenScores(rules, set, choose(wish))));
  const races = [...rules.races.values()]
    .filter(({ id }) => id === (request.race ?? id))
    .map(({ id, name }) => {
      const fit = standing({ ...request, race: id }).races.find((one) => one.id === id);
      return offerOf(id, name, fit?.misses ?? []);
    });
  if (races.every(({ disabled }) => disabled)) return undefined;
  const race = await pick("Race", races, DEFAULT_RACE);
  const { classes, multiClasses } = standing({ ...request, race });
  const offers = [...classes, ...multiClasses].map(({ id, name }) => {
    const wish: Request = {
      ...request,
      race,
      classes: id.split("/").map((one) => ({ name: one, level })),
    };
    const own = standing(wish);
    const fits = [...own.classes, ...own.multiClasses].filter((one) => one.id === id);
    const range = own.races.filter((one) => one.id === race);
    return offerOf(
      wish,
      name,
      [...range, ...fits].flatMap(({ misses }) => misses),
    );
  });
  offers.sort((a, b) => Number(a.disabled) - Number(b.disabled));
  const open = offers.filter(({ disabled }) => !disabled).length;
  return pick(
    "Class",
    offers.toSpliced(open, 0, { value: { ...request, race }, label: "No class yet" }),
  );
}

function offerOf<T>(value: T, name: string, misses: readonly Miss[]): Offer<T> {
  return { value, label: capitalized(name), hint: formatGaps(misses), disabled: misses.length > 0 };
}
