import shield from 'icon:bordered-shield';
import bracer from 'icon:bracer';
import sword from 'icon:broadsword';
import crackedShield from 'icon:cracked-shield';
import eyeShield from 'icon:eye-shield';
import brokenSword from 'icon:shattered-sword';
import type { Face } from '../../../ui/duel-hud.ts';
import { COLOR } from '../../../ui/theme.ts';
import { CARDS, type CardId } from '../rules/cards.ts';

export const HUE = { bluff: '#d9a2ff', insight: '#8fe6f5', will: '#ffc46b' } as const;

export interface CardFace extends Face {
  readonly effect: string;
  /** The effect in one line of the narrowest card. */
  readonly gist: string;
  /** The small print, read on hover, focus or a long press. */
  readonly detail: string;
}

/** Words built from the card's own numbers. */
function numbered(card: CardId): Pick<CardFace, 'name' | 'effect' | 'gist'> {
  const { name, role, strength, bluff } = CARDS[card];
  const does = `${role === 'attacker' ? 'Deals' : 'Blocks'} ${strength}`;
  return bluff
    ? { name, effect: `${does}, or ${bluff.exposedStrength} if exposed.`, gist: `${does} or ${bluff.exposedStrength}` }
    : { name, effect: `${does} damage.`, gist: does };
}

const { reflects } = CARDS['insight-card'];

export const CARD_FACES: Readonly<Record<CardId, CardFace>> = {
  attack: {
    ...numbered('attack'),
    icon: sword,
    hue: COLOR.red,
    detail: 'True steel. Insight cannot weaken it or turn it back.',
  },
  'bluff-attack': {
    ...numbered('bluff-attack'),
    icon: brokenSword,
    hue: '#f08fe0',
    detail: `It looks like Attack. The Insight button exposes it, and the Insight card turns ${reflects} damage back on its owner.`,
  },
  defend: {
    ...numbered('defend'),
    icon: shield,
    hue: COLOR.blue,
    detail: 'It stops any attack, and Insight cannot weaken it.',
  },
  'bluff-defend': {
    ...numbered('bluff-defend'),
    icon: crackedShield,
    hue: '#b9a0ff',
    detail: 'It looks like Defend, until the attacker’s Insight button exposes it.',
  },
  'weak-defend': {
    ...numbered('weak-defend'),
    icon: bracer,
    hue: COLOR.green,
    detail: 'It is free, hides nothing, and is enough to stop an exposed Bluff Attack.',
  },
  'insight-card': {
    name: 'Insight Card',
    icon: eyeShield,
    hue: HUE.insight,
    effect: `Reflects a bluff for ${reflects}.`,
    gist: 'Reflects a bluff',
    detail: `Against a Bluff Attack you take nothing and the attacker takes ${reflects}. It blocks none of a real one, and cannot follow the Insight button.`,
  },
};

export const kindOf = (card: CardId): 'Bluff' | 'Real' => (CARDS[card].bluff ? 'Bluff' : 'Real');
