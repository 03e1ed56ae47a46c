import { ABILITIES, type Ability, isAbility } from "../../core/ability.ts";
import { lookUpLabel } from "../labels.ts";
import { mentionsAfterNumbers, mentionsIn } from "../mentions.ts";
import { plainText } from "../plain-text.ts";
import { bareRows } from "../score-row.ts";
import { credible } from "../stat-run.ts";
import type { Entry, Found } from "./entry.ts";
import { nameIn, readStatBlock } from "./stat-block.ts";

/** What one line gives of a character's scores. */
interface Scored {
  readonly abilities: readonly Ability[];
  /** The text before them. */
  readonly lead: string;
}

const SIX = ABILITIES.length;
const OPENING = /^\s*(?:#|\**name\**:)/i;
const OTHER_NUMBERS = /spell|slot|sav(?:e|ing)|skill|per day/i;

/** Text with a stat line to each character, on one line or in a block of its own. */
export function readText(lines: readonly string[]): Found {
  const labelled = lines.map(labelledScores);
  // Among labelled scores, a shorter row of numbers is something else; alone, it is a faulty line.
  const fewest = labelled.some(Boolean) ? SIX : SIX - 2;
  const blocks: { from: number; first: number }[] = [];
  let seen = new Set<Ability>();
  let last = -1;
  lines.forEach((line, index) => {
    const scored = labelled[index] ?? bareScores(line, fewest);
    if (!scored) return;
    const { abilities, lead } = scored;
    const opens = abilities.length >= 3 || !/\p{L}/u.test(lead);
    if (!opens && (blocks.length === 0 || seen.size === SIX)) return;
    if (blocks.length === 0) blocks.push({ from: 0, first: index });
    else if (opens && abilities.some((ability) => seen.has(ability))) {
      const between = lines.slice(last + 1, index);
      const own = nameIn(lead) ? 0 : openingLines(between, blocks[0]?.first ?? 0);
      blocks.push({ from: index - own, first: index });
      seen = new Set();
    }
    for (const ability of abilities) seen.add(ability);
    last = index;
  });
  if (blocks.length === 0 && lines.some((line) => line.trim())) blocks.push({ from: 0, first: 0 });
  const entries = blocks.map(({ from, first }, index): Entry => {
    const end = blocks[index + 1]?.from;
    // A quoted name is known only at the start of a block.
    const start = lines[first]?.startsWith('"') ? first : from;
    return {
      place: `line ${first + 1}`,
      read: (choose) => readStatBlock(lines.slice(start, end).join("\n"), choose),
    };
  });
  return { entries };
}

function labelledScores(line: string): Scored | undefined {
  const alone = line.length < 20 ? lookUpLabel(line) : undefined;
  if (alone && !alone.weak && isAbility(alone.key)) return { abilities: [alone.key], lead: "" };
  const text = `\n${plainText(line)}`;
  const all = mentionsIn(text);
  const faulty = all.filter(({ label }) => isAbility(label.key)).length >= SIX - 1;
  const reversed = faulty ? [] : mentionsAfterNumbers(text);
  const mentions = faulty ? all : credible(text, reversed.length >= SIX ? reversed : all);
  const abilities = mentions.map(({ label }) => label.key).filter(isAbility);
  const first = mentions.find(({ label }) => isAbility(label.key));
  return first && { abilities, lead: text.slice(1, first.start) };
}

function bareScores(line: string, fewest: number): Scored | undefined {
  if (OTHER_NUMBERS.test(line)) return undefined;
  const text = plainText(line);
  const row = bareRows(text, SIX).find(
    ({ figures }) => figures.length >= fewest && figures.filter(({ digits }) => digits).length > 2,
  );
  return row && { abilities: ABILITIES, lead: text.slice(0, row.start) };
}

/** How many of the lines between two stat lines introduce the second. */
function openingLines(between: readonly string[], beforeFirst: number): number {
  const opening = between.findLastIndex((line) => OPENING.test(line));
  if (opening >= 0) return between.length - opening;
  const filled = between.findLastIndex((line) => line.trim());
  const blank = between.findLastIndex((line, index) => index < filled && !line.trim());
  if (blank >= 0) return between.length - blank - 1;
  return Math.min(between.length, beforeFirst);
}
