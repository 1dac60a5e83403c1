// The package's entry. Nothing reached from here may import Babylon or use the DOM.
export { type ChamberPosition, chamberWinChance } from './package/chamber-win-chance.ts';
export { type SimulateOptions, type SimulateResult, simulate } from './package/simulate.ts';
export type { Tally } from './play/simulate.ts';
export type { RogueMeasures } from './tables/poker-rogue/measures.ts';
export type { Equity } from './tables/poker-rogue/poker/equity.ts';
export { pokerEquity, pokerShowdown } from './tables/poker-rogue/poker/poker.ts';
