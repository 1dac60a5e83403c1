import type { UnlockId } from './ids.ts';

/** What a new profile lacks, with its price in Markers. Everything else is there from the first run. */
export const UNLOCK_PRICES: Readonly<Partial<Record<UnlockId, number>>> = {
  'railbird-ghost': 10,
  'silent-monk': 10,
  'rattlesnake-kid': 10,
  forgery: 25,
  'stone-bluff': 25,
  'dead-read': 25,
  shakedown: 10,
  insurance: 25,
  'war-drum': 10,
  anvil: 20,
  'third-hand': 20,
  'iron-corset': 10,
  'crimson-cup': 20,
  'martyrs-crown': 20,
  'marked-deck': 20,
  'suit-dye': 20,
  'twin-locket': 20,
  'matador-cape': 20,
  'phoenix-feather': 20,
  trophy: 20,
  'merry-widow': 10,
  'plague-doctor': 10,
  'drowned-sailor': 10,
  'inside-job': 25,
  'tear-up': 25,
  'leech-jar': 20,
  'sticky-fingers': 20,
  'dye-vat': 20,
  milestone: 20,
  guillotine: 20,
  'paper-crown': 20,
  'dowsing-rod': 20,
  'golden-goose': 20,
  'cigarette-case': 20,
  parrot: 20,
  brawler: 50,
  tactician: 50,
  cutthroat: 50,
  cardsharp: 50,
  mourner: 50,
};

export const LOCKED_IDS = Object.keys(UNLOCK_PRICES) as readonly UnlockId[];

export function isAvailable(id: UnlockId, unlocked: readonly UnlockId[]): boolean {
  return UNLOCK_PRICES[id] === undefined || unlocked.includes(id);
}
