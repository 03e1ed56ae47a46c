import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useAttempt } from "../../components/problems.tsx";

interface EntryProps {
  readonly label: string;
  readonly value: string;
  readonly class: string;
  readonly placeholder?: string;
  /** Called when the field is left, or at Enter. What it refuses stays, with the reason under it. */
  readonly save: (text: string) => Promise<void>;
}

/** A field of the stored campaign. */
export function Entry({ label, value, class: name, placeholder, save }: EntryProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [problems, attempt] = useAttempt();
  const [problem] = typed === undefined ? [] : problems;
  const commit = (text: string): Promise<void> =>
    attempt(async () => {
      await save(text.trim());
      setTyped((now) => (now === text ? undefined : now));
    });
  return (
    <div class={name}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        placeholder={placeholder}
        value={typed ?? value}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-note`}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
        onKeyDown={({ key }) => key === "Escape" && setTyped(undefined)}
      />
      {problem && (
        <p id={`${id}-note`} class="field-note bad" role="alert">
          {problem.message} {problem.hint} Not saved.
        </p>
      )}
    </div>
  );
}
