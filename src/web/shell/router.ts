import { loadLateRules } from "virtual:late-rules";
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { characters } from "../state/characters.ts";
import type { PageEntry, PageModule, Route } from "./pages.ts";

type Query = Readonly<Record<string, string | undefined>>;

interface Shown {
  readonly route: Route;
  /** Absent where the address names no page, or the page could not be fetched. */
  readonly View?: ComponentType<Route> | undefined;
}

/** These can be drawn before the books that are not in use have loaded. */
const LANDING_PAGES = ["create", "characters"];

let pages: ReadonlyMap<string, PageEntry> = new Map();
const views = new Map<string, ComponentType<Route>>();

/** The last page stays until the next has loaded. */
export const shown = signal<Shown | undefined>(undefined);

/** The address of a page: `href("tables", "str", { q: "doors" })`. Empty values are left out. */
export function href(page: string, item?: string, query: Query = {}): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  const search = pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
  return `#/${page}${item ? `/${encodeURIComponent(item)}` : ""}${search}`;
}

/** With `replace`, Back skips the present address: right for what is typed in a search box. */
export function navigate(address: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", address);
  else if (address !== location.hash) history.pushState(null, "", address);
  void follow();
}

/** The pages are handed in, since they import this module for their links. */
export function startRouter(all: ReadonlyMap<string, PageEntry>): void {
  pages = all;
  addEventListener("hashchange", follow);
  addEventListener("click", followLink);
  void follow();
}

/** The browser would draw the old page once more before it told of the new address. */
function followLink(event: MouseEvent): void {
  const address = (event.target as Element).closest("a[href^='#/']")?.getAttribute("href");
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(address);
}

export async function loadPage(page: string): Promise<PageModule | undefined> {
  const rules = LANDING_PAGES.includes(page) ? undefined : loadLateRules();
  const loaded = await Promise.all([pages.get(page)?.load(), rules]).catch(() => []);
  if (loaded[0]) views.set(page, loaded[0].default);
  return loaded[0];
}

async function follow(): Promise<void> {
  const address = location.hash;
  const route = parseRoute(address);
  if (!route.page) {
    return navigate(href(characters.value.length > 0 ? "characters" : "create"), { replace: true });
  }
  const View = views.get(route.page) ?? (await loadPage(route.page))?.default;
  if (location.hash === address) shown.value = { route, View };
}

export function parseRoute(address: string): Route {
  const [, page = "", item = "", search] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(address) ?? [];
  // URLSearchParams decodes what it can of a damaged address, where decodeURIComponent would throw.
  const decoded = new URLSearchParams(`item=${item}`).get("item");
  return { page, item: decoded || undefined, query: new URLSearchParams(search) };
}
