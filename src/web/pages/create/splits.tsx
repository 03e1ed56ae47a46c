import { untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { SUBABILITIES_OF, traitLabel } from "../../../core/ability.ts";
import { statOn } from "../../../core/sheet.ts";
import { formatStat, type Stat } from "../../../core/stat.ts";
import { keyOf } from "../../../core/table.ts";
import { splitChoices } from "../../../creation/splits.ts";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/page.tsx";
import { useAfterPaint } from "./after-paint.ts";
import { drafted, revise } from "./draft.ts";
import { type Made, made } from "./made.ts";

export function Splits(): VNode | null {
  const late = useAfterPaint(made.value)?.value;
  return useMemo(() => (late ? <Choices {...late} /> : null), [late]);
}

/** Each ability's legal splits, from the one that favours its first half to the other end. */
function Choices({ rules, unsplit, sheet }: Made): VNode | null {
  const { splitting } = rules;
  if (!splitting || !unsplit) return null;
  // A new choice arrives with the character that it makes.
  const splits = untracked(() => drafted("splits"));
  const rank = ({ score, percentile }: Stat): number => keyOf(score ?? 0, percentile);
  const reset = Object.keys(splits).length > 0 && (
    <Button kind="quiet" icon="undo" onClick={() => revise({ splits: {} })}>
      {unsplit.classes ? "Split as suggested" : "Split evenly"}
    </Button>
  );
  return (
    <Section title="Subabilities" actions={reset}>
      <div class="splits">
        {splitChoices(rules, unsplit).map(({ ability, legal, suggested }) => {
          const halves = SUBABILITIES_OF[ability];
          const facts = splitting.legal(rules, unsplit, ability).map((one) => JSON.stringify(one));
          const shown = statOn(sheet, halves[0]);
          const offers = legal
            .map((split, index) => ({ split, fact: facts[index] }))
            .sort((a, b) => rank(b.split[0]) - rank(a.split[0]));
          // A half may have gained its percentile since the split was offered.
          const chosen =
            offers.find(({ split }) => rank(split[0]) === rank(shown)) ??
            offers.find(({ split }) => split[0].score === shown.score);
          return (
            <fieldset key={ability} class="split">
              <legend>
                <span>{traitLabel(halves[0])}</span> <span>{traitLabel(halves[1])}</span>
              </legend>
              {offers.map((offer) => {
                const advised = unsplit.classes && rank(offer.split[0]) === rank(suggested[0]);
                return (
                  <label key={offer.fact} class={advised ? "advised" : undefined}>
                    <input
                      type="radio"
                      name={ability}
                      checked={offer === chosen}
                      onChange={() => revise({ splits: { ...splits, [ability]: offer.fact } })}
                    />
                    {halves.map((half, side) => (
                      <span key={half}>
                        <span class="unseen">{traitLabel(half)} </span>
                        {formatStat(offer.split[side] as Stat, rules.percentileStyle)}{" "}
                      </span>
                    ))}
                    {advised && <span class="unseen">(suggested)</span>}
                  </label>
                );
              })}
            </fieldset>
          );
        })}
      </div>
      {unsplit.classes && <p class="soft small">A lozenge marks the split that suits the class.</p>}
    </Section>
  );
}
