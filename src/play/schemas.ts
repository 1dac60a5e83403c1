import * as v from 'valibot';

/** A whole number from `min` to `max`, both included. */
export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
