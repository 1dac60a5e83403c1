/** What `--limit` can change. docs/server.md says what happens past each. */
export const LIMITS = {
  messageBytes: 1024,
  requestsPerSecond: 40,
  requestsPerSecondPerAddress: 400,
  gesturesPerSecond: 2,
  connections: 10_000,
  connectionsPerAddress: 100,
  duels: 100_000,
  duelsPerAddress: 200,
  movesPerMatch: 1000,
  invitationDays: 3,
  duelDays: 30,
  wrongCodes: 600,
  wrongCodesPerAddress: 10,
};

export type Limits = Readonly<typeof LIMITS>;
