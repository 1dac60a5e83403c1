// What stays at the top of every screen: the step, the lives and the purse.
import type { LevelView } from '../../../levels/types.ts';
import { times } from '../../../play/lists.ts';
import { glyph } from '../../../ui/art.ts';
import { widthOf } from '../../../ui/text.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { shortened } from './fitting.ts';
import { type HallUi, pageOpener } from './hall-ui.ts';
import { candle, debtBar, type Lamp, lamps, money } from './pictures.ts';
import { SCHEDULE_TITLE } from './schedule.ts';
import { livesIn, standing } from './words.ts';

const OPENS_DOWN = 'M56 190 116 130 256 270 396 130 456 190 256 390Z';

function lampsOf({ steps, step, past, phase }: LevelView): Lamp[] {
  return steps.map((_title, index) => {
    const visit = past.findLast((each) => each.step === index && !each.isDouble);
    if (index === step && phase !== 'settling' && phase !== 'ending') return 'now';
    return !visit ? 'ahead' : visit.result === 'opponent' ? 'lost' : 'won';
  });
}

const paddingFor = ({ plan }: HallUi): number => (plan.isRoomy ? SPACE.l : SPACE.s + 1);

/** The width within the narrower of the two panels. */
function roomIn(hall: HallUi): number {
  const { panelWidth, gap, isStacked } = hall.plan;
  return (panelWidth - hall.ui.shape.touch - 2 * gap) / (isStacked ? 2 : 1) - 2 * paddingFor(hall);
}

function panel(hall: HallUi, key: string, children: readonly Child[]): Widget {
  const [padding, minHeight] = [[SPACE.xs, paddingFor(hall)] as const, hall.plan.headHeight];
  return column({ key, skin: SKIN.glass, flex: 1, minHeight, padding, gap: 2, justify: 'center' }, children);
}

export function stepPanel(hall: HallUi): Widget {
  const { view, plan } = hall;
  const { steps, step, phase } = view;
  const title = phase === 'opening' || phase === 'ending' ? view.title : (steps[step] ?? '');
  const style = { ...TYPE.label, size: (plan.isRoomy ? 20 : 14) * (title.length > 16 ? 6 / 7 : 1), color: COLOR.gold };
  const label = `${SCHEDULE_TITLE}. Step ${step + 1} of ${steps.length}`;
  const control = phase === 'ending' ? undefined : { label, hotkey: 'A', onPress: pageOpener(hall, 'schedule') };
  const face = panel(hall, 'step', [
    text(shortened(title, style, roomIn(hall), 2), style, {
      key: title,
      motion: { enter: 'pop' },
      semantics: { role: 'none' },
    }),
    { art: lamps(lampsOf(view)), height: plan.isRoomy ? 22 : 16 },
    !!control && picture(glyph(OPENS_DOWN, COLOR.muted), 10, 10, { pin: { top: SPACE.m, right: SPACE.m } }),
  ]);
  // A screen reader is given only the label of a control, so the page's title stands outside it.
  const spoken = text(title, style, { opacity: 0, pin: { top: 0, left: 0 }, semantics: { role: 'title' } });
  return row({ flex: 1 }, [spoken, { ...face, control }]);
}

export function pursePanel(hall: HallUi): Widget {
  const { view, plan } = hall;
  const { lives, mostLives, purse, debt } = view;
  const isShort = purse < debt;
  const size = plan.isRoomy ? 22 : purse > 9999 || (purse > 999 && mostLives > 3) ? 13 : 16;
  const note = { ...TYPE.small, size: plan.isRoomy ? 14 : 12 };
  const label = `Purse: ${purse}.${debt ? ` You owe ${debt}: ${standing(purse, debt)}.` : ''}`;
  const [gapToDebt, owed] = [standing(purse, debt), `IOU ${debt}`];
  const hasRoomForDebt = widthOf(`${gapToDebt}  ${owed}`, note) <= roomIn(hall);
  return panel(hall, 'purse', [
    row({ align: 'center', justify: 'between' }, [
      { ...money(purse, size), semantics: { role: 'img', label } },
      row(
        { semantics: { role: 'img', label: `${livesIn(lives)} of ${mostLives}` } },
        times(mostLives, (index) => candle(index < lives, plan.isRoomy ? 28 : mostLives > 3 ? 18 : 22)),
      ),
    ]),
    debt > 0 && { art: debtBar(Math.min(1, purse / debt)), height: plan.isRoomy ? 6 : 4 },
    debt > 0 &&
      row({ justify: 'between', semantics: { role: 'none' } }, [
        text(gapToDebt, { ...note, color: isShort ? COLOR.red : COLOR.green }),
        hasRoomForDebt && text(owed, note),
      ]),
  ]);
}
