import { grouped } from "../core/words.ts";

/** A run that ends sooner than this shows nothing. */
const QUIET_MS = 1000;
const REDRAW_MS = 100;
/** Where standard error is a log, a line is added this often. */
const LOG_MS = 5000;
/** The clock is read once for this many items. */
const STRIDE = 64;
const BAR_WIDTH = 30;

/** Passes `items` on, and tells standard error how far a long run has come. `noun` is plural. */
export function* withProgress<T>(items: Iterable<T>, total: number, noun: string): Generator<T> {
  // Results that scroll by on a terminal are their own progress, and a bar would garble them.
  const redraws = process.stderr.isTTY === true && process.stdout.isTTY !== true;
  const silent = process.stderr.isTTY === true && !redraws;
  let due = silent ? Number.POSITIVE_INFINITY : Date.now() + QUIET_MS;
  let shown = false;
  let done = 0;
  try {
    for (const item of items) {
      yield item;
      if (++done % STRIDE !== 0 || Date.now() < due) continue;
      const count = `${grouped(done)} of ${grouped(total)} ${noun}`;
      process.stderr.write(redraws ? `\r${bar(done / total)} ${count}` : `${count}\n`);
      due = Date.now() + (redraws ? REDRAW_MS : LOG_MS);
      shown = true;
    }
  } finally {
    if (shown && redraws) process.stderr.write("\r\u001b[K");
  }
}

function bar(share: number): string {
  return "█".repeat(Math.min(1, share) * BAR_WIDTH).padEnd(BAR_WIDTH, "░");
}
