import type { CharacterRecord } from "../../core/record.ts";
import {
  characterFileOf,
  OUTPUT_FORMATS,
  type OutputFormatId,
  writeCharacters,
} from "../../formats/write/file.ts";
import { fileNamer } from "../../formats/write/names.ts";
import { rulesFor } from "../state/campaign.ts";
import { download } from "../state/download.ts";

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
    const nameFile = fileNamer();
    const files = written.map((one) => [
      nameFile(one.character.name),
      strToU8(characterFileOf(one)),
    ]);
    return download(fileNamer("zip")(name), zipSync(Object.fromEntries(files)));
  }
  const parts = [...(await writeCharacters(written, format))] as BlobPart[];
  download(fileNamer(OUTPUT_FORMATS.get(format)?.extensions[0])(name), new Blob(parts));
}
