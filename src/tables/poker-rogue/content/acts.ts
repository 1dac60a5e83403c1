/** Each act is played on its own cloth. A scenario with more acts goes round again. */
export const ACTS = [
  { name: 'The Front Room', cloth: '#27548f' },
  { name: 'The Back Room', cloth: '#5d2f7c' },
  { name: 'The Vault', cloth: '#7c1f2c' },
] as const;
