/** The keys that both duels have, for How to Play. One friend cannot start a new match alone. */
export function sharedKeys(isFriendly: boolean): string {
  return `${isFriendly ? '' : 'N starts a new match, '}M opens the menu, and Space hurries a pause.`;
}
