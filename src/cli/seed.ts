import { SEED_BYTES, seedFrom } from "../dice/random.ts";
import type { SeedOption } from "./options.ts";

/** The seed that was given, or a fresh one. Show it, so that the roll can be repeated. */
export function seedOf({ seed }: SeedOption): string {
  return seed ?? seedFrom(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
}
