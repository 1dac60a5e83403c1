import { centred, hint } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { FOES } from '../../content/foes.ts';
import type { FightView } from '../../rules/view-types.ts';
import { restedBefore, sinceEntering } from '../log.ts';
import { NODE_HUES, plate, small, VIOLET } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { armedOf } from './skills.ts';

/** Takes the buttons' place during the first deal, to say who has sat down. */
export function entrancePanel(rogue: RogueUi, { enemy, rank }: FightView, props: Widget): Widget {
  const { roomy } = rogue;
  const foe = FOES[enemy];
  const hue = NODE_HUES[rank];
  const { events } = rogue.viewState;
  const rested = restedBefore(events, events.length - sinceEntering(events).length);
  const subtitle = { fight: '', elite: 'Elite', boss: `Boss${rested > 0 ? ` · You rest first: +${rested} HP` : ''}` }[
    rank
  ];
  const panel: Widget = { key: 'entrance', skin: glassOf(hue, 0.8), motion: { enter: 'rise' }, ...props };
  return row({ ...panel, padding: [0, SPACE.m], gap: SPACE.m, align: 'center' }, [
    plate(foe, hue, 66, 82),
    column({ flex: 1, gap: 2 }, [
      !!subtitle && text(subtitle, centred(small(hue, roomy ? 14 : 12))),
      text(foe.name, centred({ ...TYPE.title, size: roomy ? 24 : 18, spacing: 0.5 })),
      text(foe.text, centred(small(COLOR.ink, roomy ? 15 : 13))),
    ]),
  ]);
}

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

/** What changes this hand's rules: a trick, or a boss's rule. */
export function ruleBanner(rogue: RogueUi, { trick, rank, enemy, onCredit, banked }: FightView): Child {
  if (onCredit) return banner(rogue, 'On credit: your damage is paid in gold, and its damage is real.', COLOR.gold);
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
    !fight.onCredit &&
    hintsFor(gestures)[fight.hand - 1];
  return !!words && ui.notices.length === 0 && hint(words);
}
