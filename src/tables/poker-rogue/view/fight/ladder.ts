import { at } from '../../../../play/lists.ts';
import { centred } from '../../../../ui/kit.ts';
import { COLOR, SKIN, SPACE, TYPE, washOf } from '../../../../ui/theme.ts';
import { type Child, type Control, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { rounded } from '../../content/kit.ts';
import { figure, rankName } from '../../rules/describe.ts';
import type { Payout, Preview } from '../../rules/view-types.ts';
import { ACTION_EMBLEMS, icon, small } from '../pictures.ts';
import { pageOpener } from '../rogue-ui.ts';
import type { FightUi } from './fight-ui.ts';
import { playsOf } from './skills.ts';

/** Players' own names for the ranks, which fit a narrow cell. */
const SHORT_NAMES = ['High', 'Pair', '2 Pair', 'Trips', 'Str.', 'Flush', 'Full', 'Quads', 'St. Fl.'];
/** The narrowest cells with room for the rows' labels beside them, for an icon, and for a rank's whole name. */
const CELL = { withLabels: 42, withIcon: 52, withName: 84 };
const LABELS_WIDTH = 46;
const DEALS = '#b5f7d5';

/** No chance that can happen reads as 0%, and none that can fail as 100%. */
export function percent(chance: number): string {
  if (chance < 0.0095) return `${Math.max(0.1, Math.round(chance * 1000) / 10)}%`;
  return `${Math.min(chance < 1 ? 99 : 100, Math.round(chance * 100))}%`;
}

/** A large multiplier has no room for its fraction. */
export const multFigure = (mult: number): string => (mult < 100 ? `${rounded(mult)}` : figure(Math.floor(mult)));

const dealsOf = ({ deals: { min, max } }: Payout): string => `${figure(min)}${max > min ? '+' : ''}`;
const multOf = ({ view }: FightUi, rank: number): string => `x${multFigure(at(view.ladder, rank))}`;

/** The previews of the buttons that lead to a showdown, the boldest first. */
function showdownsOf(rogue: FightUi): Preview[] {
  return Object.values(playsOf(rogue)).flatMap(({ preview }) => (preview?.payouts.length ? preview : []));
}

function controlOf(rogue: FightUi, previews: readonly Preview[]): Control {
  const lines = (previews[0]?.payouts ?? []).map(({ rank, chance }, index) => {
    const deals = previews.map(({ action, payouts }) => `${action.toUpperCase()} ${dealsOf(at(payouts, index))}`);
    return `${rankName(rank)} ${multOf(rogue, rank)}: ${percent(chance)}, ${deals.join(', ')}`;
  });
  const about = 'Your chance of being paid as each rank, and what a win with it deals.';
  return {
    label: ['Ladder', ...lines].join('. '),
    hotkey: 'H',
    tooltip: text([about, ...lines].join('\n'), small(COLOR.ink, 13)),
    onPress: pageOpener(rogue, 'ladder'),
  };
}

/** The ranks that this hand can still end as, side by side. A levelled rank is gold. */
export function ladderStrip(rogue: FightUi, width: number): Child {
  const previews = rogue.knows('ranks') ? showdownsOf(rogue) : [];
  const [preview] = previews;
  if (!preview) return false;
  const emblem = ACTION_EMBLEMS[preview.action];
  const roomBeside = (taken: number): number => (width - 2 * SPACE.xs - taken) / preview.payouts.length;
  const hasLabels = roomBeside(LABELS_WIDTH) >= CELL.withLabels;
  const room = roomBeside(hasLabels ? LABELS_WIDTH : 0);
  const size = rogue.roomy ? 13 : 12;
  // A relic can pay a hand as a rank that it does not hold.
  const labels = column({ width: LABELS_WIDTH }, [
    ...['Paid as', 'Mult'].map((label) => text(label, small(COLOR.muted, 12))),
    ...['Chance', 'Deals'].map((label) => text(label, small(COLOR.muted, size))),
  ]);
  const cells = preview.payouts.map((payout, index) => {
    const { rank, chance } = payout;
    const name = room >= CELL.withName ? rankName(rank) : at(SHORT_NAMES, rank);
    const hue = at(rogue.view.levels, rank) > 0 ? COLOR.gold : COLOR.muted;
    return column({ grow: 1, align: 'center', skin: index === 0 ? washOf(COLOR.muted, SPACE.s) : undefined }, [
      text(name, small(hue, 12)),
      text(multOf(rogue, rank), small(hue, 12)),
      text(percent(chance), small(COLOR.ink, size)),
      row({ gap: 2, align: 'center' }, [
        index === 0 && room >= CELL.withIcon && icon(emblem, emblem.hue, 11),
        text(dealsOf(payout), small(DEALS, size)),
      ]),
    ]);
  });
  return row({ key: 'ladder', control: controlOf(rogue, previews), padding: [0, SPACE.xs] }, [
    hasLabels && labels,
    ...cells,
  ]);
}

/** Every rank, best first, with its level, its multiplier, its chance and what each button deals with it. */
export function ladderTable(rogue: FightUi): Child {
  const { view, fight } = rogue;
  const previews = showdownsOf(rogue).slice(0, 2);
  const held = fight.showdown?.rank ?? fight.category;
  const cell = (words: string, hue: string, width: number): Widget =>
    text(words, { ...small(hue, 13), align: 'right' }, { width });
  const lines = view.levels.map((level, rank) => {
    const payouts = previews.flatMap((preview) => preview.payouts.find((payout) => payout.rank === rank) ?? []);
    const [payout] = payouts;
    const hue = payout || rank === held ? COLOR.ink : COLOR.muted;
    return row({ skin: rank === held ? washOf(COLOR.gold, SPACE.s) : undefined, padding: [2, SPACE.xs] }, [
      row({ flex: 1, gap: 3 }, [
        text(
          previews.length > 0 && (level > 0 || rogue.shape.width < 1260) ? at(SHORT_NAMES, rank) : rankName(rank),
          small(hue, 13),
        ),
        level > 0 && text(`Lv ${level + 1}`, small(COLOR.gold, 13)),
      ]),
      cell(multOf(rogue, rank), level > 0 ? COLOR.gold : hue, 46),
      previews.length > 0 && cell(payout ? percent(payout.chance) : '', COLOR.ink, 36),
      ...previews.map((_preview, index) => cell(payouts[index] ? dealsOf(payouts[index]) : '', DEALS, 48)),
    ]);
  });
  const heads = previews.map(({ action }) =>
    row({ width: 48, justify: 'end' }, [icon(ACTION_EMBLEMS[action], ACTION_EMBLEMS[action].hue, 15)]),
  );
  return (
    rogue.knows('ranks') &&
    column({ key: 'ladder', control: controlOf(rogue, previews), skin: SKIN.glass, padding: SPACE.s }, [
      row({ padding: [2, SPACE.xs], align: 'center' }, [
        text('Ladder', { ...TYPE.label, color: COLOR.gold }, { flex: 1 }),
        previews.length > 0 && text('Chance', centred(small())),
        ...heads,
      ]),
      ...lines.toReversed(),
    ])
  );
}
