import { constants } from "node:fs";
import { access, lstat, mkdir, mkdtemp, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { at, InputError, refuse } from "../core/problem.ts";
import type { Parts } from "../formats/write/file.ts";
import { write } from "./stdout.ts";

const CHUNK_LENGTH = 1 << 16;

/** Refuses a path that is taken, unless it is a file that may be replaced. */
export async function checkFree(path: string, force: boolean): Promise<void> {
  if (!(await lstat(path).catch(() => undefined))) return;
  if (!force) {
    at(path, () =>
      refuse("This file already exists, and was left as it is.", "Add --force to replace it."),
    );
  }
  if (!(await stat(path)).isFile())
    at(path, () => refuse("This is not a file, and cannot be replaced."));
  // Renaming over a file would take no notice of its being read-only.
  await access(path, constants.W_OK);
}

/** The file appears whole or not at all. */
export function saveFile(path: string, parts: Parts, force: boolean): Promise<void> {
  const fill = async (temporary: string): Promise<void> => {
    await writeFile(temporary, chunked(parts));
    await checkFree(path, force);
  };
  return naming(path, () => writeFileAtomic(path, "", { tmpfileCreated: fill }));
}

/** Files are moved into the folder only once all of them have been written. */
export async function saveFolder(
  folder: string,
  files: Iterable<readonly [name: string, text: string]>,
  force: boolean,
): Promise<void> {
  const existing = await stat(folder).catch(() => undefined);
  if (existing && !existing.isDirectory()) at(folder, () => refuse("This is not a folder."));
  const beside = join(existing ? folder : dirname(folder), ".sixstats-");
  const temporary = await naming(folder, () => mkdtemp(beside));
  try {
    const names: string[] = [];
    for (const [name, text] of files) {
      await checkFree(join(folder, name), force);
      await naming(folder, () => writeFile(join(temporary, name), text));
      names.push(name);
    }
    if (!existing) await mkdir(folder);
    for (const name of names) await rename(join(temporary, name), join(folder, name));
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
}

export async function printParts(parts: Parts): Promise<void> {
  for (const chunk of chunked(parts)) await write(chunk);
}

function* chunked(parts: Parts): Generator<string | Uint8Array> {
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") text += part;
    if (typeof part === "string" && text.length < CHUNK_LENGTH) continue;
    yield text;
    text = "";
    if (typeof part !== "string") yield part;
  }
  yield text;
}

/** The user knows a file by its own name, not by its temporary copy's. */
async function naming<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? error : Object.assign(error as Error, { path });
  }
}
