import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { analyse } from "chardet";
import { refuse } from "../../core/problem.ts";

const SAMPLE = 1 << 15;
const FAULTLESS = 80;
const XML_ENCODING = /(?<=^<\?xml[^>]*encoding=["'])[\w-]+/;

/**
 * chardet names the encoding, unless XML declares it. It reads only 2 MB a second, so it is shown
 * the part around the first accent; and it ranks English as Latin-1 above faultless UTF-8 with
 * under four accents, so that match is taken wherever it stands.
 */
export function decodeText(bytes: Uint8Array): string {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE / 2);
  const matches = analyse(bytes.subarray(from, from + SAMPLE));
  const encoding =
    matches.find(({ name, confidence }) => name === "UTF-8" && confidence >= FAULTLESS)?.name ??
    XML_ENCODING.exec(String.fromCharCode(...bytes.subarray(0, 100)))?.[0] ??
    matches[0]?.name;
  try {
    return legacyHookDecode(bytes, encoding);
  } catch {
    return refuse(`Text in the encoding ${encoding} cannot be read.`, "Save it as UTF-8.");
  }
}
