import { type Random, SEED_BYTES, seeded, seedFrom } from "../../dice/random.ts";

/** A seed drawn from the system, in the same form as the command line's. */
export function newSeed(): string {
  return seedFrom(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
}

/** For a roll that no one will need to repeat. */
export function freshDice(): Random {
  return seeded(newSeed());
}
