import chalice from 'icon:chalice-drops';
import mask from 'icon:domino-mask';
import shield from 'icon:rosa-shield';
import eye from 'icon:semi-closed-eye';
import top from 'icon:spinning-top';
import stack from 'icon:stack';
import { at } from '../../../play/lists.ts';
import type { Face } from '../../../ui/duel-hud.ts';
import { COLOR } from '../../../ui/theme.ts';
import type { RuleSet } from '../rules/rule-sets.ts';
import type { CardId } from '../rules/types.ts';

export const CATEGORY_COLOR = { Utility: COLOR.blue, Defense: COLOR.green, Risk: COLOR.gold } as const;

export interface CardFace extends Face {
  readonly category: keyof typeof CATEGORY_COLOR;
  text(rules: RuleSet): string;
  /** The small print, read on hover, focus or a long press. */
  detail(rules: RuleSet): string;
}

export const theRounds = (count: number): string =>
  at(['the live round', 'both live rounds', 'all live rounds'], count - 1);
const rounds = ({ liveRounds }: RuleSet): string => theRounds(liveRounds);

export const CARD_FACES: Readonly<Record<CardId, CardFace>> = {
  'read-tell': {
    name: 'Read Tell',
    category: 'Utility',
    icon: eye,
    hue: COLOR.blue,
    text: () => 'See if the next chamber is live or blank.',
    detail: () => 'Only you see the answer, and it holds for this shot alone.',
  },
  'steel-nerve': {
    name: 'Steel Nerve',
    category: 'Defense',
    icon: shield,
    hue: COLOR.green,
    text: ({ guardAbsorbsWager }) =>
      `Guard against the next live round${guardAbsorbsWager ? ' or wager' : ' to hit you'}.`,
    detail: ({ guardAbsorbsWager }) =>
      `A guard lasts until it blocks, through any reload, and does not stack. It ${guardAbsorbsWager ? 'also absorbs' : 'does not stop'} a wagered blank.`,
  },
  'wild-spin': {
    name: 'Wild Spin',
    category: 'Risk',
    icon: top,
    hue: '#f0a95c',
    text: (rules) => `Spin the drum and scatter ${rounds(rules)}.`,
    detail: (rules) =>
      `The drum stops on a random chamber, with ${rounds(rules)} placed anew. All that was known is lost.`,
  },
  'stack-odds': {
    name: 'Stack Odds',
    category: 'Risk',
    icon: stack,
    hue: COLOR.gold,
    text: (rules) => `Push ${rounds(rules)} one slot forward.`,
    detail: () =>
      'A fired round stays in its slot, so straight after a live shot this makes the next chamber live, unless the drum was reloaded.',
  },
  'blood-wager': {
    name: 'Blood Wager',
    category: 'Risk',
    icon: chalice,
    hue: COLOR.red,
    text: ({ guardAbsorbsWager }) =>
      guardAbsorbsWager ? 'A blank deals 1 damage, unless guarded.' : 'This turn, even a blank deals 1 damage.',
    detail: ({ guardAbsorbsWager }) =>
      `It hurts whoever faces the chamber, even you. A live round still deals only 1. ${guardAbsorbsWager ? 'A guard absorbs it.' : 'No guard stops a wagered blank.'}`,
  },
  'cold-read': {
    name: 'Cold Read',
    category: 'Utility',
    icon: mask,
    hue: '#a9e4f2',
    text: () => 'If the dealer is guarded, take that guard.',
    detail: () => 'The dealer’s guard is lost even if you already hold one. Against no guard, nothing happens.',
  },
};
