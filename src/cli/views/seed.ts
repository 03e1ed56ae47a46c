import { paint, printable, wrapped } from "../terminal.ts";

/** A seed in full, in quotes where its edges would not otherwise show. */
export function seedText(seed: string): string {
  return printable(/^\S+$/.test(seed) ? seed : `"${seed}"`);
}

export function seedLine(seed: string): string {
  return paint("dim", wrapped(`Seed: ${seedText(seed)}`));
}
