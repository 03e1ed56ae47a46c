import "@fontsource-variable/alegreya/wght.css";
import "@fontsource-variable/alegreya/wght-italic.css";
import "@fontsource/alegreya-sc/latin-500.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/parts.css";
import "./styles/shell.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { acceptDrops } from "./shell/drop.ts";
import { PAGES } from "./shell/pages.ts";
import { startRouter } from "./shell/router.ts";
import { applyTheme } from "./shell/theme.ts";
import { loadRulesInUse } from "./state/campaign.ts";
import { openStorage } from "./state/storage.ts";
import { reportError } from "./state/toasts.ts";

addEventListener("error", ({ error }) => error && reportError(error));
// A refusal that no form shows, such as full storage at a tap, becomes a message.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});

applyTheme();
void openStorage().then(async () => {
  await loadRulesInUse();
  startRouter(PAGES);
  render(<App />, document.body.appendChild(document.createElement("div")));
  acceptDrops();
});
