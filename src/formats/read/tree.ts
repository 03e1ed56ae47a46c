/** Parsed JSON or XML whose shape is not yet known. These read it without ever throwing. */
export type Tree = Readonly<Record<string, unknown>>;

export function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whatever lies at a path such as "system.abilities.str". */
export function dig(root: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce(
      (node, key) => (isTree(node) && Object.hasOwn(node, key) ? node[key] : undefined),
      root,
    );
}

export function textAt(root: unknown, path: string): string | undefined {
  const value = dig(root, path);
  return typeof value === "string" || typeof value === "number"
    ? String(value).trim() || undefined
    : undefined;
}

/** A whole number, stored as a number or as text. */
export function numberAt(root: unknown, path: string): number | undefined {
  const text = textAt(root, path);
  return text !== undefined && /^[+-]?\d{1,9}$/.test(text) ? Number(text) : undefined;
}

export function listAt(root: unknown, path: string): readonly unknown[] {
  const value = dig(root, path);
  return Array.isArray(value) ? value : [];
}
