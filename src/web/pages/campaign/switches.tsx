import type { VNode } from "preact";
import type { Options } from "../../../core/house-rules.ts";
import { OPTION_WORDINGS } from "../../../report/options.ts";
import { withOption } from "../../../rules/revise.ts";
import { Problems, useAttempt } from "../../components/problems.tsx";
import { activeRules, changeCampaign } from "../../state/campaign.ts";

/** The options that bear on the books in use. */
export function Switches(): VNode {
  const { campaign, options, name } = activeRules.value;
  const [problems, attempt] = useAttempt();
  const keys = (Object.keys(OPTION_WORDINGS) as (keyof Options)[]).filter((key) =>
    campaign.books.includes(OPTION_WORDINGS[key].book),
  );
  if (keys.length === 0) return <p class="empty">{name} has no options to switch.</p>;
  return (
    <div class="columns">
      {keys.map((key) => (
        <fieldset key={key}>
          <legend>{OPTION_WORDINGS[key].label}</legend>
          {Object.entries(OPTION_WORDINGS[key].values).map(([value, words]) => (
            <label key={value} class="check-field">
              <input
                type="radio"
                name={key}
                checked={options[key] === value}
                onChange={() => attempt(() => changeCampaign((now) => withOption(now, key, value)))}
              />
              {words}
            </label>
          ))}
        </fieldset>
      ))}
      <Problems problems={problems} />
    </div>
  );
}
