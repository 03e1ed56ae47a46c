import type { VNode } from "preact";
import { Page } from "../../components/page.tsx";
import type { WarmingStep } from "../../shell/pages.ts";
import { href } from "../../shell/router.ts";
import { useAfterPaint } from "./after-paint.ts";
import { Board } from "./board.tsx";
import { Details } from "./details.tsx";
import { foresight, Identity } from "./identity.tsx";
import { makeAhead } from "./made.ts";
import { Portrait } from "./portrait.tsx";
import { Setup } from "./setup.tsx";
import "./create.css";

export function warm(): WarmingStep[] {
  return [href("create"), <Identity key="" />, <Details key="" />, makeAhead, ...foresight()];
}

export default function Create(): VNode {
  // The dice come first.
  const isPainted = useAfterPaint(true);
  return (
    <Page title="A new character">
      <div class="with-aside">
        <div class="stack apart">
          <Setup>
            <Board />
          </Setup>
          {isPainted && <Identity />}
          {isPainted && <Details />}
        </div>
        <Portrait />
      </div>
    </Page>
  );
}
