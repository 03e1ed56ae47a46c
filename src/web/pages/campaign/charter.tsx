import type { VNode } from "preact";
import type { HouseRules } from "../../../core/house-rules.ts";
import { refuse } from "../../../core/problem.ts";
import { counted, listed } from "../../../core/words.ts";
import { ownRules, withFields } from "../../../rules/revise.ts";
import { Button } from "../../components/button.tsx";
import { FileButton } from "../../components/fields.tsx";
import { Problems, useAttempt } from "../../components/problems.tsx";
import { ShareLink } from "../../files/share-link.tsx";
import { href } from "../../shell/router.ts";
import {
  activeCampaign,
  changeCampaign,
  rulesFor,
  shelveCampaigns,
  switchCampaign,
} from "../../state/campaign.ts";
import { download } from "../../state/download.ts";
import { notify } from "../../state/toasts.ts";
import { playByTheBook } from "./books.ts";
import { Entry } from "./entry.tsx";

/** The house rules as a whole: their name, what they change, and their file and link. */
export function Charter(): VNode {
  const campaign = activeCampaign.value;
  const { houseRules = [] } = campaign;
  const own = ownRules(campaign);
  const [problems, attempt] = useAttempt();
  const describe = (fields: Partial<HouseRules>): Promise<void> =>
    changeCampaign((now) => withFields(now, fields));
  return (
    <section class="card charter stack" aria-label="House rules">
      <h2>House rules</h2>
      <Entry
        class="field"
        label="Name"
        placeholder="Thursday table"
        value={houseRules.length > 0 ? own.name : ""}
        save={(name) => describe({ name })}
      />
      <Entry
        class="field"
        label="A word for the players"
        value={own.description ?? ""}
        save={(description) => describe({ description })}
      />
      {houseRules.length > 0 ? (
        <Changes />
      ) : (
        <p class="soft small">None yet: all is by the book.</p>
      )}
      <div class="row">
        <FileButton multiple onFiles={(files) => attempt(() => load(files))}>
          Load a file
        </FileButton>
        <Button icon="download" onClick={() => attempt(save)}>
          Save as a file
        </Button>
      </div>
      <Problems problems={problems} />
      <h3>A link for your players</h3>
      <ShareLink label="Link to this campaign" shared={{ campaigns: [campaign] }} />
      {houseRules.length > 0 && (
        <Button
          kind="quiet"
          icon="undo"
          onClick={() => attempt(() => playByTheBook(campaign.books))}
        >
          Go back to the books
        </Button>
      )}
    </section>
  );
}

function Changes(): VNode {
  const campaign = activeCampaign.value;
  const own = ownRules(campaign);
  const { tables = {}, methods = {}, options = {}, races = {}, classes = {} } = own;
  const bases = campaign.houseRules?.slice(0, -1).map(({ name }) => name) ?? [];
  const names = (label: string, entries: object): string | false =>
    Object.keys(entries).length > 0 && `${label}: ${listed(Object.keys(entries))}.`;
  const lines = [
    bases.length > 0 && `Built on ${listed(bases)}.`,
    names("Methods", methods),
    own.allowedMethods && `Only ${counted(own.allowedMethods.length, "method")} allowed.`,
    Object.keys(options).length > 0 &&
      `${counted(Object.keys(options).length, "option")} switched.`,
    ...Object.entries(tables).map(([id, cells]) => names(`Rows of ${id}`, cells)),
  ].filter(Boolean);
  const unedited = [
    names("Races", races),
    names("Classes", classes),
    names("Training costs", own.trainingCosts ?? {}),
  ].filter(Boolean);
  return (
    <ul class="notes small">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {unedited.length > 0 && (
        <li>
          {unedited.join(" ")} <i class="soft">These are in force, and are edited in the file.</i>
        </li>
      )}
      <li class="soft">
        See them in the <a href={href("tables")}>tables</a> and the <a href={href("odds")}>odds</a>.
      </li>
    </ul>
  );
}

async function load(files: readonly File[]): Promise<void> {
  const { readFiles } = await import("../../files/read.ts");
  const { campaigns, characters } = await readFiles(files);
  const [first, ...others] = campaigns;
  if (!first || characters.length > 0) {
    refuse("That is not a house-rules file.", "Characters and backups come in under In and out.");
  }
  const shelves = others.length > 0 || activeCampaign.value.houseRules?.length;
  await switchCampaign(first);
  await shelveCampaigns(others);
  const rest = shelves ? " Other house rules are on the shelf, under In and out." : "";
  notify(`Now playing ${rulesFor(first).name}.${rest}`);
}

async function save(): Promise<void> {
  const { campaignFiles } = await import("../../../rules/campaign-files.ts");
  const files = campaignFiles(activeCampaign.value);
  for (const { name, text } of files) download(name, text);
  if (files.length > 1) {
    notify(`Keep the ${files.length} files together. ${files.at(-1)?.name} stands for them all.`);
  }
}
