import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { SelectField } from "../../components/fields.tsx";
import { Page, Section } from "../../components/page.tsx";
import { ExportForm } from "../../files/export.tsx";
import { everything } from "../../files/keep.ts";
import { characters, party } from "../../state/characters.ts";
import { download } from "../../state/download.ts";
import { BringIn } from "./bring-in.tsx";
import { Campaigns } from "./campaigns.tsx";
import "./files.css";

export default function Files(): VNode {
  return (
    <Page title="In and out" lead="Nothing that comes in replaces what is here.">
      <div class="columns">
        <div class="stack apart">
          <BringIn />
          <Section
            title="Back up"
            lead="Every character with its history, the party, the campaigns and the roll log, in one file. To restore it, bring it in."
          >
            <div class="row">
              <Button icon="download" onClick={backUp}>
                Download a backup
              </Button>
            </div>
          </Section>
        </div>
        <div class="stack apart">
          <TakeOut />
          <Campaigns />
        </div>
      </div>
    </Page>
  );
}

async function backUp(): Promise<void> {
  const { formatBackup } = await import("../../../formats/backup.ts");
  download(
    `sixstats-backup-${new Date().toISOString().slice(0, 10)}.json`,
    formatBackup(everything()),
  );
}

function TakeOut(): VNode {
  const [who, setWho] = useState<"characters" | "party">("characters");
  const groups = { characters: characters.value, party: party.value };
  return (
    <Section title="Take out" lead="For one character alone, use Share on its sheet.">
      <SelectField
        label="Who"
        value={who}
        onChange={setWho}
        options={[
          ["characters", `Everyone (${groups.characters.length})`],
          ["party", `The party (${groups.party.length})`],
        ]}
      />
      <ExportForm records={groups[who].map(({ record }) => record)} name={who} />
    </Section>
  );
}
