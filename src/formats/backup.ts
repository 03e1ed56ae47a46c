import * as z from "zod/mini";
import type { Campaign } from "../core/house-rules.ts";
import { at, refuse } from "../core/problem.ts";
import type { CharacterRecord } from "../core/record.ts";
import { createRules } from "../rules/create.ts";
import { CAMPAIGN_SCHEMA, whole } from "../rules/schema.ts";
import { readShape } from "../rules/shape.ts";
import { readCharacterRecord } from "./character-file.ts";
import { CHARACTER_FORMAT, CHARACTER_VERSION } from "./character-file-schema.ts";

const FORMAT = "sixstats-backup";
const VERSION = 1;

export interface KeptCharacter {
  readonly record: CharacterRecord;
  readonly inParty?: boolean | undefined;
  /** A deleted character stays until the bin is emptied. */
  readonly deleted?: boolean | undefined;
}

export interface LoggedRoll {
  readonly who: string;
  /** The check's name. */
  readonly label: string;
  /** What the die had to show, and how it came out. */
  readonly text: string;
  readonly sides: number;
  /** Null where the result needed no die. */
  readonly roll: number | null;
  readonly success: boolean;
  /** An ISO 8601 time. */
  readonly when: string;
}

/** All that the web app keeps, or the part of it that a link shares. */
export interface Backup {
  readonly characters: readonly KeptCharacter[];
  /** The one in use comes first. */
  readonly campaigns: readonly Campaign[];
  /** Oldest first. */
  readonly rolls: readonly LoggedRoll[];
}

export function isBackup(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** Each character is held as its own file would hold it. */
export function formatBackup({ characters, campaigns, rolls }: Backup): string {
  const files = characters.map(({ record, inParty, deleted }) => ({
    file: { format: CHARACTER_FORMAT, version: CHARACTER_VERSION, ...record },
    inParty,
    deleted,
  }));
  return JSON.stringify({ format: FORMAT, version: VERSION, campaigns, characters: files, rolls });
}

export function parseBackup(text: string): Backup {
  const json = parseJson(text);
  if (Number(Object(json).version) > VERSION) {
    refuse("This was made by a newer sixstats.", "Update sixstats to open it.");
  }
  const { campaigns, characters, rolls } = readShape(backupSchema(), json);
  return {
    campaigns: campaigns.map((campaign, index) =>
      at(`campaign ${index + 1}`, () => createRules(campaign).campaign),
    ),
    characters: characters.map(({ file, ...marks }, index) => ({
      ...marks,
      record: at(`character ${index + 1}`, () => readCharacterRecord(file)),
    })),
    rolls,
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse("This backup is damaged or cut short.", "Use another copy of it.");
  }
}

function backupSchema(): z.ZodMiniType<
  Omit<Backup, "characters"> & { characters: (Omit<KeptCharacter, "record"> & { file: unknown })[] }
> {
  const flag = z.optional(z.boolean());
  const roll = z.strictObject({
    who: z.string(),
    label: z.string(),
    text: z.string(),
    sides: whole(1, 100),
    roll: z.nullable(whole(1, 100)),
    success: z.boolean(),
    when: z.iso.datetime(),
  });
  return z.strictObject({
    format: z.literal(FORMAT),
    version: z.literal(VERSION),
    campaigns: z.array(CAMPAIGN_SCHEMA),
    characters: z.array(z.strictObject({ file: z.unknown(), inParty: flag, deleted: flag })),
    rolls: z.array(roll),
  });
}
