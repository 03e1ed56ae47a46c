import type { VNode } from "preact";
import type { Campaign } from "../../../core/house-rules.ts";
import { Button, IconButton } from "../../components/button.tsx";
import { Section } from "../../components/page.tsx";
import { ShareLink } from "../../files/share-link.tsx";
import {
  activeRules,
  rulesFor,
  shelveCampaigns,
  switchCampaign,
  unshelveCampaign,
} from "../../state/campaign.ts";
import { settings } from "../../state/settings.ts";
import { notify } from "../../state/toasts.ts";

export function Campaigns(): VNode {
  const { name, campaign } = activeRules.value;
  const { shelf = [] } = settings.value;
  return (
    <Section
      title="Campaigns"
      lead={`Give your players this link, and they will have your rules: ${name}.`}
    >
      <ShareLink label="Link to this campaign" shared={{ campaigns: [campaign] }} />
      {shelf.length > 0 && <h3>On the shelf</h3>}
      <ul class="plain-list entries">
        {shelf.map((shelved, index) => (
          <Shelved key={index} campaign={shelved} />
        ))}
      </ul>
    </Section>
  );
}

function Shelved({ campaign }: { campaign: Campaign }): VNode {
  const { name } = rulesFor(campaign);
  const remove = async (): Promise<void> => {
    await unshelveCampaign(campaign);
    notify(`Deleted ${name}.`, {
      action: { label: "Undo", run: () => shelveCampaigns([campaign]) },
    });
  };
  return (
    <li>
      <span>{name}</span>
      <Button kind="quiet" label={`Use ${name}`} onClick={() => switchCampaign(campaign)}>
        Use
      </Button>
      <IconButton icon="bin" label={`Delete ${name}`} onClick={remove} />
    </li>
  );
}
