import type { VNode } from "preact";
import type { CheckOptions, CheckRule } from "../../core/check.ts";
import { CheckField, NumberField, TextField } from "../components/fields.tsx";

type Key = keyof CheckOptions;

/** d20's checks cannot show a chance without a DC, so its field begins at a middling one. */
export const FIRST_OPTIONS: CheckOptions = { dc: 15 };

const LABELS: Readonly<Record<Key, string>> = {
  modifier: "Modifier",
  dc: "DC",
  against: "Against spell",
  spellLevel: "Spell level",
  school: "School",
  known: "Spells known",
  base: "Base percent",
  mental: "Attacks the mind",
  dodge: "Can be dodged",
};

const OPTION_KEYS = Object.keys(LABELS) as Key[];

/** The options that any of these checks reads. */
export function takenBy(checks: readonly CheckRule[]): Key[] {
  return OPTION_KEYS.filter(
    (key) => key === "modifier" || checks.some(({ takes }) => takes.includes(key)),
  );
}

/** One set of fields serves many checks, and each is given only what it reads. */
export function optionsFor(check: CheckRule, options: CheckOptions): CheckOptions {
  return Object.fromEntries(takenBy([check]).map((key) => [key, options[key]]));
}

interface Props {
  readonly keys: readonly Key[];
  readonly options: CheckOptions;
  readonly onChange: (options: CheckOptions) => void;
}

export function OptionFields({ keys, options, onChange }: Props): VNode {
  const field = (key: Key): VNode => {
    const shared = {
      label: LABELS[key],
      onChange: (value: unknown) =>
        onChange({ ...options, [key]: value === "" ? undefined : value }),
    };
    if (key === "mental" || key === "dodge")
      return <CheckField key={key} {...shared} value={options[key] ?? false} />;
    if (key === "against" || key === "school")
      return <TextField key={key} {...shared} value={options[key] ?? ""} />;
    return (
      <NumberField
        key={key}
        {...shared}
        value={options[key]}
        placeholder={key === "modifier" ? "0" : undefined}
      />
    );
  };
  return <>{keys.map(field)}</>;
}
