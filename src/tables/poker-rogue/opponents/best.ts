/** The first of the options with the highest worth. */
export function best<T>(options: readonly T[], worthOf: (option: T) => number): T {
  const scored = options.map((option) => ({ option, worth: worthOf(option) }));
  return scored.reduce((leader, each) => (each.worth > leader.worth ? each : leader)).option;
}
