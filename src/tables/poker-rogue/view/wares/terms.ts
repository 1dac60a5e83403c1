import { lineHeightOf, wrap } from '../../../../ui/text.ts';
import { COLOR } from '../../../../ui/theme.ts';
import { text, type Widget } from '../../../../ui/widget.ts';
import { STATUSES } from '../../content/statuses.ts';
import { small } from '../pictures.ts';

const STATUS_TERMS = Object.values(STATUSES).map(
  ({ name, text: rules }) => [new RegExp(`\\b${name}`), `${name}: ${rules}`] as const,
);

/** The game's own words, the least guessable first. */
const TERMS: readonly (readonly [used: RegExp, meaning: string])[] = [
  [/\b(that|it|lower|cards) plays?\b/, 'Your card plays when it is one of your best five.'],
  [/\b(strong|weak)\b/, 'Strong: a pair or better of its own on the flop.'],
  ...STATUS_TERMS,
  [/\bRake\b/, 'The Rake: HP lost if an enemy outlasts the last hand.'],
  [/\bcredit\b/, 'On credit: after an early knock-out, wins pay gold.'],
  [/\bTempo\b/, 'Tempo builds while you do not DODGE, and raises a STRIKE.'],
  [/\bEdge\b/, 'Edge starts as your Odds. Edge 50 makes a win x1.5.'],
  [/\bhole\b/, 'Hole cards are the two dealt from your deck.'],
  [/\bflop\b/, 'The flop is the first three shared cards.'],
  [/\b(Mult|Pot)\b/, 'A win deals Pot x Mult. Mult starts at 1.'],
  [/\bFocus\b/, 'GUARD and DODGE earn Focus.'],
  [/\bGrit\b/, 'A STRIKE or a lost showdown earns Grit.'],
];

/** What the terms in `rules` mean: as many as fit in the room that is left. */
export function termsIn(rules: string, size: number, room: { width: number; height: number }): Widget | false {
  const style = small(COLOR.muted, size);
  const fits = (words: string): boolean =>
    wrap(words, style, room.width).lines.length * lineHeightOf(style) <= room.height;
  let shown = '';
  for (const [used, meaning] of TERMS) {
    const longer = `${shown}\n${meaning}`.trim();
    if (used.test(rules) && fits(longer)) shown = longer;
  }
  return !!shown && text(shown, style);
}
