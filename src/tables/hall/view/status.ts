// What stays at the top of every screen: the step, the lives and the purse.
import type { LevelView } from '../../../levels/types.ts';
import { times } from '../../../play/lists.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../ui/widget.ts';
import type { HallUi } from './hall-ui.ts';
import { candle, debtBar, type Lamp, lamps, money } from './pictures.ts';
import { livesIn, standing } from './words.ts';

function lampsOf({ steps, step, past, phase }: LevelView): Lamp[] {
  return steps.map((_title, index) => {
    const visit = past.findLast((each) => each.step === index && !each.isDouble);
    if (index === step && phase !== 'settling' && phase !== 'ending') return 'now';
    return !visit ? 'ahead' : visit.result === 'opponent' ? 'lost' : 'won';
  });
}

function panel({ plan }: HallUi, key: string, children: readonly Child[]): Widget {
  const padding = [SPACE.xs, plan.isRoomy ? SPACE.l : SPACE.s + 1] as const;
  const minHeight = plan.headHeight;
  return column({ key, skin: SKIN.glass, flex: 1, minHeight, padding, gap: 2, justify: 'center' }, children);
}

export function stepPanel(hall: HallUi): Widget {
  const { view, plan } = hall;
  const { steps, step, phase } = view;
  const title = phase === 'opening' || phase === 'ending' ? view.title : (steps[step] ?? '');
  const size = plan.isRoomy ? 20 : title.length > 16 ? 12 : 14;
  return panel(hall, 'step', [
    text(title, { ...TYPE.label, size, color: COLOR.gold }, { semantics: { role: 'title' } }),
    {
      art: lamps(lampsOf(view)),
      height: plan.isRoomy ? 22 : 16,
      semantics: { role: 'img', label: `Step ${step + 1} of ${steps.length}` },
    },
  ]);
}

export function pursePanel(hall: HallUi): Widget {
  const { view, plan } = hall;
  const { lives, mostLives, purse, debt } = view;
  const isShort = purse < debt;
  const size = plan.isRoomy ? 22 : purse > 999 ? 13 : 16;
  const note = { ...TYPE.small, size: plan.isRoomy ? 14 : 12 };
  const label = `Purse: ${purse}.${debt ? ` You owe ${debt}: ${standing(purse, debt)}.` : ''}`;
  const owing = plan.panelWidth > 250 && debt < 1000 && !(plan.isStacked && hall.ui.shape.tight);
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
        text(standing(purse, debt), { ...note, color: isShort ? COLOR.red : COLOR.green }),
        owing && text(`IOU ${debt}`, note),
      ]),
  ]);
}
