import type { ComponentChildren, VNode } from "preact";
import { Problems } from "../../components/problems.tsx";
import type { Answer } from "./ask.ts";
import "./odds.css";

interface AnsweredProps<T> {
  readonly answer: Answer<T>;
  readonly children: (value: T) => ComponentChildren;
}

/** An answer or its problems. While a slow one is awaited, the last is dimmed. */
export function Answered<T>({ answer, children }: AnsweredProps<T>): VNode {
  const { value, problems, waiting } = answer;
  return (
    <div class="stack answered" aria-busy={waiting}>
      {waiting && <p class="working">Counting the ways...</p>}
      <Problems problems={problems} />
      {value !== undefined && children(value)}
    </div>
  );
}
