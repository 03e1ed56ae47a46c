let last = 0;

/** A storage key that no other tab will draw, and that sorts after every earlier one. */
export function newKey(): string {
  last = Math.max(last + 1, Date.now() * 1000);
  const [salt = 0] = crypto.getRandomValues(new Uint32Array(1));
  return last.toString(36).padStart(11, "0") + salt.toString(36);
}
