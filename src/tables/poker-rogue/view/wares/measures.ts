import { at } from '../../../../play/lists.ts';
import { SPACE } from '../../../../ui/theme.ts';
import type { Widget } from '../../../../ui/widget.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { WIDEST } from '../run/layout.ts';
import { FRAMING } from '../scene/framing.ts';

// Wares are widgets, so that they are sharp and in the mirror. They lie on the felt because the camera is framed to suit them.

/** In table units, as they appear at the felt's centre. `below` is from there to the foot of the scene. */
const VIEW = { width: 1.15, height: 1.9, below: 0.6 };
/** The part of the felt that wares take, in one, two and three rows. `foot` is the felt left bare in front. */
const SPREADS = [
  { width: 1.9, widest: 0.56, rowHeight: 0.7, foot: 0.2, lift: 0.18 },
  { width: 1.75, widest: 0.4, rowHeight: 0.44, foot: 0.05, lift: 0.1 },
  { width: 1.3, widest: 0.42, rowHeight: 0.35, foot: 0.03, lift: 0.11 },
];
const FORESHORTENING = 0.58;
const MOST_IN_ONE_ROW = 4;
/** A view of the felt that is narrower than this is deep enough for three rows. */
const NARROW = 1.3;
/** A ware with this much room each way has its name over its price. */
const NAMED_FROM = 96;
/** A phone of this height can spare the panel a few more lines. */
const TALL = 780;

export interface Measures {
  /** The table area that gives the camera its scale. It is pinned to the scene's foot, as the wares are. */
  readonly table: Widget;
  /** Widget units to a table unit. */
  readonly scale: number;
  readonly perRow: number;
  readonly cell: {
    readonly width: number;
    readonly height: number;
    readonly tagLines: number;
    readonly tagHeight: number;
    readonly textSize: number;
    /** How far a ware in hand rises and swells, as a share of its size. */
    readonly lift: number;
  };
  readonly foot: number;
  /** The size of the panel that reads a ware. It is fixed, so that the table holds still. */
  readonly panel: Widget;
  /** The room for words in that panel, and between its paragraphs. */
  readonly page: { readonly width: number; readonly height: number; readonly gap: number };
}

export function measure({ shape, plan, roomy, gap }: RogueUi, count: number): Measures {
  const isStacked = plan === 'stacked';
  const inner = {
    width: Math.min(WIDEST, shape.width - 2 * gap - 2),
    height: shape.height - shape.touch - 3 * gap - 2,
  };
  const panelWidth = roomy ? 360 : Math.min(300, Math.max(236, inner.width * 0.38));
  const panelHeight = roomy ? 264 : isStacked ? (shape.tight ? 162 : shape.height < TALL ? 172 : 192) : 210;
  const padding = roomy ? SPACE.l : SPACE.s;
  const width = inner.width - (isStacked ? 0 : panelWidth + gap);
  const height = inner.height - (isStacked ? panelHeight + gap : 0);
  const scale = Math.max(FRAMING.minScale, Math.min(width / VIEW.width, height / VIEW.height));

  const rows = count <= MOST_IN_ONE_ROW ? 1 : count > 6 && width < NARROW * scale ? 3 : 2;
  const spread = at(SPREADS, rows - 1);
  const perRow = Math.max(1, Math.ceil(count / rows));
  const textSize = roomy ? 15 : scale > 260 ? 13.5 : 12;
  const cellWidth = Math.floor(
    Math.min(Math.min(width * (count > 3 ? 1 : 0.94), spread.width * scale) / perRow, spread.widest * scale),
  );
  const cellHeight = Math.floor(spread.rowHeight * scale);
  const tagLines = rows === 1 || Math.min(cellWidth, cellHeight) >= NAMED_FROM ? 2 : 1;
  return {
    table: {
      isTableArea: true,
      pin: { bottom: (VIEW.below - FRAMING.below) * scale },
      width: FRAMING.width * scale,
      height: (FRAMING.above + FRAMING.below) * scale,
    },
    scale,
    perRow,
    cell: {
      width: cellWidth,
      height: cellHeight,
      tagLines,
      tagHeight: Math.ceil(textSize * 1.25) * tagLines + 4,
      textSize,
      lift: spread.lift,
    },
    foot: spread.foot * scale,
    panel: { minHeight: panelHeight, width: isStacked ? undefined : panelWidth, padding },
    page: {
      width: (isStacked ? inner.width : panelWidth) - 2 * (padding + SPACE.xs),
      height: panelHeight - 2 * padding - SPACE.xs - shape.touch,
      gap: roomy ? SPACE.s : 2,
    },
  };
}

/** About where a ware stands, in table space. */
export function placeOf(rogue: RogueUi, count: number, index: number): [x: number, y: number, z: number] {
  const { scale, cell, perRow, foot } = measure(rogue, count);
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, count - row * perRow);
  const fromFoot = foot + (Math.ceil(count / perRow) - 1 - row) * cell.height + cell.tagHeight;
  return [
    (((index % perRow) - (inRow - 1) / 2) * cell.width) / scale,
    0,
    (VIEW.below - fromFoot / scale) / FORESHORTENING,
  ];
}
