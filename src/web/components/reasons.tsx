import type { VNode } from "preact";
import type { Reason } from "../../core/reason.ts";

/** The steps on the way to a number, each with its book. */
export function Reasons({ reasons }: { reasons: readonly Reason[] }): VNode {
  return (
    <ol class="reasons">
      {reasons.map(({ kind, text, source }, index) => (
        <li key={index} class={kind}>
          <span>{text}</span>
          {source && <cite>{source}</cite>}
        </li>
      ))}
    </ol>
  );
}
