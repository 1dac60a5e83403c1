import type { AssetContainer } from '@babylonjs/core/pure.js';
import { requireNode } from '../../../../stage/gltf.ts';
import { type Card, rankOf, suitOf } from '../../poker/cards.ts';
import type { FightView } from '../../rules/view-types.ts';
import { cardsOf } from '../fight/rows.ts';

function printsOf(card: Card | undefined): string[] {
  if (!card) return ['back'];
  return [`suit ${suitOf(card)}`, `${/[hd]$/.test(card) ? 'red' : 'black'} ${rankOf(card)}`];
}

/** Prints the hand on the fight's still life. */
export function dealOnto(model: AssetContainer, fight: FightView): void {
  requireNode(model, 'Prints').setEnabled(false);
  for (const [row, cards] of Object.entries(cardsOf(fight))) {
    for (const [index, card] of cards.entries()) {
      const place = requireNode(model, `${row} ${index}`);
      for (const print of place.getChildren()) print.dispose();
      for (const print of printsOf(card)) requireNode(model, `${print} print`).clone(print, place);
    }
  }
}
