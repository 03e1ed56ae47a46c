import { registerSW } from "virtual:pwa-register";
import { notify } from "../state/toasts.ts";

/** Keeps the whole app in the browser, and offers each new version when it has arrived. */
export function workOffline(): void {
  let asked = false;
  const update = registerSW({
    onNeedRefresh: () =>
      offer("A new version of sixstats is ready.", () => {
        asked = true;
        return update();
      }),
    // Another tab may have asked for the update, while this one holds a half-made character.
    onNeedReload: () =>
      asked
        ? location.reload()
        : offer("A new version of sixstats is ready.", () => location.reload()),
  });
}

function offer(text: string, run: () => unknown): void {
  notify(text, { lasting: true, action: { label: "Update", run } });
}
