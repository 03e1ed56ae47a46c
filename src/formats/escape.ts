/** Controls, marks that reorder text, lone surrogates, edge spaces, and what looks like an escape. */
const UNSAFE =
  /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef\ufeff\ufffd-\uffff]|^\s|\s$|\\(?=u[\da-f]{4})|_(?=x[\dA-Fa-f]{4}_)/gu;

export function escapeMark(mark: string): string {
  return `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Users' text with whatever a file or a terminal would act on, or lose, written as \u001b. */
export function escapeText(text: string): string {
  return text.replace(UNSAFE, escapeMark);
}

export function unescapeText(text: string): string {
  if (!text.includes("\\u")) return text;
  return text.replace(/\\u([\da-f]{4})/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
