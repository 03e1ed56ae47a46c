import type { Change } from "../../play/change.ts";
import { reportMoves } from "../../report/change.ts";
import { padEnd, paint, printable, widthOf, wrapped } from "../terminal.ts";
import { seedLine } from "./seed.ts";

/** What happened, each number that moved, the notes, and the seed if a die was rolled. */
export function changeText(change: Change, seed: string | null): string {
  const moves = reportMoves(change);
  const labels = moves.map(({ label }) => printable(label));
  const width = widthOf(labels);
  return [
    paint("bold", wrapped(printable(change.text))),
    ...moves.map(({ before, after }, index) =>
      wrapped(printable(`${before} → ${after}`), `  ${padEnd(labels[index] ?? "", width)}  `),
    ),
    ...change.notes.map((note) => wrapped(printable(note), "Note: ")),
    ...(seed === null ? [] : [seedLine(seed)]),
  ].join("\n");
}
