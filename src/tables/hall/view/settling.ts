import type { Door, LevelView } from '../../../levels/types.ts';
import type { Result } from '../../../play/rules.ts';
import { radiance } from '../../../ui/art.ts';
import { centred } from '../../../ui/kit.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../ui/widget.ts';
import { action, type HallUi, moving, type Parts } from './hall-ui.ts';
import { stakesLeft } from './outlook.ts';
import { readingPanel } from './panel.ts';
import { livesIn, range, resultWords, signed, standing } from './words.ts';

type Played = LevelView['past'][number];

const HUES: Readonly<Record<Result, string>> = { player: COLOR.gold, opponent: COLOR.red, draw: COLOR.blue };

function headline({ result, isDouble, paid, door }: Played, lives: number): string {
  if (result === 'draw') return 'A Draw';
  if (isDouble) return result === 'player' ? `Doubled to ${door.stake}` : `Nothing ${signed(paid)}`;
  if (result === 'opponent') return lives > 0 ? 'A Candle Goes Out' : 'The Last Candle';
  return `You Win${paid ? ` ${signed(paid)}` : ''}`;
}

function debtWords({ level, view }: HallUi): string {
  const { purse, debt } = view;
  const left = stakesLeft(level, view);
  return purse < debt && left.most > 0
    ? `${standing(purse, debt)}, with ${range(left)} still to play for.`
    : `Against the ${debt} that you owe: ${standing(purse, debt)}.`;
}

function verdict(hall: HallUi, visit: Played): Widget {
  const { view, plan } = hall;
  const { lives, debt, mustWin } = view;
  const [color, size] = [HUES[visit.result], plan.textSize];
  const hasLostLife = visit.result === 'opponent' && !visit.isDouble;
  const isAgain = mustWin && lives > 0 && visit.result !== 'player' && !visit.isDouble;
  const left = hasLostLife || !debt ? `You have ${livesIn(lives)} left.` : debtWords(hall);
  return readingPanel(hall, 'Result', color, [
    column({ art: radiance(color), padding: [SPACE.xs, 0] }, [
      text(headline(visit, lives), centred({ ...TYPE.banner, size: size * 1.8, color }), {
        semantics: { role: 'heading' },
      }),
    ]),
    text(resultWords(visit, visit.door), centred({ ...TYPE.body, size })),
    text(`${left}${isAgain ? ' This one must be won.' : ''}`, centred({ ...TYPE.detail, size })),
  ]);
}

/** The harder rule, and the purse after each way that the double can go. */
function offer(hall: HallUi, { stake, terms }: Door): Widget {
  const { view, plan } = hall;
  const [risked, size] = [stake / 2, plan.textSize];
  const outcome = (name: string, change: number, color: string, note: string): Widget =>
    column({ flex: 1, skin: washOf(color), padding: [2, SPACE.xs], justify: 'center' }, [
      text(`${name} ${signed(change)}`, centred({ ...TYPE.label, size: size + 1, color })),
      text(note, centred({ ...TYPE.small, size: Math.max(12, size - 2), color: COLOR.ink })),
    ]);
  const won = view.purse + risked;
  return readingPanel(hall, 'Double or nothing', COLOR.gold, [
    text('Double or Nothing?', centred({ ...TYPE.heading, size: size + 3, color: COLOR.gold }), {
      semantics: { role: 'heading' },
    }),
    !!terms && text(terms, centred({ ...TYPE.body, size })),
    row({ gap: SPACE.s }, [
      outcome('Win', risked, COLOR.green, view.debt ? `Then ${standing(won, view.debt)}` : `Then ${won} in all`),
      outcome('Lose', -risked, COLOR.red, 'No life is lost'),
    ]),
  ]);
}

/** `isHeard` once the count is over and the last caption is on show. */
export function settlingParts(hall: HallUi, visit: Played, isHeard: boolean): Parts {
  const { double } = hall.view;
  const goOn = { ...moving(hall, { type: 'goOn' }), hotkey: 'C' };
  if (!double || !isHeard)
    return { first: verdict(hall, visit), second: action(hall, { ...goOn, label: 'Go On', tone: 'primary' }) };
  const risk = { ...moving(hall, { type: 'double' }), hotkey: 'D', needsFreshPress: true };
  return {
    first: offer(hall, double),
    second: row({ gap: hall.plan.gap, wrap: true }, [
      action(hall, { ...goOn, label: `Keep ${double.stake / 2}`, tone: 'primary', needsFreshPress: true }),
      action(hall, { ...risk, label: `Double to ${double.stake}`, tone: 'danger' }),
    ]),
  };
}
