import { at } from "../../core/problem.ts";
import { type Backup, isBackup, parseBackup } from "../../formats/backup.ts";
import { parseCharacterFile } from "../../formats/character-file.ts";

export async function readFiles(files: readonly File[]): Promise<Backup> {
  const parts: Backup[] = [];
  for (const file of files) {
    const text = await file.text();
    parts.push(
      at(file.name, () =>
        isBackup(text)
          ? parseBackup(text)
          : { characters: [{ record: parseCharacterFile(text) }], campaigns: [], rolls: [] },
      ),
    );
  }
  return {
    characters: parts.flatMap(({ characters }) => characters),
    campaigns: parts.flatMap(({ campaigns }) => campaigns),
    rolls: parts.flatMap(({ rolls }) => rolls),
  };
}
