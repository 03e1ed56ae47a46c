import type { Check } from "../../core/check.ts";
import { checkChance } from "../../play/checks.ts";
import { formatChance } from "../../report/chance.ts";
import { formatNeed } from "../../report/check.ts";
import { why } from "../components/why.tsx";

export function explainCheck(check: Check): void {
  why.value = {
    title: check.label,
    text: formatChance(checkChance(check)),
    lead: `It needs ${formatNeed(check)}.`,
    reasons: check.reasons,
  };
}
