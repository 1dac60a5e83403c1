/** Each relic's picture by its name: for PokerRogue, and for a level that has a relic on sale. */
export { default as RELIC_ICONS } from 'icons-named-in:./poker-rogue/content/relics';
