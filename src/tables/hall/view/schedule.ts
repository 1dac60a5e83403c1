// The page behind the lamps: what each step has paid, or can pay.
import type { LevelStep, Stop } from '../../../levels/level.ts';
import { sum } from '../../../play/lists.ts';
import { list, page } from '../../../ui/kit.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../ui/theme.ts';
import { column, type OpenPage, row, text, type Widget } from '../../../ui/widget.ts';
import { type HallUi, pageOpener } from './hall-ui.ts';
import { stakesLeft, stakesOf, stopsLeft } from './outlook.ts';
import { range, signed, standing } from './words.ts';

export const SCHEDULE_TITLE = 'What Lies Ahead';

function stepRow({ view }: HallUi, { title, mustWin }: LevelStep, index: number, left: readonly Stop[]): Widget {
  const visits = view.past.filter(({ step }) => step === index);
  const isLost = visits.findLast(({ isDouble }) => !isDouble)?.result === 'opponent';
  const [outcome, color] =
    left.length > 0
      ? [range(stakesOf(left)), COLOR.gold]
      : isLost
        ? ['Lost', COLOR.red]
        : [visits.length > 0 ? signed(sum(visits.map(({ paid }) => paid))) : '–', COLOR.muted];
  const note = mustWin && left.length > 0 && 'must be won';
  const semantics = { role: 'img', label: `${title}${note ? `, which ${note}` : ''}: ${outcome}` } as const;
  const skin = index === view.step ? washOf(COLOR.gold, SPACE.s) : undefined;
  return row({ skin, padding: [SPACE.xs, SPACE.s], gap: SPACE.s, align: 'center', semantics }, [
    column({ flex: 1 }, [
      text(title, { ...TYPE.body, color: left.length > 0 ? COLOR.ink : COLOR.muted }),
      note && text(note, TYPE.small),
    ]),
    text(outcome, { ...TYPE.body, color }),
  ]);
}

function reckoning({ level, view }: HallUi): string {
  const { purse, debt } = view;
  const left = stakesLeft(level, view);
  const now = `You have ${purse}${debt ? `: ${standing(purse, debt)}` : ''}.`;
  return left.most > 0 ? `${now} Winning every match from here pays ${range(left)}, before doubles.` : now;
}

export function schedulePage(hall: HallUi): OpenPage {
  const { level, view, ui } = hall;
  const onDismiss = pageOpener(hall, undefined);
  const left = stopsLeft(level, view);
  const rows = level.steps.map((step, index) => stepRow(hall, step, index, left[index] ?? []));
  const content = list('Steps', [text(reckoning(hall), TYPE.body), column({}, rows)]);
  return { onDismiss, dialog: page(ui.shape, SCHEDULE_TITLE, { label: 'Close', onPress: onDismiss }, content) };
}
