import { loadLateRules } from "virtual:late-rules";
import { computed } from "@preact/signals";
import type { Campaign } from "../../core/house-rules.ts";
import type { Rules } from "../../core/rules.ts";
import { createRules } from "../../rules/create.ts";
import { changeSettings, settings } from "./settings.ts";
import { stores } from "./storage.ts";

const DEFAULT_CAMPAIGN: Campaign = { books: ["2e"] };
const MOST_CACHED = 50;

const cache = new Map<string, Rules>();

/** The rules of a campaign, built once however many characters share them. */
export function rulesFor(campaign: Campaign): Rules {
  const key = JSON.stringify(campaign);
  const built = cache.get(key) ?? createRules(campaign);
  if (cache.size >= MOST_CACHED) cache.clear();
  cache.set(key, built);
  return built;
}

/** Loads the other books, if anything that is kept needs more than plain AD&D 2e. */
export async function loadRulesInUse(): Promise<void> {
  const kept = Array.from(stores.characters.items.value.values(), ({ record }) => record.rules);
  const inUse = [settings.value.campaign ?? DEFAULT_CAMPAIGN, ...kept];
  if (!inUse.every((campaign) => sameCampaign(campaign, DEFAULT_CAMPAIGN))) await loadLateRules();
}

export function sameCampaign(one: Campaign, other: Campaign): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The rules for new characters, odds and tables. A kept character has its own. */
export const activeRules = computed<Rules>(() =>
  rulesFor(settings.value.campaign ?? DEFAULT_CAMPAIGN),
);

export const activeCampaign = computed<Campaign>(() => activeRules.value.campaign);

/** Edits the active campaign. A change that leaves no valid rules is refused. */
export async function changeCampaign(change: (stored: Campaign) => Campaign): Promise<void> {
  await loadLateRules();
  await changeSettings(({ campaign = DEFAULT_CAMPAIGN }) => ({
    campaign: rulesFor(change(campaign)).campaign,
  }));
}

/** Takes up another campaign. House rules that were in use go on the shelf, so none are lost. */
export async function switchCampaign(next: Campaign): Promise<void> {
  await loadLateRules();
  await changeSettings(({ campaign, shelf = [] }) => {
    const taken = rulesFor(next).campaign;
    const kept = campaign?.houseRules?.length ? [...shelf, campaign] : shelf;
    return { campaign: taken, shelf: distinct(kept, taken) };
  });
}

/** Keeps campaigns for later, without touching the active one. */
export function shelveCampaigns(campaigns: readonly Campaign[]): Promise<void> {
  return changeSettings(({ campaign = DEFAULT_CAMPAIGN, shelf = [] }) => ({
    shelf: distinct([...shelf, ...campaigns], campaign),
  }));
}

export function unshelveCampaign(campaign: Campaign): Promise<void> {
  return changeSettings(({ shelf = [] }) => ({ shelf: distinct(shelf, campaign) }));
}

function distinct(campaigns: readonly Campaign[], without: Campaign): Campaign[] {
  const byText = new Map(campaigns.map((campaign) => [JSON.stringify(campaign), campaign]));
  byText.delete(JSON.stringify(without));
  return [...byText.values()];
}
