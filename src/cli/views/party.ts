import type { PartyMember, PartyScreen } from "../../report/party.ts";
import { columns, paint, printable, WIDTH, widthOf, wrapped } from "../terminal.ts";

const GAP = 2;
/** A name or a class is wrapped to its column, which is at least this wide. */
const NARROWEST = 11;
const WIDEST = 24;

export interface NamedMember extends PartyMember {
  readonly title: string;
}

/** A screen in as many blocks as it takes to fit the width. */
export function partyBlocks({
  rules,
  members,
  identities,
  rows,
}: PartyScreen<NamedMember>): string[] {
  const labels = rows.map(({ label }) => printable(label));
  const room = WIDTH - widthOf(labels);
  const share = Math.floor(room / members.length) - GAP;
  const cut = Math.min(WIDEST, Math.max(NARROWEST, share));
  const lines = (text = ""): string[] =>
    text ? wrapped(printable(text), "", cut).split("\n") : [];
  const blocks: string[][][][] = [];
  let spare = 0;
  members.forEach(({ title }, index) => {
    const column = [title, identities[index], ...rows.map(({ cells }) => cells[index])].map(lines);
    const width = widthOf(column.flat()) + GAP;
    if (width > spare) {
      blocks.push([[[], [], ...labels.map((label) => [label])]]);
      spare = room;
    }
    blocks.at(-1)?.push(column);
    spare -= width;
  });
  return blocks.map((block) =>
    [paint("dim", wrapped(printable(rules))), ...laidOut(block)].join("\n"),
  );
}

/** Columns whose cells may each run to several lines. The first cell of each is its heading. */
function laidOut(block: readonly (readonly (readonly string[])[])[]): string[] {
  const grid = (block[0] ?? []).flatMap((_, row) => {
    const height = Math.max(...block.map((column) => column[row]?.length ?? 0));
    return Array.from({ length: height }, (_, line) =>
      block.map((column) => {
        const text = column[row]?.[line] ?? "";
        return row === 0 ? paint("bold", text) : text;
      }),
    );
  });
  return columns(grid, "", GAP);
}
