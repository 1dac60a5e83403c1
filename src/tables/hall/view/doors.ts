import type { Door } from '../../../levels/types.ts';
import { keyCap } from '../../../ui/kit.ts';
import { lineHeightOf } from '../../../ui/text.ts';
import { COLOR, glassOf, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, type Control, column, row, text, type Widget } from '../../../ui/widget.ts';
import { debtNote } from './debt-note.ts';
import { heightOf, shortened } from './fitting.ts';
import { type HallUi, handleFor, moving, type Parts } from './hall-ui.ts';
import { emblem, hueOf, money } from './pictures.ts';
import { DOOR, doorAt } from './places.ts';
import { areaOf } from './plan.ts';
import { doorWords, tableName } from './words.ts';

/** From this width, the table and the opponent share a line. */
const ONE_LINE_FROM = 280;
const MOST_LINES = 5;

/** The table, the stake, the match's name and the opponent. */
export function doorHeading(
  { plan }: HallUi,
  door: Door,
  width: number,
  mostLines = Number.POSITIVE_INFINITY,
): Child[] {
  const { textSize } = plan;
  const small = Math.max(12, textSize - 1.5);
  const style = { ...TYPE.heading, size: textSize + (door.title.length > 24 ? 0 : 2) };
  const title = text(shortened(door.title, style, width, mostLines), style, { shrink: 1 });
  const stake = door.stake > 0 && money(door.stake, textSize + 3);
  const against = `against ${door.host.name}`;
  const table = (words: string): Widget =>
    row({ gap: SPACE.xs, align: 'center', shrink: 1 }, [
      emblem(door, small + 2),
      text(words, { ...TYPE.small, size: small, color: hueOf(door) }, { shrink: 1 }),
    ]);
  const spread = { gap: SPACE.xs, align: 'center', justify: 'between' } as const;
  if (width >= ONE_LINE_FROM) return [row(spread, [title, stake]), table(`${tableName(door)} ${against}`)];
  return [
    row({ ...spread, wrap: true }, [table(tableName(door)), stake]),
    title,
    door.title !== door.host.name && text(against, { ...TYPE.small, size: small, color: COLOR.ink }),
  ];
}

function doorCard(hall: HallUi, door: Door, control: Control, index: number, height: number): Widget {
  const { plan, view, ui } = hall;
  const { isStacked, panelWidth, gap, padding } = plan;
  const width = (isStacked ? (panelWidth + gap) / view.doors.length - gap : panelWidth) - 2 * padding;
  const style = { ...TYPE.detail, size: Math.max(12, plan.textSize - 1) };
  const note = debtNote(hall, door);
  const heading = column({ gap: 2 }, [
    ...doorHeading(hall, door, width, height < 130 ? 1 : 2),
    !!note && text(note.words, { ...style, color: note.color }),
  ]);
  const left = height - heightOf(heading, width) - 2 * padding - SPACE.xs;
  const terms = shortened(door.terms ?? '', style, width, Math.min(MOST_LINES, Math.floor(left / lineHeightOf(style))));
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

/** `height` is the room for each door's card. */
export function doorsParts(hall: HallUi, height: number): Parts {
  const { doors } = hall.view;
  const choices = doors.map((door, index) => {
    const control = {
      ...moving(hall, { type: 'open', stop: door.stop }),
      label: `${doorWords(door)} ${debtNote(hall, door)?.words ?? ''}`.trim(),
      hotkey: `${index + 1}`,
    };
    const area = areaOf(hall.plan, doorAt(index, doors.length), DOOR.width + 2 * DOOR.frame, DOOR.height + DOOR.frame);
    return { card: doorCard(hall, door, control, index, height), handle: handleFor(control, area) };
  });
  const [second, first] = choices.map(({ card }) => card).reverse();
  return { onFelt: choices.map(({ handle }) => handle), first, second, areEquals: true };
}
