import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import { access, lstat, readFile, realpath, stat, writeFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { check, lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { at, InputError } from "../core/problem.ts";
import type { CharacterRecord } from "../core/record.ts";
import {
  checkCharacterFileSize,
  formatCharacterFile,
  parseCharacterFile,
} from "../formats/character-file.ts";

/** A lock that has not been refreshed for this long was left by a killed writer. */
const STALE_MS = 3000;
const REFRESH_MS = 1000;
const RETRY_MS = 25;
const PATIENCE_MS = 30_000;

type Release = () => Promise<void>;

/** Saves a new character. Whatever already has that name is left as it is. */
export function createCharacterFile(path: string, record: CharacterRecord): Promise<void> {
  return whileLocked(path, path, async () => {
    await checkNameFree(path);
    await save(path, record);
  });
}

export async function checkNameFree(path: string): Promise<void> {
  if (await lstat(path).catch(() => undefined)) {
    fail(path, "This file already exists, and was left as it is.", "Choose another name.");
  }
}

/** Reads, changes and saves a character file, with no other writer in between. */
export async function updateCharacterFile<Result extends { readonly record: CharacterRecord }>(
  path: string,
  update: (record: CharacterRecord) => Result,
): Promise<Result> {
  return whileLocked(path, await realpath(path), async () => {
    const record = await readCharacterFile(path);
    const result = at(path, () => update(record));
    if (result.record === record) return result;
    // Renaming over a file would take no notice of its being read-only.
    await access(path, constants.W_OK);
    await save(path, result.record);
    return result;
  });
}

export async function readCharacterFile(path: string): Promise<CharacterRecord> {
  const file = await stat(path);
  if (!file.isFile()) fail(path, "This is not a file.", "Name a character file.");
  at(path, () => checkCharacterFileSize(file.size));
  const bytes = await readFile(path);
  // The decoder is slow to load, and only an editor saves a file that needs it.
  const decode = isUtf8(bytes) ? String : (await import("../formats/read/decode.ts")).decodeText;
  return at(path, () => parseCharacterFile(decode(bytes)));
}

async function save(path: string, record: CharacterRecord): Promise<void> {
  const text = formatCharacterFile(record);
  // Nothing is saved that could not be opened again. The earlier history has been read already.
  at(path, () => {
    checkCharacterFileSize(Buffer.byteLength(text));
    parseCharacterFile(formatCharacterFile({ ...record, history: record.history.slice(-1) }));
  });
  // Unheard, this signal of a file size limit would end the process with no message.
  if (!process.listeners("SIGXFSZ").includes(ignore)) process.on("SIGXFSZ", ignore);
  // The library's own single write takes a short write, as on a full disk, for a whole one.
  await writeFileAtomic(path, "", { tmpfileCreated: (temporary) => writeFile(temporary, text) });
}

/** `target` is the file itself, where `path` may be a link to it. */
async function whileLocked<T>(path: string, target: string, work: () => Promise<T>): Promise<T> {
  let release: Release | undefined;
  try {
    const deadline = Date.now() + PATIENCE_MS;
    for (release = await claim(target); !release; release = await claim(target)) {
      if (Date.now() > deadline) fail(path, "Another command is still writing it.", "Try again.");
      await pause(RETRY_MS);
    }
    return await work();
  } catch (error) {
    // The user knows the file by its own name, not by its lock's or its temporary copy's.
    throw error instanceof InputError ? error : Object.assign(error as Error, { path });
  } finally {
    await release?.();
  }
}

/**
 * The lock, if it is free or stale. Two waiters that both cleared a stale lock could both come to
 * hold it, so clearing is done under a second lock.
 */
async function claim(target: string): Promise<Release | undefined> {
  const free = await tryLock(target, Number.MAX_SAFE_INTEGER);
  if (free || (await check(target, { realpath: false, stale: STALE_MS }))) return free;
  const releaseClearing = await tryLock(`${target}.stale`, STALE_MS);
  try {
    return releaseClearing && (await tryLock(target, STALE_MS));
  } finally {
    await releaseClearing?.();
  }
}

async function tryLock(target: string, stale: number): Promise<Release | undefined> {
  try {
    return await lock(target, { realpath: false, stale, update: REFRESH_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
    throw error;
  }
}

function ignore(): void {}

function fail(place: string, message: string, hint: string): never {
  throw new InputError([{ place, message, hint }]);
}
