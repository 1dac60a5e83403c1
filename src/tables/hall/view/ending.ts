import type { LevelView } from '../../../levels/types.ts';
import { times } from '../../../play/lists.ts';
import { radiance } from '../../../ui/art.ts';
import { isCramped, verdictPanel } from '../../../ui/duel-verdict.ts';
import { button, centred, list } from '../../../ui/kit.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../ui/widget.ts';
import type { HallUi } from './hall-ui.ts';
import { readingPanel } from './panel.ts';
import { emblem, hueOf, money } from './pictures.ts';
import { livesIn, resultWords, signed, standing } from './words.ts';

type Ending = NonNullable<LevelView['ending']>;

const MOST_TILES_IN_A_ROW = 7;

const hueFor = ({ isWin }: Ending): string => (isWin ? COLOR.gold : COLOR.red);

function banner(ending: Ending, size: number): Widget {
  const style = centred({ ...TYPE.banner, size: ending.title.length > 20 ? size * 0.75 : size, color: hueFor(ending) });
  return column({ art: radiance(style.color), padding: [SPACE.xs, 0] }, [
    text(ending.title, style, { semantics: { role: 'heading' } }),
  ]);
}

export function endingTitle(hall: HallUi, ending: Ending): Widget {
  return readingPanel(hall, 'Ending', hueFor(ending), [banner(ending, hall.plan.textSize * 1.8)]);
}

/** A tile for each door, with all that it came to. A double is counted in the tile of the win before it. */
function tiles({ past, steps }: LevelView, size: number): Widget[] {
  return past.flatMap((visit, index) => {
    if (visit.isDouble) return [];
    const double = past[index + 1]?.isDouble ? past[index + 1] : undefined;
    const told = [visit, double].flatMap((each) => (each ? resultWords(each, each.door) : []));
    const isLost = visit.result === 'opponent';
    const hue = isLost ? COLOR.faint : hueOf(visit.door);
    const paid = visit.paid + (double?.paid ?? 0);
    const color = double ? (double.result === 'opponent' ? COLOR.red : COLOR.green) : COLOR.gold;
    const semantics = { role: 'img', label: `${steps[visit.step]}: ${told.join(' ')}` } as const;
    const skin = washOf(hue, SPACE.s);
    return column({ skin, minWidth: size + 14, padding: [SPACE.xs, 2], gap: 2, align: 'center', semantics }, [
      emblem(visit.door, size, hue),
      isLost
        ? text('Lost', { ...TYPE.small, color: COLOR.red })
        : text(paid ? signed(paid) : double ? '0' : '–', { ...TYPE.small, color }),
      !!double && text(double.result === 'player' ? '×2' : double.result === 'draw' ? '×1' : '×0', TYPE.small),
    ]);
  });
}

function bestWords({ score }: Ending, best = 0): string {
  if (score < best) return `Best: ${best}`;
  return score > 0 ? 'Your best yet' : '';
}

/** How many endings have been seen, and the purse that the nearest unseen win asks for. */
function endingsWords({ level: { endings }, actions }: HallUi, { title, score }: Ending): string {
  if (endings.length < 2) return '';
  const seen = [...actions.record().endings, title];
  const unseen = endings.filter((each) => !seen.includes(each.title));
  const purses = unseen.flatMap(({ isWin, least }) => (isWin && least.purse > score ? least.purse : []));
  const next = purses.length > 0 ? ` Finish with ${Math.min(...purses)} for another.` : '';
  return `${endings.length - unseen.length} of ${endings.length} endings found.${next}`;
}

/** The whole level at a glance, and the way to the next. */
export function story(hall: HallUi, ending: Ending): Widget {
  const { view, actions } = hall;
  const { shape, menuButton, openLobby } = hall.ui;
  const { lives, purse, debt, past } = view;
  const isSmall = isCramped(shape);
  const matches = `${past.filter(({ result }) => result === 'player').length} of ${past.length} won`;
  const summary = [matches, `${livesIn(lives)} left`, debt > 0 && standing(purse, debt)].filter(Boolean).join(' · ');
  const best = bestWords(ending, actions.record().best);
  const found = endingsWords(hall, ending);
  const verdict = column({ gap: SPACE.xs, shrink: 1 }, [
    banner(ending, isSmall ? 22 : 30),
    row({ gap: SPACE.m, align: 'center', justify: 'center' }, [
      { ...money(ending.score, isSmall ? 18 : 24), semantics: { role: 'img', label: `Score: ${ending.score}` } },
      !!best && text(best, { ...TYPE.label, size: isSmall ? 13 : 15 }),
    ]),
    text(summary, centred(TYPE.detail)),
    !!found && text(found, centred({ ...TYPE.detail, color: COLOR.gold })),
  ]);
  const all = tiles(view, isSmall ? 16 : 20);
  // In even rows, so that the last match does not stand alone.
  const perRow = Math.ceil(all.length / Math.ceil(all.length / MOST_TILES_IN_A_ROW));
  const rows = times(Math.ceil(all.length / perRow), (line) =>
    row({ gap: 3, wrap: true, justify: 'center' }, all.slice(line * perRow, (line + 1) * perRow)),
  );
  function leave(): void {
    actions.leave();
    openLobby();
  }
  const again = { label: 'Play Again', tone: 'primary', hotkey: 'N', needsFreshPress: true } as const;
  return verdictPanel(shape, ending.title, {
    verdict,
    next: [
      list('Your matches', [column({ gap: 3 }, rows)], {
        padding: [2, 0],
        maxHeight: isSmall ? 112 : 140,
      }),
      row({ gap: SPACE.s }, [
        button(shape, { ...again, onPress: actions.playAgain }, { flex: 1.4 }),
        button(shape, { label: 'Leave', hotkey: 'L', onPress: leave }, { flex: 1 }),
        menuButton,
      ]),
    ],
  });
}
