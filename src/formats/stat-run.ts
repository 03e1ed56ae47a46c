import { ABILITIES, type Ability, isAbility } from "../core/ability.ts";
import { refuse } from "../core/problem.ts";
import { type Label, lookUpLabel } from "./labels.ts";
import { type Mention, mentionsAfterNumbers, mentionsIn } from "./mentions.ts";
import { type Figure, notAScore } from "./score.ts";
import { bareRows } from "./score-row.ts";
import { refuseMissing } from "./stats.ts";

export interface Scored extends Mention {
  readonly figure: Figure;
}

const SIX = ABILITIES.length;
const ASIDE = /\([^()]{0,80}\)|\[[^[\]]{0,80}\]/g;
const DIE = /^d(?:[468]|1[02]|20|100)$/i;
/** Modules shorten "cleric 5" to C5, and likewise druid, illusionist and wizard. */
const CLASS_LETTER = /^[cdiw] ?\d/i;

/** The scores of a text's stat line, then any repeats of them, which may contradict it. */
export function findScores(text: string): Scored[] {
  const mentions = mentionsIn(text);
  const scored = credible(text, mentions);
  const found = firstRun(text, scored);
  // In "15 Str 14 Dex ... 8 Cha 30 hp", every label has a number after it as well as before.
  if (found && !/^ ?hp\b/i.test(text.slice(found[SIX - 1]?.end))) return found;
  const numbersFirst = firstRun(text, credible(text, mentionsAfterNumbers(text)));
  const leading = numbersFirst && text.slice(0, numbersFirst[0]?.start);
  // In "Fighter 5 Str 14 Dex 12" the 5 is the level.
  const afterWord = leading !== undefined && /[A-Za-zÀ-ɏ][^\S\n]+$/.test(leading.slice(-9));
  if (found) return numbersFirst && leading?.trim() === "" ? numbersFirst : found;
  if (numbersFirst && (!afterWord || scored.length < 2)) return numbersFirst;
  const labelled = mentions.filter((mention) => isAbility(mention.label.key));
  const strong = labelled.some(({ label }) => !label.weak);
  if (!strong && abilitiesIn(scored).size < 2)
    return [...bareScores(text), ...scored.filter(isExtra)];
  return refuseIncomplete(labelled, scored);
}

function isExtra({ label }: Mention): boolean {
  return !isAbility(label.key);
}

function abilitiesIn(mentions: readonly Mention[]): Set<Ability> {
  return new Set(mentions.map(({ label }) => label.key).filter(isAbility));
}

/** Nothing but punctuation and asides stands between them. */
function touch(text: string, first: Mention | undefined, second: Mention | undefined): boolean {
  if (!first || !second) return false;
  return !/[A-Za-zÀ-ɏ]/.test(text.slice(first.end, second.start).replace(ASIDE, ""));
}

/** A weak label counts only beside another score or at the start of a line. */
export function credible(text: string, mentions: readonly Mention[]): Scored[] {
  return mentions.filter((mention, index): mention is Scored => {
    if (!mention.figure) return false;
    if (!mention.label.weak) return true;
    const [before, after] = [mentions[index - 1], mentions[index + 1]];
    const lead = text.slice(Math.max(0, mention.start - 6), mention.start);
    const opens = /\n[\s*|>•-]*$/.test(lead) || (mention.start === 0 && text.includes("\n"));
    return opens || touch(text, before, mention) || touch(text, mention, after);
  });
}

/** The first six in a row that name each ability once, followed by whatever else is a score. */
function firstRun(text: string, scored: readonly Scored[]): Scored[] | undefined {
  const abilities = scored.filter((mention) => !isExtra(mention));
  const first = abilities.findIndex(
    (_, index) => abilitiesIn(abilities.slice(index, index + SIX)).size === SIX,
  );
  if (first < 0 && abilitiesIn(abilities).size < SIX) return undefined;
  if (first < 0) return abilities.concat(scored.filter(isExtra));
  const run = abilities.slice(first, first + SIX);
  const repeats = abilities.filter((mention, index) => {
    if (index >= first && index < first + SIX) return false;
    if (!mention.label.weak && mention.figure.digits !== null) return true;
    const written = text.slice(mention.start, mention.end);
    if (index === first + SIX) return !DIE.test(written) && touch(text, run.at(-1), mention);
    const isClass = CLASS_LETTER.test(written) && mention.label.key !== run[0]?.label.key;
    return index === first - 1 && !isClass && touch(text, mention, run[0]);
  });
  return [...run, ...repeats, ...scored.filter((mention) => isExtra(mention) && !mention.signed)];
}

function bareScores(text: string): Scored[] {
  const rows = bareRows(text, SIX);
  const [row, another] = rows.filter(({ figures }) => figures.length === SIX);
  if (another) refuse("There are two sets of six scores.", "Keep one.");
  if (!row) {
    const most = rows.reduce((longest, { figures }) => Math.max(longest, figures.length), 0);
    refuse(
      most < 2 ? "There are no ability scores in it." : `It has ${most} scores in a row, not six.`,
      'Write "Str 15, Dex 14, Con 13, Int 12, Wis 10, Cha 8", or six numbers in that order.',
    );
  }
  return row.figures.map((figure, index) => {
    const label = lookUpLabel(ABILITIES[index] ?? "") as Label;
    return { label, figure, written: figure.text, start: row.start, end: row.end };
  });
}

function refuseIncomplete(labelled: readonly Mention[], scored: readonly Scored[]): never {
  const present = abilitiesIn(scored);
  const missing = ABILITIES.filter((ability) => !present.has(ability));
  const faulty = labelled.find(
    ({ label, figure }) => !figure && missing.includes(label.key as Ability),
  );
  if (faulty?.written.endsWith("labels")) refuse(`There are ${faulty.written}.`, "Give one each.");
  if (faulty) refuse(...notAScore(faulty.label.key as Ability, faulty.written));
  return refuseMissing(missing);
}
