import { computed } from "@preact/signals";
import { type Settings, stores } from "./storage.ts";

const KEY = "app";

export const settings = computed<Settings>(() => stores.settings.items.value.get(KEY) ?? {});

/** `change` gives the settings that differ. */
export function changeSettings(change: (stored: Settings) => Settings): Promise<void> {
  return stores.settings.update([KEY], (stored = {}) => ({ ...stored, ...change(stored) }));
}
