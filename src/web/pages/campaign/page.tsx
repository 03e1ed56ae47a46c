import type { VNode } from "preact";
import { withFields } from "../../../rules/revise.ts";
import { Page } from "../../components/page.tsx";
import { Tabs } from "../../components/tabs.tsx";
import type { Route, WarmingStep } from "../../shell/pages.ts";
import { href, navigate } from "../../shell/router.ts";
import { activeRules } from "../../state/campaign.ts";
import { Bookshelf } from "./bookshelf.tsx";
import { Cells } from "./cells.tsx";
import { Charter } from "./charter.tsx";
import { Followers } from "./followers.tsx";
import { Methods } from "./methods.tsx";
import { Switches } from "./switches.tsx";
import "./campaign.css";

const TABS = [
  { id: "books", label: "Books", View: Bookshelf },
  { id: "methods", label: "Methods", View: Methods },
  { id: "tables", label: "Tables", View: Cells },
  { id: "options", label: "Options", View: Switches },
] as const;

export function warm(): WarmingStep[] {
  const { campaign, defaultMethod } = activeRules.value;
  return [
    ...TABS.map(({ id }) => href("campaign", id)),
    // The first edit builds the schema of house rules. This one is thrown away.
    () => withFields(campaign, { defaultMethod }),
  ];
}

export default function Campaign(route: Route): VNode {
  const { id, View } = TABS.find((tab) => tab.id === route.item) ?? TABS[0];
  return (
    <Page title="Campaign" lead={`${activeRules.value.name}.`}>
      <div class="with-aside">
        <div class="stack apart">
          <Tabs
            label="Parts of the rules"
            tabs={TABS.map((tab) => [tab.id, tab.label])}
            value={id}
            onChange={(tab) => navigate(href("campaign", tab))}
          >
            <View {...route} />
          </Tabs>
          <Followers />
        </div>
        <Charter />
      </div>
    </Page>
  );
}
