import { centred, hint } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { COLOR, glassOf, RADIUS, SPACE } from '../../../../ui/theme.ts';
import { type Child, column, text, type Widget } from '../../../../ui/widget.ts';
import { FOES } from '../../content/foes.ts';
import type { FightView } from '../../rules/view-types.ts';
import { small, VIOLET } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { armedOf } from './armed.ts';

/** For a newcomer's first hands, one each. */
const hintsFor = ({ press, read }: ReturnType<typeof gesturesFor>): string[] => [
  'High Odds? STRIKE. Low Odds? GUARD or DODGE.',
  `${press} a skill to see its previews. ${read} one to read it.`,
  'The enemy always does what it shows.',
];

function banner({ roomy }: RogueUi, words: string, hue: string): Widget {
  const skin = { ...glassOf(hue, 0.7), radius: RADIUS.control };
  return column({ key: words, skin, padding: [roomy ? SPACE.s : 3, SPACE.m], motion: { enter: 'rise' } }, [
    text(words, centred(small(COLOR.ink, roomy ? 15 : 12))),
  ]);
}

/** What bends this hand: a trick, or a boss's rule. */
export function ruleBanner(rogue: RogueUi, { trick, rank, enemy, bonus, banked }: FightView): Child {
  if (bonus) return banner(rogue, 'Broken! It can do no harm, and a win pays the Pot in gold.', COLOR.gold);
  const rules = [
    trick ? `Trick: ${trick}` : rank === 'boss' && FOES[enemy].text,
    banked && `Time is stopped after your ${banked.toUpperCase()}.`,
  ].filter(Boolean);
  return rules.length > 0 && banner(rogue, rules.join(' '), VIOLET);
}

/** What to do with the skill in hand, or else a hint. */
export function advice(rogue: RogueUi, fight: FightView): Child {
  const { ui, viewState, view } = rogue;
  const gestures = gesturesFor(rogue.shape);
  const armed = armedOf(rogue, fight);
  if (armed)
    return banner(rogue, `${armed.text} ${gestures.press} a ${armed.picks ? 'lit card' : 'gold button'}.`, COLOR.gold);
  const words =
    ui.isNewcomer &&
    viewState.tags.includes('choosing') &&
    view.path.length === 1 &&
    !fight.bonus &&
    hintsFor(gestures)[fight.hand - 1];
  return !!words && ui.notices.length === 0 && hint(words);
}
