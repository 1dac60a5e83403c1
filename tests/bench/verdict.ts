/** A figure held against its target. A figure that could not be measured misses it. */
export interface Verdict {
  measured: number | null;
  target: string;
  met: boolean;
}

export type Target = (measured: number | null) => Verdict;

export function atMost(limit: number): Target {
  return (measured) => ({ measured, target: `at most ${limit}`, met: measured !== null && measured <= limit });
}

export function atLeast(limit: number): Target {
  return (measured) => ({ measured, target: `at least ${limit}`, met: measured !== null && measured >= limit });
}
