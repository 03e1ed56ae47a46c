import type { VNode } from "preact";
import { ABILITIES, traitLabel } from "../../core/ability.ts";
import type { Rules } from "../../core/rules.ts";
import type { Sheet } from "../../core/sheet.ts";
import { formatSheetValue } from "../../report/sheet.ts";

/** The six scores in a line. */
export function ScoreStrip({ rules, sheet }: { rules: Rules; sheet: Sheet }): VNode {
  return (
    <dl class="score-strip">
      {ABILITIES.map((ability) => (
        <div key={ability}>
          <dt>{traitLabel(ability)}</dt>
          <dd>{formatSheetValue(rules, sheet, ability)}</dd>
        </div>
      ))}
    </dl>
  );
}
