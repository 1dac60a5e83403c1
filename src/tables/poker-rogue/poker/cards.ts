const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;
const SUITS = ['s', 'h', 'd', 'c'] as const;
export type Card = `${(typeof RANKS)[number]}${(typeof SUITS)[number]}`;

export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));
const CODES = new Map(DECK.map((card, code) => [card, code]));

/** Ranks count from 0, the two. */
export const RANK = { two: 0, four: 2, five: 3, seven: 5, nine: 7, jack: 9, queen: 10, king: 11, ace: 12 } as const;
export const SUIT = { spades: 0, hearts: 1, diamonds: 2, clubs: 3 } as const;

/** A card's place in `DECK`: four times its rank, plus its suit. */
export function codeOf(card: Card): number {
  return CODES.get(card) as number;
}

export function rankOf(card: Card): number {
  return codeOf(card) >> 2;
}

/** 0 to 3: spades, hearts, diamonds, clubs. */
export function suitOf(card: Card): number {
  return codeOf(card) & 3;
}

/** Undefined past either end of the ranks. */
export function cardOf(rank: number, suit: number): Card | undefined {
  return DECK[rank * SUITS.length + suit];
}

export const isFace = (card: Card): boolean => rankOf(card) >= RANK.jack && rankOf(card) <= RANK.king;
export const isRed = (card: Card): boolean => suitOf(card) === SUIT.hearts || suitOf(card) === SUIT.diamonds;
export const inDeckOrder = (cards: readonly Card[]): Card[] => cards.toSorted((a, b) => codeOf(a) - codeOf(b));

/** Reads cards written as 'AsKd7h', in either letter case, with or without spaces or commas, and 10 for T. */
export function parseCards(text: string, name: string, counts: readonly number[]): Card[] {
  if (typeof text !== 'string') throw new TypeError(`${name} must be text such as "AsKd", not ${typeof text}.`);
  const cards = (text.match(/(?:10|[^\s,])[^\s,]?/g) ?? []).map((written) => {
    const card = DECK.find((each) => each.toLowerCase() === written.toLowerCase().replace('10', 't'));
    if (card) return card;
    throw new Error(
      `${name}: "${written}" is not a card. Write a rank (2-9, T, J, Q, K, A), then a suit (s, h, d, c).`,
    );
  });
  if (!counts.includes(cards.length)) {
    throw new Error(`${name} must hold ${counts.join(' or ')} cards, not ${cards.length}.`);
  }
  return cards;
}

export function repeatedCard(cards: readonly Card[]): Card | undefined {
  return cards.find((card, index) => cards.indexOf(card) !== index);
}
