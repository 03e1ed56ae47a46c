import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { analyse } from "chardet";
import { refuse } from "../../core/problem.ts";

/** The detector is slow, so it is shown only this much, from a little before the first accent. */
const SAMPLE = 1 << 15;
/** Its score for faultless UTF-8 with few accents, which English prose as Latin-1 would outscore. */
const SOUND_UTF8 = 80;
const DECLARED = /^<\?xml[^>]*encoding=["']([\w-]+)/;

export function decodeText(bytes: Uint8Array): string {
  let accent = 0;
  while (accent < bytes.length && (bytes[accent] ?? 0) < 0x80) accent++;
  const from = accent === bytes.length ? 0 : Math.max(0, accent - 1024) & ~3;
  const declared = DECLARED.exec(String.fromCharCode(...bytes.subarray(0, 100)))?.[1];
  const matches = analyse(bytes.subarray(from, from + SAMPLE));
  const sound = matches.find(
    ({ name, confidence }) => name === "UTF-8" && confidence >= SOUND_UTF8,
  );
  const encoding = sound?.name ?? declared ?? matches[0]?.name ?? "utf-8";
  try {
    return legacyHookDecode(bytes, encoding);
  } catch {
    return refuse(`Text in the encoding ${encoding} cannot be read.`, "Save it as UTF-8.");
  }
}
