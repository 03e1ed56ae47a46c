import type { VNode } from "preact";
import { DEFAULT_RACE } from "../../../core/worksheet.ts";
import { Page } from "../../components/page.tsx";
import { Tabs } from "../../components/tabs.tsx";
import type { Route, WarmingStep } from "../../shell/pages.ts";
import { href, navigate } from "../../shell/router.ts";
import { activeRules } from "../../state/campaign.ts";
import { askAhead } from "./ask.ts";
import { AnyDice } from "./dice.tsx";
import { Methods } from "./methods.tsx";
import { Classes, Question } from "./qualifying.tsx";

const TABS = [
  { id: "methods", label: "Methods", View: Methods },
  { id: "classes", label: "Classes", View: Classes },
  { id: "question", label: "Question", View: Question },
  { id: "dice", label: "Dice", View: AnyDice },
] as const;

export function warm(): WarmingStep[] {
  return [
    () => askAhead("curves", { of: "", own: "" }),
    () => askAhead("averages", { own: "" }),
    () => askAhead("classes", { race: DEFAULT_RACE, min: "", age: "" }),
    <Methods key="" />,
    <Classes key="" />,
  ];
}

export default function Odds({ item, query }: Route): VNode {
  const { id, View } = TABS.find((tab) => tab.id === item) ?? TABS[0];
  return (
    <Page title="Odds" lead={`Exact chances under ${activeRules.value.name}.`}>
      <Tabs
        label="Kinds of odds"
        tabs={TABS.map((tab) => [tab.id, tab.label])}
        value={id}
        onChange={(tab) => navigate(href("odds", tab, Object.fromEntries(query)))}
      >
        <View />
      </Tabs>
    </Page>
  );
}
