import { ABILITIES, isAbility, parentOf, SUBABILITIES_OF, type Trait } from "../../core/ability.ts";
import { refuse } from "../../core/problem.ts";
import { counted, grouped, listed, quoted } from "../../core/words.ts";
import { type Label, labelKey, lookUpLabel } from "../labels.ts";
import { takesPercentile } from "../score.ts";
import { refuseMissing } from "../stats.ts";
import { type Fact, lookUpFact } from "./facts.ts";

type Meaning =
  | { readonly kind: "score" | "percentile"; readonly trait: Trait }
  | { readonly kind: "extra"; readonly name: string }
  | { readonly kind: "fact"; readonly fact: Fact };

export type Column = Meaning & {
  readonly index: number;
  /** "column C (Dex)". */
  readonly place: string;
};

/** What a roster's headings mean. */
export interface Columns {
  /** The scores come first. */
  readonly used: readonly Column[];
  readonly unused: readonly string[];
  readonly width: number;
}

const FEWEST_ABILITIES = 3;
const MOST_NAMED = 20;
const WRAPPING =
  /^(?:scores?|abilities|abilityscores|stats|attributes|subabilities)\.|[ ._]?(?:score|value)$| ?\((?!mod|adj|sav)\p{L}{1,4}\)$/giu;
const OF_PERCENTILE = /^(?:subabilities\.)?([a-z]{1,9})[ ._]?(?:%|pct|percent(?:ile)?)$/i;
/** These head a percentile only next to a Strength. */
const BESIDE_STRENGTH = /^(?:18 ?\/ ?(?:xx|\?\?|00|%|##)?|ex\.?|xx|d100|d%)$|^exc/i;
/** "Monster name", or a form's "What is your character's name?". */
const OF_NAME = /^(?!.*\w\.\w|.*\b(?:player|real|file|user|your name|class|race)).*\bname\b/i;
const MOST_COLUMNS = 16_384;
/** A derived value in a roster of our own. */
const DERIVED = /^[\w-]+\.[\w.]+$|^[a-z]+[A-Z]\w*$|^notes$/;

function labelOf(heading: string): Label | undefined {
  if (heading.length > 60) return undefined;
  return lookUpLabel(heading) ?? lookUpLabel(heading.replace(WRAPPING, ""));
}

export function isAbilityHeading(cell: string): boolean {
  return isAbility(labelOf(cell)?.key ?? "");
}

/** A header names the abilities, or a column of stat lines, and holds no score. */
export function isHeader(cells: readonly string[]): boolean {
  if (cells.some((cell, index) => /^\d/.test(cell) && isAbilityHeading(cells[index - 1] ?? ""))) {
    if (cells.filter((cell) => /^\d/.test(cell)).length >= FEWEST_ABILITIES) return false;
  }
  const facts = cells.map(lookUpFact);
  const abilities = new Set(cells.filter(isAbilityHeading).map((cell) => labelOf(cell)?.key));
  return (
    abilities.size >= FEWEST_ABILITIES || (facts.includes("statLine") && facts.includes("name"))
  );
}

export function planColumns(
  headings: readonly string[],
  placeOf: (index: number) => string,
): Columns {
  if (headings.length > MOST_COLUMNS)
    refuse(`A roster has at most ${grouped(MOST_COLUMNS)} columns.`);
  const labels = headings.map(labelOf);
  const named = new Set(labels.map((label) => label?.key));
  const firm = new Set(labels.map((label) => !label?.weak && label?.key));
  const lacking = ABILITIES.filter((ability) => !named.has(ability));
  const facts = factsOf(headings);
  const keys = headings.map(labelKey);
  const factAt = (fact: Fact, index: number): Meaning | undefined => {
    const wanted = fact !== "statLine" || lacking.length === ABILITIES.length;
    // "Name" outranks "Character" or "NPC".
    const best = keys.indexOf(fact.toLowerCase());
    return wanted && index === (best < 0 ? facts.indexOf(fact) : best)
      ? { kind: "fact", fact }
      : undefined;
  };
  // "D" beside "Dex" is damage, and "Health" without "Fitness" is hit points.
  const isDoubtful = (trait: Trait): boolean =>
    isAbility(trait)
      ? firm.has(trait)
      : !SUBABILITIES_OF[parentOf(trait)].every((half) => named.has(half));
  // A heading merged over two columns leaves the second blank: a modifier's, if Dex has one too.
  const paired = headings[labels.findIndex((label) => label?.key === "dex") + 1] === "";
  const unlabelledAt = (heading: string, index: number): Meaning | undefined => {
    const beside = heading ? BESIDE_STRENGTH.test(heading) : !paired;
    const owner = OF_PERCENTILE.exec(heading)?.[1];
    return percentileOf(owner) ?? (beside ? percentileOf(headings[index - 1]) : undefined);
  };
  const meaningOf = (heading: string, index: number): Meaning | undefined => {
    const [label, fact] = [labels[index], facts[index]];
    if (fact) return factAt(fact, index);
    if (!label) return unlabelledAt(heading, index);
    if (label.key === "extra") return label.weak ? undefined : { kind: "extra", name: label.name };
    if (label.key === "percentile") return percentileOf(label.weak ? headings[index - 1] : "str");
    return label.weak && isDoubtful(label.key) ? undefined : { kind: "score", trait: label.key };
  };
  const meanings = headings.map(meaningOf);
  const used = meanings.flatMap((meaning, index) =>
    meaning ? [{ ...meaning, index, place: placeOf(index) }] : [],
  );
  if (
    lacking.length > 0 &&
    !used.some((column) => column.kind === "fact" && column.fact === "statLine")
  ) {
    refuseMissing(
      lacking,
      "A roster has a column or a field for each of Str, Dex, Con, Int, Wis and Cha.",
    );
  }
  const derived = keys.includes("rules") && headings.some((heading) => heading.includes("."));
  return {
    used: used.sort((a, b) => Number(b.kind === "score") - Number(a.kind === "score")),
    unused: headings.filter(
      (heading, index) => heading && !meanings[index] && !(derived && DERIVED.test(heading)),
    ),
    width: headings.length,
  };
}

/** With no plain heading for the names, they are under a longer one, or under none at the left. */
function factsOf(headings: readonly string[]): (Fact | undefined)[] {
  const facts = headings.map(lookUpFact);
  if (facts.includes("name")) return facts;
  const worded = headings.findIndex((heading) => heading.length < 60 && OF_NAME.test(heading));
  const blank = headings.findIndex(Boolean) - 1;
  return facts.map((fact, index) => (index === (worded < 0 ? blank : worded) ? "name" : fact));
}

/** "Columns not used: ...", with a long list cut short. */
export function listNotes(lead: string, items: Iterable<string>, word = quoted): string[] {
  const all = [...items];
  const rest = all.length > MOST_NAMED ? [counted(all.length - MOST_NAMED, "other")] : [];
  const names = all.slice(0, MOST_NAMED).map((item) => word(item));
  return all.length === 0 ? [] : [`${lead}: ${listed([...names, ...rest])}.`];
}

function percentileOf(heading = ""): Meaning | undefined {
  const key = labelOf(heading)?.key;
  if (!key || key === "extra" || key === "percentile" || !takesPercentile(key)) return undefined;
  return { kind: "percentile", trait: key };
}
