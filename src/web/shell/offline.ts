import { registerSW } from "virtual:pwa-register";
import { notify } from "../state/toasts.ts";

/** Keeps the whole app in the browser, and offers each new version when it has arrived. */
export function workOffline(): void {
  const activate = registerSW({
    onNeedRefresh: () =>
      notify("A new version of sixstats is ready.", {
        lasting: true,
        action: { label: "Update", run: () => update(activate) },
      }),
    // Another tab may have updated while this one holds a half-made character.
    onNeedReload: () => undefined,
  });
}

async function update(activate: () => Promise<void>): Promise<void> {
  const { serviceWorker } = navigator;
  if (!(await serviceWorker.getRegistration())?.waiting) return location.reload();
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  await activate();
}
