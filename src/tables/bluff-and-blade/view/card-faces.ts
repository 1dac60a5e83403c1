import shield from 'icon:bordered-shield';
import bracer from 'icon:bracer';
import sword from 'icon:broadsword';
import crackedShield from 'icon:cracked-shield';
import eyeShield from 'icon:eye-shield';
import brokenSword from 'icon:shattered-sword';
import type { Face } from '../../../ui/duel-hud.ts';
import { COLOR } from '../../../ui/theme.ts';
import { CARDS, type CardId } from '../rules/cards.ts';
import { type RuleSetId, strengthOf } from '../rules/rule-sets.ts';

export const HUE = { bluff: '#d9a2ff', insight: '#8fe6f5', will: '#ffc46b' } as const;

interface CardWords {
  readonly effect: string;
  /** The effect in one line of the narrowest card. */
  readonly gist: string;
  /** The small print, read on hover, focus or a long press. */
  readonly detail: string;
}

const { reflects } = CARDS['insight-card'];

const faceFor = (card: CardId, icon: Face['icon'], hue: string): Face => ({ name: CARDS[card].name, icon, hue });

export const CARD_FACES: Readonly<Record<CardId, Face>> = {
  attack: faceFor('attack', sword, COLOR.red),
  'bluff-attack': faceFor('bluff-attack', brokenSword, '#f08fe0'),
  defend: faceFor('defend', shield, COLOR.blue),
  'bluff-defend': faceFor('bluff-defend', crackedShield, '#b9a0ff'),
  'weak-defend': faceFor('weak-defend', bracer, COLOR.green),
  'insight-card': { name: 'Insight Card', icon: eyeShield, hue: HUE.insight },
};

function detailOf(rules: RuleSetId, card: CardId): string {
  const against = (attack: string, damage: number): string => {
    const through = damage - strengthOf(rules, card);
    return through > 0 ? `lets ${through} through from ${attack}` : `stops ${attack}`;
  };
  const details: Record<CardId, string> = {
    attack: 'True steel. Insight cannot weaken it or turn it back.',
    'bluff-attack': `It looks like Attack. The Insight button exposes it, and the Insight card turns ${reflects} damage back on its owner.`,
    defend: `It ${against('a full attack', strengthOf(rules, 'attack'))}, and Insight cannot weaken it.`,
    'bluff-defend': 'It looks like Defend, until the attacker’s Insight button exposes it.',
    'weak-defend': `It is free, hides nothing, and ${against('an exposed Bluff Attack', strengthOf(rules, 'bluff-attack', true))}.`,
    'insight-card': `Against a Bluff Attack you take nothing and the attacker takes ${reflects}. It blocks none of a real one, and cannot follow the Insight button.`,
  };
  return details[card];
}

/** A card's text, made from the rule set's numbers. */
export function cardWords(rules: RuleSetId, card: CardId): CardWords {
  const { role, bluff } = CARDS[card];
  const detail = detailOf(rules, card);
  if (CARDS[card].reflects) return { effect: `Reflects a bluff for ${reflects}.`, gist: 'Reflects a bluff', detail };
  const does = `${role === 'attacker' ? 'Deals' : 'Blocks'} ${strengthOf(rules, card)}`;
  const exposed = strengthOf(rules, card, true);
  return bluff
    ? { effect: `${does}, or ${exposed} if exposed.`, gist: `${does} or ${exposed}`, detail }
    : { effect: `${does} damage.`, gist: does, detail };
}

export const kindOf = (card: CardId): 'Bluff' | 'Real' => (CARDS[card].bluff ? 'Bluff' : 'Real');
