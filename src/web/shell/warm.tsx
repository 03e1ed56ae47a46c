import { tried } from "../components/problems.tsx";
import { PAGES } from "./pages.ts";
import { rehearse } from "./rehearse.tsx";
import { href, loadPage, parseRoute } from "./router.ts";

/** Loads every page and runs it once, a short step at a time, so that no later tap waits for that. */
export async function warmPages(): Promise<void> {
  await Promise.all([...PAGES.keys()].map(warmPage));
}

async function warmPage(page: string): Promise<void> {
  const { default: View, warm } = (await loadPage(page)) ?? {};
  if (!View) return;
  for (const step of warm?.() ?? [href(page)]) {
    await idle();
    if (typeof step === "function") await tried(step).value;
    else rehearse(typeof step === "string" ? <View {...parseRoute(step)} /> : step);
  }
}

/** Safari has no idle callbacks. */
function idle(): Promise<unknown> {
  return new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));
}
