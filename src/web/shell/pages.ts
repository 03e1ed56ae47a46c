import type { ComponentType, VNode } from "preact";
import type { IconName } from "../components/icon.tsx";

/** What the address says: `#/sheet/ID?tab=checks` has the page "sheet" and the item "ID". */
export interface Route {
  readonly page: string;
  readonly item: string | undefined;
  readonly query: URLSearchParams;
}

/** An address of the page or a part of it, to rehearse, or work to do ahead. */
export type WarmingStep = string | VNode | (() => unknown);

export interface PageModule {
  readonly default: ComponentType<Route>;
  /** What to run in idle time. Without it, the page's plain address is rehearsed. */
  readonly warm?: () => readonly WarmingStep[];
}

export interface PageEntry {
  readonly load: () => Promise<PageModule>;
  /** Its place in the main navigation. */
  readonly tab?: { readonly label: string; readonly icon: IconName };
  /** The page whose tab is lit while this one is open. */
  readonly under?: string;
}

/** In the order of the navigation. */
// biome-ignore format: one line a page
export const PAGES: ReadonlyMap<string, PageEntry> = new Map<string, PageEntry>([
  ["characters", { load: () => import("../pages/characters/page.tsx"), tab: { label: "Characters", icon: "person" } }],
  ["create", { load: () => import("../pages/create/page.tsx"), tab: { label: "Create", icon: "dice" } }],
  ["party", { load: () => import("../pages/party/page.tsx"), tab: { label: "Party", icon: "shield" } }],
  ["odds", { load: () => import("../pages/odds/page.tsx"), tab: { label: "Odds", icon: "chart" } }],
  ["tables", { load: () => import("../pages/tables/page.tsx"), tab: { label: "Tables", icon: "table" } }],
  ["sheet", { load: () => import("../pages/sheet/page.tsx"), under: "characters" }],
  ["campaign", { load: () => import("../pages/campaign/page.tsx") }],
  ["files", { load: () => import("../pages/files/page.tsx") }],
  ["open", { load: () => import("../pages/open/page.tsx"), under: "files" }],
]);
