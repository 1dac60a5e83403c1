export function wholeNumber(option: string, typed: string, min: number, max?: number): number {
  const number = Number(typed);
  if (/^\d+$/.test(typed) && number >= min && number <= (max ?? Number.MAX_SAFE_INTEGER)) return number;
  throw new Error(`--${option} must be a whole number from ${min} ${max ? `to ${max}` : 'up'}, not "${typed}".`);
}
