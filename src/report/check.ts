import type { Check } from "../core/check.ts";
import { type CheckResult, checkChance, winningFaces } from "../play/checks.ts";
import { formatChance } from "./chance.ts";

/** What the die must show: "14 or less on a d20". */
export function formatNeed(check: Check): string {
  const { automatic, sides, succeeds } = check;
  if (automatic) return automatic === "immune" ? "no roll, being immune" : "no roll, as it fails";
  const faces = winningFaces(check);
  if (faces.length === 0) return `a roll that no d${sides} can make`;
  if (faces.length === sides) return `any roll of a d${sides}`;
  if (faces.length === 1) return `${faces[0]} on a d${sides}`;
  const bound = succeeds === "at-most" ? `${faces.at(-1)} or less` : `${faces[0]} or more`;
  return `${bound} on a d${sides}`;
}

/** "Open doors needs 14 or less on a d20 (70%)." */
export function formatCheck(check: Check): string {
  return `${check.label} needs ${formatNeed(check)} (${formatChance(checkChance(check))}).`;
}

/** "Rolled 9: success." */
export function formatOutcome({ check, roll, success }: CheckResult): string {
  const verdict = check.automatic === "immune" ? "immune" : success ? "success" : "failure";
  return roll === null ? `No roll: ${verdict}.` : `Rolled ${roll}: ${verdict}.`;
}
