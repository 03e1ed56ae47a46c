import { computed } from "@preact/signals";
import type { Character } from "../../core/character.ts";
import { refuse } from "../../core/problem.ts";
import type { CharacterRecord } from "../../core/record.ts";
import { newKey } from "./keys.ts";
import { matcher } from "./search.ts";
import { changeSettings, settings } from "./settings.ts";
import { type StoredCharacter, stores } from "./storage.ts";
import { notify } from "./toasts.ts";

type Marks = Pick<StoredCharacter, "inParty" | "deleted">;

const everyone = computed(() => [...stores.characters.items.value.values()]);

/** Oldest first. */
export const characters = computed(() => everyone.value.filter(({ deleted }) => !deleted));
export const deletedCharacters = computed(() => everyone.value.filter(({ deleted }) => deleted));
export const party = computed(() => characters.value.filter(({ inParty }) => inParty));

/** The character whose sheet was last open. */
export const currentCharacter = computed<StoredCharacter | undefined>(() => {
  const stored = storedCharacter(settings.value.current ?? "");
  return stored?.deleted ? undefined : stored;
});

export function storedCharacter(id: string): StoredCharacter | undefined {
  return stores.characters.items.value.get(id);
}

export function nameOf({ name }: Pick<Character, "name">): string {
  return name?.trim() || "Unnamed";
}

export function setCurrentCharacter(id: string): Promise<void> {
  return changeSettings(() => ({ current: id }));
}

/** Keeps new characters, all or none, and gives their ids. Nothing is ever replaced. */
export async function addCharacters(
  entries: readonly Omit<StoredCharacter, "id">[],
): Promise<string[]> {
  const added = entries.map((entry) => ({ ...entry, id: newKey() }));
  const ids = added.map(({ id }) => id);
  await stores.characters.update(ids, (_, index) => added[index]);
  // Asks the browser not to clear the characters away when it runs short of space.
  void navigator.storage?.persist?.().catch(() => false);
  return ids;
}

/** Keeps one new character, and gives its id. */
export async function addCharacter(record: CharacterRecord): Promise<string> {
  return (await addCharacters([{ record }]))[0] as string;
}

/** `change` is given the record as stored, which another tab may just have changed. */
export function changeRecord(
  id: string,
  change: (stored: CharacterRecord) => CharacterRecord,
): Promise<void> {
  return stores.characters.update([id], (stored) => {
    if (!stored) refuse("This character has been deleted for good in another tab.");
    return { ...stored, record: change(stored.record) };
  });
}

export function markCharacters(ids: readonly string[], marks: Marks): Promise<void> {
  return stores.characters.update(ids, (stored) => stored && { ...stored, ...marks });
}

export function emptyBin(): Promise<void> {
  const ids = deletedCharacters.value.map(({ id }) => id);
  return stores.characters.update(ids, (stored) => (stored?.deleted ? undefined : stored));
}

export async function deleteCharacter({ id, record }: StoredCharacter): Promise<void> {
  await markCharacters([id], { deleted: true });
  notify(`Deleted ${nameOf(record.character)}.`, {
    action: { label: "Undo", run: () => markCharacters([id], { deleted: false }) },
  });
}

/** Those whose name, race and classes hold every word of the search. */
export function matching(
  among: readonly StoredCharacter[],
  search: string,
): readonly StoredCharacter[] {
  if (!search) return among;
  const matches = matcher(search);
  return among.filter(({ record: { character } }) =>
    matches(
      [
        nameOf(character),
        character.race,
        ...(character.classes ?? []).map(({ name }) => name),
      ].join(" "),
    ),
  );
}
