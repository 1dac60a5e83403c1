import { at } from '../../../../play/lists.ts';
import { blend, COLOR, fade } from '../../../../ui/theme.ts';
import { actAt, SLAB } from '../run/map-plan.ts';
import {
  BRASS,
  box,
  type Canvas,
  circle,
  downwards,
  fill,
  glow,
  LAMPLIGHT,
  placed,
  repeated,
  stroke,
} from './brush.ts';

/** What an act's house is built of and furnished with. */
interface Fabric {
  /** The floors' edges, the outer walls and the roof. */
  readonly frame: string;
  /** On the stairs that lie ahead. It must stand out from the wall. */
  readonly carpet: string;
  /** The wall's pattern, as a path to stroke. */
  pattern(width: number, height: number): string;
  /** Each stands on the origin, in a storey 100 units tall. */
  readonly fittings: readonly ((canvas: Canvas) => void)[];
}

const DARK = '#0a0c16';

function sconce(canvas: Canvas): void {
  glow(canvas, LAMPLIGHT, 0.42, 0, -66, 52);
  stroke(canvas, BRASS, 2, 'M0-60V-48M-4-50h8');
  fill(canvas, '#ffe6ae', 'M-5-73H5l3 13H-8z');
}

function moonlitWindow(canvas: Canvas): void {
  const pane = 'M-13-34V-72a13 13 0 0 1 26 0V-34z';
  fill(canvas, downwards(canvas, -85, -34, '#16264f', '#4a76b0'), pane);
  fill(canvas, '#dfe9ff', circle(5, -69, 3.5));
  fill(canvas, '#101a36', 'M-13-34v-9h6v-6h5v9h6v-5h9v11z');
  stroke(canvas, DARK, 2, `${pane}M0-85V-34M-13-58H13M-17-33H17`);
}

function palm(canvas: Canvas): void {
  fill(canvas, '#1d5a44', 'M0-12Q-20-22-19-40Q-7-32-1-18Q-9-40 0-54Q8-40 1-18Q7-33 19-38Q19-21 0-12z');
  fill(canvas, '#8a6a34', 'M-8-14H8L5 0H-5z');
}

function bulb(canvas: Canvas): void {
  fill(canvas, downwards(canvas, -74, 0, '#c8ffd040', '#c8ffd000'), 'M-9-74H9L34 0H-34z');
  stroke(canvas, DARK, 1.5, 'M0-100V-80');
  fill(canvas, '#f0ffd8', circle(0, -73, 3.5));
  fill(canvas, '#23855c', 'M-3-83H3l9 9H-12z');
}

function barrel(canvas: Canvas): void {
  fill(canvas, '#5c3a22', 'M-11 0Q-17-17-11-34H11Q17-17 11 0z');
  stroke(canvas, DARK, 1.6, 'M-13-8H13M-13-26H13M-4 0Q-6-17-4-34M4 0Q6-17 4-34');
}

function crates(canvas: Canvas): void {
  const sides = 'M-14 0v-24h26V0zM-9-24v-17h19v17z';
  fill(canvas, '#6b4c2c', sides);
  stroke(canvas, '#24160c', 1.6, `${sides}M-14 0 12-24M-14-24 12 0M-9-24 10-41`);
}

function ingots(canvas: Canvas): void {
  const course = (row: number): string =>
    repeated(-18 + row * 6, 17 - row * 6, 12, (x) => `M${x} ${-row * 7}l2-7h8l2 7z`);
  glow(canvas, LAMPLIGHT, 0.3, 0, -8, 36);
  fill(canvas, '#e8b440', repeated(0, 3, 1, course));
  stroke(canvas, '#5c3c0c', 0.8, repeated(0, 3, 1, course));
}

function furnace(canvas: Canvas): void {
  const mouth = 'M-12-22V-56q0-12 12-18q12 6 12 18V-22z';
  glow(canvas, '#ff6a14', 0.4, 0, -40, 52);
  fill(canvas, downwards(canvas, -74, -22, '#6e1808', '#ff7a1c', '#ffd870'), mouth);
  stroke(canvas, DARK, 2, `${mouth}M-6-22V-70M0-22V-74M6-22V-70M-12-44H12`);
}

/** Striped paper, then bare brick, then rows of strongboxes. */
const FABRICS: readonly Fabric[] = [
  {
    frame: '#4a2a1a',
    carpet: '#c8323e',
    pattern: (width, height) => repeated(4, width, 13, (x) => `M${x} 0V${height}M${x + 3} 0V${height}`),
    fittings: [sconce, moonlitWindow, sconce, palm],
  },
  {
    frame: '#33343f',
    carpet: '#35b58a',
    pattern: (width, height) =>
      repeated(
        0,
        height,
        9,
        (y, row) => `M0 ${y}H${width}${repeated((row % 2) * 11, width, 22, (x) => `M${x} ${y}v9`)}`,
      ),
    fittings: [bulb, barrel, bulb, crates],
  },
  {
    frame: '#3f3438',
    carpet: '#9fb4d0',
    pattern: (width, height) =>
      repeated(2, height, 16, (y) => repeated(2, width, 26, (x) => `M${x} ${y}h23v13h-23zM${x + 10} ${y + 6.5}h3`)),
    fittings: [furnace, ingots],
  },
];

export const fabricOf = (act: number): Fabric => at(FABRICS, (act - 1) % FABRICS.length);

export interface Storey {
  readonly act: number;
  /** Counts from the ground. */
  readonly level: number;
  readonly width: number;
  /** From its floor to its ceiling. */
  readonly height: number;
  /** Where there is wall to spare between the doors. */
  readonly gaps: readonly number[];
}

/** The back wall and what stands against it. The origin is at the ceiling's left end. */
export function paintWall(canvas: Canvas, { act, level, width, height, gaps }: Storey): void {
  const { frame, pattern, fittings } = fabricOf(act);
  const wall = (light: number): string => blend(COLOR.night, actAt(act).cloth, light);
  const dado = height * 0.76;
  box(canvas, downwards(canvas, 0, height, wall(0.2), wall(0.58), wall(0.62)), 0, 0, width, height);
  stroke(canvas, fade(DARK, 0.26), 1, pattern(width, dado));
  box(canvas, blend(frame, DARK, 0.45), 0, dado, width, height - dado);
  stroke(
    canvas,
    fade(DARK, 0.5),
    1,
    repeated(4, width, 24, (x) => `M${x} ${dado + 4}h19V${height - 3}h-19z`),
  );
  box(canvas, fade(BRASS, 0.3), 0, dado, width, 1);
  for (const [index, x] of gaps.entries()) {
    // Counted from the nearer end, so that the two sides match.
    const fitting = at(fittings, (level + Math.min(index, gaps.length - 1 - index)) % fittings.length);
    placed(canvas, x, height, Math.min(1.1, height / 100), () => fitting(canvas));
  }
}

/** The cut edge of a floor, and the outer walls that stand on it. */
export function paintFrame(canvas: Canvas, { act, width, height }: Storey): void {
  const { frame } = fabricOf(act);
  for (const x of [0, width - 3]) box(canvas, frame, x, 0, 3, height);
  const edge = downwards(canvas, height, height + SLAB, blend(frame, BRASS, 0.18), blend(frame, DARK, 0.55));
  box(canvas, edge, 0, height, width, SLAB + 0.5);
  box(canvas, fade(BRASS, 0.75), 0, height, width, 1.2);
  fill(
    canvas,
    fade(DARK, 0.5),
    repeated(3, width - 4, 8, (x) => `M${x} ${height + SLAB - 4}h4v4h-4z`),
  );
}

/** A slate roof, with a signboard for the act's name. */
export function paintRoof(canvas: Canvas, act: number, width: number, height: number): void {
  const { frame } = fabricOf(act);
  const [middle, top, slope] = [width / 2, height * 0.2, height * 0.7];
  for (const x of [slope + 30, width - slope - 46]) fill(canvas, frame, `M${x} ${top}V0h-2v-3h20v3h-2V${top}z`);
  const slates = `M0 ${height}L${slope} ${top}H${width - slope}L${width} ${height}z`;
  fill(canvas, downwards(canvas, top, height, '#39425c', '#171b2a'), slates);
  canvas.save();
  canvas.clip(new Path2D(slates));
  const course = (y: number, row: number): string => repeated((row % 2) * -6, width, 12, (x) => `M${x} ${y}q6 9 12 0`);
  stroke(canvas, fade(DARK, 0.6), 1, repeated(top + 2, height, 7, course));
  canvas.restore();
  stroke(canvas, fade(BRASS, 0.7), 1.5, slates);
  const half = Math.min(112, middle - 62);
  const board = `M${middle - half} ${height - 7}V12l6-6H${middle - 26}L${middle} -3L${middle + 26} 6H${middle + half - 6}l6 6V${height - 7}z`;
  fill(canvas, DARK, board);
  stroke(canvas, BRASS, 1.5, board);
  fill(
    canvas,
    '#ffe9b0',
    repeated(middle - half + 7, middle + half - 3, (2 * half - 14) / 16, (x) => circle(x, height - 7, 1.8)),
  );
}
