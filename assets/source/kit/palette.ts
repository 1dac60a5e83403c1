/** Surface colours, as they look under white light. */
export const PALETTE = {
  brass: 0xe2b868,
  steel: 0xa4b6d2,
  mahogany: 0x57291a,
  walnut: 0x4a3022,
  oxblood: 0x541a1c,
  felt: 0x1a7358,
  velvet: 0x27407c,
  porcelain: 0xebe6e2,
  coat: 0x161a28,
  crimson: 0xd01f34,
  flame: 0xffc274,
} as const;
