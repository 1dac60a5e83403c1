import { centred } from '../../../../ui/kit.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { FIGHT, RESOURCES } from '../../content/numbers.ts';
import { nameOf, signed } from '../../rules/describe.ts';
import type { FightView } from '../../rules/view-types.ts';
import { counted } from '../entries.ts';
import { bar, pips, small } from '../pictures.ts';
import { pageOpener, type RogueUi } from '../rogue-ui.ts';

/** The hand, the Tempo, and what happens after the last hand. */
export function handCounter(
  { roomy, plan, shape }: RogueUi,
  { hand, handsLeft, tempo, rake, enemyHp, end }: FightView,
  props: Widget,
): Widget {
  const stakes =
    rake === null
      ? `${counted(handsLeft, 'hand')} left to knock it out`
      : `Win by hand ${FIGHT.maxHands}, or ${plan === 'beside' || (shape.tight && !roomy) ? 'pay' : 'the Rake takes'} ${rake} HP`;
  const urgent = handsLeft <= 2 && enemyHp > 0 && !end;
  return column({ key: 'counter', skin: SKIN.glass, padding: [0, SPACE.xs], justify: 'center', ...props }, [
    row({ gap: SPACE.s, align: 'center', justify: 'center' }, [
      text(
        `Hand ${hand}/${FIGHT.maxHands}`,
        { ...TYPE.label, size: roomy ? 18 : 14, color: COLOR.gold },
        { semantics: { role: 'title' } },
      ),
      text(`Tempo ${tempo}`, small(COLOR.ink, roomy ? 14 : 12)),
      pips(tempo, RESOURCES.tempo.cap, COLOR.gold, roomy ? 12 : 9),
    ]),
    text(
      end ? 'The fight is over' : enemyHp > 0 ? stakes : `It falls after hand ${FIGHT.minHands}`,
      centred(small(urgent ? COLOR.red : COLOR.muted, roomy ? 13.5 : 12)),
    ),
  ]);
}

/** The Odds are solid and the modifiers hatched. */
export function edgeMeter(rogue: RogueUi, { odds, edge, modifiers, pot }: FightView, props: Widget): Widget {
  const { roomy } = rogue;
  const size = roomy ? 22 : 17;
  const sources = modifiers.map(({ cause, amount }) => `${nameOf(cause)} ${signed(amount)}`);
  const change = edge === odds ? '' : `, ${sources.length === 1 && roomy ? sources[0] : `${signed(edge - odds)} Edge`}`;
  const stretches = [
    { to: Math.min(odds, edge) / 100, hue: COLOR.gold },
    { to: Math.max(odds, edge) / 100, hue: edge > odds ? COLOR.green : COLOR.red, hatched: true },
  ];
  const control = {
    label: `Edge ${edge}. Odds ${odds}%${change}. Pot ${pot}`,
    tooltip: text(
      `Odds are your exact chance against any hand. Edge is the Odds${sources.length > 0 ? ` with ${sources.join(', ')}` : ' plus any modifiers'}. A win deals the Pot and Edge percent more.`,
      small(COLOR.ink, 13.5),
    ),
    onPress: pageOpener(rogue, 'ladder'),
  };
  return row(
    { key: 'edge', control, skin: SKIN.glass, padding: [0, SPACE.m], gap: SPACE.m, align: 'center', ...props },
    [
      text(`Edge ${edge}`, { ...TYPE.heading, size, color: COLOR.gold }),
      column({ flex: 1, gap: 2 }, [
        { height: roomy ? 12 : 9, art: bar(stretches) },
        text(`Odds ${odds}%${change}`, centred(small(COLOR.muted, roomy ? 13.5 : 12))),
      ]),
      text(`Pot ${pot}`, { ...TYPE.heading, size }),
    ],
  );
}
