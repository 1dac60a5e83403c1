/** One that is on keeps its place until another matters this many times more, so that two do not take turns. */
const LOYALTY = 1.25;

/**
 * Keeps on the few that matter most. One fades out before the next takes its place and fades in.
 * It is given how much each matters, and how far fades have gone since last time, where 1 is the whole of one.
 * It gives each place's holder, with its level from 0 to 1.
 */
export type Fader<T> = (worths: ReadonlyMap<T, number>, step: number) => readonly (Held<T> | undefined)[];

export interface Held<T> {
  readonly item: T;
  readonly level: number;
}

export function createFader<T>(count: number): Fader<T> {
  let places = new Array<Held<T> | undefined>(count).fill(undefined);
  return (worths, step) => {
    const holders = new Set(places.map((held) => held?.item));
    const wanted = [...worths]
      .map(([item, worth]) => ({ item, worth: worth * (holders.has(item) ? LOYALTY : 1) }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, count)
      .map(({ item }) => item);
    const waiting = wanted.filter((item) => !holders.has(item));
    places = places.map((held) => {
      if (held && wanted.includes(held.item)) return { item: held.item, level: Math.min(1, held.level + step) };
      const left = (held?.level ?? 0) - step;
      if (held && left > 0) return { item: held.item, level: left };
      const item = waiting.shift();
      return item === undefined ? undefined : { item, level: Math.min(1, -left) };
    });
    return places;
  };
}
