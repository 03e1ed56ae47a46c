import type { Campaign } from "../../core/house-rules.ts";
import { counted, listed } from "../../core/words.ts";
import type { Backup, KeptCharacter } from "../../formats/backup.ts";
import { fingerprint } from "../../play/edits.ts";
import { href, navigate } from "../shell/router.ts";
import {
  activeCampaign,
  sameCampaign,
  shelveCampaigns,
  switchCampaign,
} from "../state/campaign.ts";
import { addCharacters, everyone, storedCharacter } from "../state/characters.ts";
import { logRolls, rollLog } from "../state/rolls.ts";
import { settings } from "../state/settings.ts";
import { notify } from "../state/toasts.ts";

export function everything(): Backup {
  return {
    characters: everyone.value,
    campaigns: campaigns(),
    rolls: rollLog.value.map(([, roll]) => roll).reverse(),
  };
}

/** Keeps what has arrived, and goes to where it can be seen. */
export async function welcome(arrived: Backup): Promise<void> {
  const { ids, text } = await keep(arrived);
  const [campaign] = arrived.campaigns;
  const unused = campaign && !sameCampaign(campaign, activeCampaign.value);
  notify(
    text,
    unused ? { action: { label: "Use the campaign", run: () => switchCampaign(campaign) } } : {},
  );
  const page = arrived.characters.length > 0 ? "characters" : unused ? "files" : "create";
  navigate(ids.length === 1 ? href("sheet", ids[0]) : href(page));
}

/**
 * Adds whatever is not here already, and says what that was. Nothing is replaced: a character that
 * differs from its namesake is kept beside it, and campaigns go on the shelf.
 */
async function keep(arrived: Backup): Promise<{ ids: string[]; text: string }> {
  const here = everything();
  const characters = without(arrived.characters, here.characters, identity);
  const fresh = without(arrived.campaigns, here.campaigns, fingerprint);
  const ids = await addCharacters(characters);
  const [first] = fresh;
  const untouched = here.characters.length === 0 && !settings.value.campaign;
  if (first && first === arrived.campaigns[0] && untouched) await switchCampaign(first);
  if (first) await shelveCampaigns(fresh);
  await logRolls(without(arrived.rolls, here.rolls, fingerprint));
  const added = [
    ids.length > 0 && counted(ids.length, "character"),
    fresh.length > 0 && counted(fresh.length, "campaign"),
  ].filter((part) => typeof part === "string");
  const known = arrived.characters.length - ids.length;
  const skipped =
    known > 0 ? ` ${counted(known, "character was", "characters were")} here already.` : "";
  const outside = ids.filter(
    (id, index) => characters[index]?.inParty && !storedCharacter(id)?.inParty,
  ).length;
  const full =
    outside > 0 ? ` The party is full, so ${counted(outside, "is", "are")} kept outside it.` : "";
  return {
    ids,
    text:
      added.length > 0
        ? `Added ${listed(added)}.${skipped}${full}`
        : "All of that is here already.",
  };
}

function campaigns(): Campaign[] {
  return [activeCampaign.value, ...(settings.value.shelf ?? [])];
}

function identity({ record, deleted = false }: KeptCharacter): string {
  return fingerprint([record, deleted]);
}

/** Twins are counted, so that two like goblins arrive as two. */
function without<T>(items: readonly T[], known: readonly T[], keyOf: (item: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const key of known.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}
