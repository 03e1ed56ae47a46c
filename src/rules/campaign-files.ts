import type { Campaign } from "../core/house-rules.ts";
import { formatHouseRules, type Source } from "./files.ts";
import { ownRules } from "./revise.ts";

/**
 * A campaign as house-rules files, one for each set of its house rules. Each extends the one
 * before, so the last stands for the whole.
 */
export function campaignFiles(campaign: Campaign): Source[] {
  const files: Source[] = [];
  for (const house of campaign.houseRules?.length ? campaign.houseRules : [ownRules(campaign)]) {
    const stem =
      house.name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "house-rules";
    let name = `${stem}.yaml`;
    for (let copy = 2; files.some((file) => file.name === name); copy++) {
      name = `${stem}-${copy}.yaml`;
    }
    const before = files.at(-1);
    const bases = before ? [`./${before.name}`] : campaign.books;
    files.push({ name, text: formatHouseRules({ ...house, extends: bases }) });
  }
  return files;
}
