import type { Problem } from "../../core/problem.ts";

/** The library's advice names the command line's options in brackets: "(set --hp)", "(--rules d20)". */
const FLAG = / \((?:[a-z-]+ )?--[a-z-]+(?: \w+)?\)/g;

/** A problem's hint, a reason or a note, as the page words it. */
export function withoutFlags(text: string): string {
  return text.replace(FLAG, "");
}

export function pageProblems(problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({
    ...problem,
    message: withoutFlags(problem.message),
    ...(problem.hint && { hint: withoutFlags(problem.hint) }),
  }));
}
