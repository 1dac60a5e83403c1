export const CARD_IDS = ['attack', 'bluff-attack', 'defend', 'bluff-defend', 'weak-defend', 'insight-card'] as const;
export type CardId = (typeof CARD_IDS)[number];
export type Role = 'attacker' | 'defender';

export interface Card {
  readonly name: string;
  readonly role: Role;
  /** In Will. */
  readonly cost: number;
  /** The damage that a defence stops. What an attack deals is up to the rule set. */
  readonly blocks?: number;
  /** A bluff passes for another card until Insight reveals it, and is weaker once the button has. */
  readonly bluff?: { readonly disguise: CardId };
  /** Reveals the attack. If that was a bluff, the attacker takes this damage and the defender none. */
  readonly reflects?: number;
}

export const CARDS: Readonly<Record<CardId, Card>> = {
  attack: { name: 'Attack', role: 'attacker', cost: 3 },
  'bluff-attack': { name: 'Bluff Attack', role: 'attacker', cost: 2, bluff: { disguise: 'attack' } },
  defend: { name: 'Defend', role: 'defender', cost: 2, blocks: 2 },
  'bluff-defend': { name: 'Bluff Defend', role: 'defender', cost: 1, blocks: 2, bluff: { disguise: 'defend' } },
  'weak-defend': { name: 'Weak Defend', role: 'defender', cost: 0, blocks: 1 },
  'insight-card': { name: 'Insight', role: 'defender', cost: 2, blocks: 0, reflects: 2 },
};

export const INSIGHT_BUTTON_COST = 1;

/** The card that the other side sees. */
export function faceOf(card: CardId): CardId {
  return CARDS[card].bluff?.disguise ?? card;
}

const LOOKALIKES = new Map(CARD_IDS.map((card) => [card, CARD_IDS.filter((other) => faceOf(other) === faceOf(card))]));

/** Every card with the same face as this one, itself included. */
export function lookalikes(card: CardId): readonly CardId[] {
  return LOOKALIKES.get(card) ?? [];
}
