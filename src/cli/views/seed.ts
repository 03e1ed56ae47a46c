import { paint, printable, wrapped } from "../terminal.ts";

export function seedLine(seed: string): string {
  return paint("dim", wrapped(printable(seed), "Seed "));
}
