const LONGEST_STEM = 50;
/** Windows keeps these for devices, whatever the extension. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** Gives each character a file's name that is safe on any system, and never the same one twice. */
export function fileNamer(extension = "json"): (name: string | undefined) => string {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return (name = "") => {
    const words = name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["character"];
    const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("");
    let count = counts.get(stem) ?? 1;
    let file = stem;
    while (taken.has(file) || RESERVED.test(file)) file = `${stem}-${++count}`;
    counts.set(stem, count);
    taken.add(file);
    return `${file}.${extension}`;
  };
}
