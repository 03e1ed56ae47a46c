import { seedFrom } from "../../dice/random.ts";

const SEED_BYTES = 16;

/** A seed drawn from the system, in the same form as the command line's. */
export function newSeed(): string {
  return seedFrom(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
}
