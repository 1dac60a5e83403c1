import type { Door } from '../../../levels/types.ts';
import { keyCap } from '../../../ui/kit.ts';
import { lineHeightOf, wrap } from '../../../ui/text.ts';
import { COLOR, glassOf, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, type Control, column, row, type TextStyle, text, type Widget } from '../../../ui/widget.ts';
import { type HallUi, handleFor, moving, type Parts } from './hall-ui.ts';
import { emblem, hueOf, money } from './pictures.ts';
import { DOOR, doorAt } from './places.ts';
import { areaOf, heightOf } from './plan.ts';
import { doorWords, tableName } from './words.ts';

/** What is left of a side of the screen under the longest caption. */
const SHARE_BESIDE_SPEECH = 0.5;

/** As much of some words as fits. */
function shortened(words: string, style: TextStyle, width: number, height: number): string {
  const { lines } = wrap(words, style, width);
  const most = Math.max(0, Math.floor(height / lineHeightOf(style)));
  return lines.length <= most
    ? words
    : most
      ? `${lines
          .slice(0, most)
          .join(' ')
          .replace(/\W*\s\S+$/, '')}…`
      : '';
}

/** The table, the stake, the match's name and the opponent. */
export function doorHeading({ plan }: HallUi, door: Door, isNarrow: boolean): Child[] {
  const { textSize } = plan;
  const small = Math.max(12, textSize - 1.5);
  const title = text(door.title, { ...TYPE.heading, size: textSize + (door.title.length > 24 ? 0 : 2) }, { shrink: 1 });
  const stake = door.stake > 0 && money(door.stake, textSize + 3);
  const against = `against ${door.host.name}`;
  const table = (words: string): Widget =>
    row({ gap: SPACE.xs, align: 'center', shrink: 1 }, [
      emblem(door, small + 2),
      text(words, { ...TYPE.small, size: small, color: hueOf(door) }, { shrink: 1 }),
    ]);
  const spread = { gap: SPACE.xs, align: 'center', justify: 'between' } as const;
  if (!isNarrow) return [row(spread, [title, stake]), table(`${tableName(door)} ${against}`)];
  return [
    row({ ...spread, wrap: true }, [table(tableName(door)), stake]),
    title,
    door.title !== door.host.name && text(against, { ...TYPE.small, size: small, color: COLOR.ink }),
  ];
}

function doorCard(hall: HallUi, door: Door, control: Control, index: number): Widget {
  const { plan, view, ui } = hall;
  const { isStacked, panelWidth, gap, padding, footHeight } = plan;
  const width = (isStacked ? (panelWidth + gap) / view.doors.length - gap : panelWidth) - 2 * padding;
  const height = footHeight * (isStacked || view.lines.length === 0 ? 1 : SHARE_BESIDE_SPEECH);
  const heading = column({ gap: 2 }, doorHeading(hall, door, true));
  const style = { ...TYPE.detail, size: Math.max(12, plan.textSize - 1) };
  const terms = shortened(door.terms ?? '', style, width, height - heightOf(heading, width) - 2 * padding - SPACE.xs);
  const isCut = terms !== (door.terms ?? '');
  return column(
    {
      key: door.stop,
      control: { ...control, tooltip: isCut ? text(door.terms ?? '', TYPE.detail) : undefined },
      skin: { ...glassOf(hueOf(door), 0.7), fill: SKIN.dialog.fill },
      padding,
      gap: SPACE.xs,
      motion: { enter: 'rise', exit: 'fade', delay: 150 + index * 120 },
    },
    [
      heading,
      !!terms && text(terms, style),
      plan.isRoomy && ui.shape.showsKeys && keyCap(`${index + 1}`, COLOR.muted, { alignSelf: 'end' }),
    ],
  );
}

export function doorsParts(hall: HallUi): Parts {
  const { doors } = hall.view;
  const choices = doors.map((door, index) => {
    const control = {
      ...moving(hall, { type: 'open', stop: door.stop }),
      label: doorWords(door),
      hotkey: `${index + 1}`,
    };
    const area = areaOf(hall.plan, doorAt(index, doors.length), DOOR.width + 2 * DOOR.frame, DOOR.height + DOOR.frame);
    return { card: doorCard(hall, door, control, index), handle: handleFor(control, area) };
  });
  const [second, first] = choices.map(({ card }) => card).reverse();
  return { onFelt: choices.map(({ handle }) => handle), first, second, areEquals: true };
}
