import type { infer as Infer } from "zod/mini";
import type { Path, Problem } from "../core/problem.ts";
import { asMeant } from "./as-meant.ts";
import { HOUSE_RULES_FILE_SCHEMA } from "./schema.ts";
import { checkShape } from "./shape.ts";

type Fields = Infer<typeof HOUSE_RULES_FILE_SCHEMA>;

/** The sound fields of a file, and the faults of the rest, so that one run can find every mistake. */
export function readFields(written: unknown): { fields: Fields; problems: Problem[] } {
  const data = asMeant(HOUSE_RULES_FILE_SCHEMA, written);
  let result = checkShape(HOUSE_RULES_FILE_SCHEMA, data);
  const problems = "problems" in result ? result.problems : [];
  while ("problems" in result) {
    const removed = result.problems.filter(({ path = [] }) => remove(data, path));
    result = removed.length > 0 ? checkShape(HOUSE_RULES_FILE_SCHEMA, data) : { data: {} };
  }
  return { fields: result.data, problems };
}

/** Takes out the field at a path. A list goes whole, and so does whatever lacks a field. */
function remove(data: unknown, [step, ...rest]: Path): boolean {
  const fields = data as Record<string, unknown> | null;
  if (typeof step !== "string" || !fields || !Object.hasOwn(fields, step)) return false;
  return remove(fields[step], rest) || delete fields[step];
}
