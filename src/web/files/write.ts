import type { CharacterRecord } from "../../core/record.ts";
import {
  characterFileOf,
  OUTPUT_FORMATS,
  type OutputFormatId,
  writeCharacters,
} from "../../formats/write/file.ts";
import { rulesFor } from "../state/campaign.ts";
import { nameOf } from "../state/characters.ts";
import { download } from "../state/download.ts";

const LONGEST_STEM = 60;

export const FORMAT_OPTIONS = Array.from(
  OUTPUT_FORMATS.values(),
  ({ id, title }) => [id as OutputFormatId, title] as const,
);

/** A character file holds one character, so several go in a ZIP archive. */
export async function downloadCharacters(
  records: readonly CharacterRecord[],
  name: string,
  format: OutputFormatId,
): Promise<void> {
  const written = records.map((record) => ({
    record,
    rules: rulesFor(record.rules),
    character: record.character,
  }));
  if (format === "character" && written.length > 1) {
    const { strToU8, zipSync } = await import("fflate");
    const files = written.map((one, index) => [
      `${index + 1} ${stemOf(nameOf(one.character))}.json`,
      strToU8(characterFileOf(one)),
    ]);
    return download(`${stemOf(name)}.zip`, zipSync(Object.fromEntries(files)));
  }
  const parts = [...(await writeCharacters(written, format))] as BlobPart[];
  download(`${stemOf(name)}.${OUTPUT_FORMATS.get(format)?.extensions[0]}`, new Blob(parts));
}

function stemOf(name: string): string {
  return (
    [...name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()].slice(0, LONGEST_STEM).join("") ||
    "character"
  );
}
