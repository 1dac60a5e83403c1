/** Said wherever the solver's values are shown. */
export const ASSUMPTION = 'Win chances assume a fair, perfect opponent.';

/** Never rounds to a certainty that is not one. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return '<1%';
  return whole === 100 && chance < 1 - 1e-9 ? '>99%' : `${whole}%`;
}

/** A difference in win chance. */
export function points(cost: number): string {
  return cost < 0.0005 ? 'under 0.1 points' : `${(cost * 100).toFixed(1)} points`;
}
