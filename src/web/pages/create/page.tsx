import type { VNode } from "preact";
import { Page } from "../../components/page.tsx";
import { useAfterPaint } from "./after-paint.ts";
import { Board } from "./board.tsx";
import { Details } from "./details.tsx";
import { Identity } from "./identity.tsx";
import { Portrait } from "./portrait.tsx";
import { Setup } from "./setup.tsx";
import "./create.css";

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
