import { useEffect, useState } from "preact/hooks";

/**
 * How many items of a long list to draw: `first`, enough to fill a phone's screen, and then all of
 * them a frame later. A tap then never waits for what lies below the fold.
 */
export function useStaged(first: number): number {
  const [drawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return drawn ? Number.POSITIVE_INFINITY : first;
}
