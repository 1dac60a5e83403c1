import { at } from '../play/lists.ts';
import { caveatFor, nameOf, percent, reasonFor } from '../tables/chamber-deck/view/solved/words.ts';
import { radiance } from '../ui/art.ts';
import { isCramped, verdictPanel } from '../ui/duel-verdict.ts';
import { type ButtonOptions, button, buttonRow, centred, dialog, list, page, pill } from '../ui/kit.ts';
import { linkOffer } from '../ui/link-offer.ts';
import type { Shape } from '../ui/shape.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE, washOf } from '../ui/theme.ts';
import { column, type OpenPage, row, text, type Widget } from '../ui/widget.ts';
import type { Choice, Puzzle, PuzzleTurn } from './puzzle.ts';
import {
  type Attempt,
  isFailed,
  isFinished,
  marksOf,
  SLIPS_FORGIVEN,
  type Totals,
  TURNS,
  type TurnMark,
  UNTRIED,
} from './tries.ts';
import { nextPuzzleText, slipsLeft, titleOf, trapText, worseMoves } from './words.ts';

const MARKS: Readonly<Record<TurnMark, { color: string; sign: string; name: string }>> = {
  clean: { color: COLOR.green, sign: '+', name: 'found at once' },
  slipped: { color: COLOR.gold, sign: '–', name: 'with a slip' },
  failed: { color: COLOR.red, sign: 'x', name: 'missed' },
  unreached: { color: COLOR.faint, sign: ' ', name: 'not reached' },
};

function squares(marks: readonly TurnMark[], size: number): Widget {
  const label = marks.map((mark, turn) => `Turn ${turn + 1} ${MARKS[mark].name}`).join(', ');
  const square = (mark: TurnMark): Widget => {
    const { color, sign } = MARKS[mark];
    const skin = mark === 'unreached' ? washOf(color, 4) : { ...washOf(color, 4), fill: [color, color] as const };
    return column({ skin, width: size, height: size, justify: 'center' }, [
      text(sign, centred({ ...TYPE.small, size: Math.max(12, size * 0.7), color: COLOR.night })),
    ]);
  };
  return row({ gap: size / 4, justify: 'center', semantics: { role: 'img', label } }, marks.map(square));
}

/** `made` is how many cards and targets have been found. */
export function progressTag(tried: Attempt, made: number): Widget {
  const turn = Math.floor(made / 2);
  const hasCard = made % 2 === 1;
  const color = hasCard ? COLOR.green : COLOR.gold;
  const skin = { ...glassOf(color, 0.4), radius: RADIUS.control };
  // Practice starts from empty squares, and leaves the day's own as they were.
  const [marks, standing] = isFinished(tried)
    ? [marksOf(UNTRIED, turn), 'Practice']
    : [marksOf(tried, turn), slipsLeft(SLIPS_FORGIVEN - tried.slips.length)];
  return row({ key: 'daily', skin, padding: [3, SPACE.m], gap: SPACE.m, align: 'center', alignSelf: 'center' }, [
    squares(marks, 16),
    text(`${hasCard ? 'Best card' : `Turn ${turn + 1} of ${TURNS}`} · ${standing}`, { ...TYPE.small, color }),
  ]);
}

export function slipPage(
  shape: Shape,
  words: string,
  tried: Attempt,
  isPractising: boolean,
  onDismiss: () => void,
): OpenPage {
  const hasEnded = isFailed(tried) && !isPractising;
  const content = [
    text('Not the Best', centred({ ...TYPE.title, color: COLOR.red }), { semantics: { role: 'heading' } }),
    text(words, centred(TYPE.body)),
    !isFinished(tried) && text(`${slipsLeft(SLIPS_FORGIVEN - tried.slips.length)}.`, centred(TYPE.detail)),
    hasEnded && text('That was one slip too many.', centred(TYPE.detail)),
    button(shape, { label: hasEnded ? 'Continue' : 'Look Again', tone: 'primary', move: true, onPress: onDismiss }),
  ];
  return { dialog: dialog(shape, 'Not the Best', content, 360), onDismiss };
}

export interface ResultButtons {
  readonly answer: ButtonOptions;
  readonly share: ButtonOptions;
  readonly others: readonly ButtonOptions[];
  readonly menu: Widget;
}

function totalsRow({ played, solved, streak, bestStreak }: Totals, size: number): Widget {
  const figures = { Played: played, Solved: solved, Streak: streak, Best: bestStreak };
  const entries = Object.entries(figures);
  const label = entries.map((entry) => entry.join(' ')).join(', ');
  return row(
    { justify: 'center', gap: SPACE.xl, semantics: { role: 'img', label } },
    entries.map(([name, figure]) =>
      column({}, [text(`${figure}`, centred({ ...TYPE.body, size })), text(name, centred(TYPE.small))]),
    ),
  );
}

export function resultPanel(
  shape: Shape,
  puzzle: Puzzle,
  tried: Attempt,
  totals: Totals,
  buttons: ResultButtons,
): Widget {
  const [word, color] = tried.isSolved ? ['Solved', COLOR.gold] : ['Not Today', COLOR.red];
  const small = isCramped(shape);
  const verdict = column({ art: radiance(color), gap: SPACE.s }, [
    text(word, centred({ ...TYPE.banner, size: small ? 24 : 34, color }), { semantics: { role: 'heading' } }),
    squares(marksOf(tried), small ? 22 : 30),
    totalsRow(totals, small ? 16 : 22),
    text(`${titleOf(puzzle)}\n${nextPuzzleText(puzzle.day, Date.now())}`, centred(TYPE.detail)),
  ]);
  const [first, second] = tried.isSolved ? [buttons.share, buttons.answer] : [buttons.answer, buttons.share];
  return verdictPanel(shape, word, {
    verdict,
    next: [
      buttonRow(shape, { ...first, tone: 'primary' }, second),
      row({ gap: SPACE.s }, [...buttons.others.map((each) => button(shape, each, { flex: 1 })), buttons.menu]),
    ],
  });
}

function turnPanel({ card, target, trap }: PuzzleTurn, turn: number, reasonOf: (choice: Choice) => string): Widget {
  const [played, aimed] = [at(card.rated, 0), at(target.rated, 0)];
  const heading = `${turn + 1}. ${nameOf(played.move, card.view)}, ${nameOf(aimed.move, target.view)}`;
  return column({ skin: washOf(trap ? COLOR.gold : COLOR.muted), padding: [SPACE.s, SPACE.m], gap: SPACE.xs }, [
    row({ align: 'center', justify: 'between', gap: SPACE.s }, [
      text(heading, TYPE.label, { semantics: { role: 'heading' }, shrink: 1 }),
      pill(`Win ${percent(played.winChance)}`, COLOR.green),
    ]),
    ...[card, target].map((choice) => text(reasonOf(choice), { ...TYPE.detail, color: COLOR.ink })),
    !!trap && text(trapText(card, trap), { ...TYPE.detail, color: COLOR.gold }),
    text(`Instead: ${worseMoves(card)}; ${worseMoves(target)}.`, TYPE.detail),
  ]);
}

export function answerPage(shape: Shape, { turns }: Puzzle, onDismiss: () => void): OpenPage {
  const reasonOf = ({ view, rated }: Choice): string => reasonFor({ view, made: at(rated, 0), best: at(rated, 0) });
  const content = list('The answer', [
    ...turns.map((turn, index) => turnPanel(turn, index, reasonOf)),
    text(caveatFor(at(turns, 0).card.view), centred(TYPE.small)),
  ]);
  return {
    dialog: page(shape, 'The Answer', { label: 'Close', hotkey: 'A', onPress: onDismiss }, content, 560),
    onDismiss,
  };
}

export function sharePage(
  shape: Shape,
  marks: readonly TurnMark[],
  message: string,
  {
    status = 'It shows how you did, and none of the answer.',
    onStatus,
  }: { status?: string; onStatus(status: string): void },
  onDismiss: () => void,
): OpenPage {
  const url = new URL('?daily', location.href).href;
  const content = column({ gap: SPACE.s }, [
    squares(marks, 30),
    linkOffer(shape, { name: 'Your result', url, message, status, onStatus }),
  ]);
  return { dialog: page(shape, 'Share', { label: 'Close', hotkey: 'S', onPress: onDismiss }, content, 460), onDismiss };
}
