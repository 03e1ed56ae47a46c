import { useEffect, useState } from "preact/hooks";

/** A value, one frame late: what is drawn from it never holds up the answer to a tap. */
export function useAfterPaint<T>(value: T): T | undefined {
  const [late, setLate] = useState<T>();
  useEffect(() => setLate(value), [value]);
  return late;
}
