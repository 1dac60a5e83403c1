import { blend, COLOR } from '../../../../ui/theme.ts';
import { type Doorway, type Flight, SLAB, type Standing } from '../run/map-plan.ts';
import { BRASS, type Canvas, fill, repeated, stroke } from './brush.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const CARPETS: Readonly<Record<Standing, { readonly carpet?: string; readonly gloom: number }>> = {
  open: { carpet: '#ffd070', gloom: 0 },
  taken: { carpet: '#c9973c', gloom: 0.2 },
  ahead: { gloom: 0.12 },
  lost: { carpet: '#596178', gloom: 0.66 },
};

/** Where a flight starts and ends. One that passes another door starts high enough to clear it. */
export function endsOf({ from, to }: Pick<Flight, 'from' | 'to'>, neighbours: readonly Doorway[]): [Point, Point] {
  const passesDoor = neighbours.some(({ x }) => (x - from.x) * (to.x - x) > 0);
  const rise = from.height * (passesDoor ? 0.72 : Math.abs(to.x - from.x) > from.height * 1.6 ? 0.1 : 0.45);
  return [
    { x: from.x, y: from.y - rise },
    { x: to.x, y: to.y + SLAB * 0.7 },
  ];
}

/** Steps stacked along a line: a steep flight looks as if seen from the front, and a shallow one from the side. */
export function paintFlight(canvas: Canvas, flight: Flight, neighbours: readonly Doorway[], usual: string): void {
  const [foot, head] = endsOf(flight, neighbours);
  const { carpet = usual, gloom } = CARPETS[flight.standing];
  const shaded = (color: string, more = 0): string => blend(blend(color, COLOR.night, more), COLOR.night, gloom);
  const unit = Math.min(flight.from.height, flight.to.height) / 100;
  const [across, up] = [head.x - foot.x, foot.y - head.y];
  const count = Math.max(3, Math.round(Math.max(up / (8 * unit), Math.abs(across) / (22 * unit))));
  const [run, riser, half] = [across / count, up / count, 17 * unit + Math.abs(across / count) / 2];
  const steps = (reach: number, depth: number, drop = 0): string =>
    repeated(0, count, 1, (step) => {
      const [x, y] = [foot.x + run * (step + 0.5), foot.y - riser * (step + 1) + drop];
      return `M${x - reach} ${y}h${2 * reach}v${depth}h${-2 * reach}z`;
    });
  fill(canvas, '#03040a80', steps(half + 1, riser + 3 * unit, 3 * unit));
  fill(canvas, shaded('#3d2214'), steps(half, riser + 0.3));
  fill(canvas, shaded('#b98a56'), steps(half, riser * 0.4));
  fill(canvas, shaded(carpet, 0.45), steps(half - 5 * unit, riser + 0.3));
  fill(canvas, shaded(carpet), steps(half - 5 * unit, riser * 0.5));

  const rail = 15 * unit;
  const sides = Math.abs(run) > riser * 0.7 ? [-Math.sign(run)] : [-1, 1];
  for (const side of sides) {
    const post = (step: number): string =>
      `${foot.x + run * (step + 0.5) + side * half} ${foot.y - riser * (step + 1) - rail}`;
    stroke(
      canvas,
      shaded(BRASS, 0.35),
      1.2 * unit,
      repeated(0, count, 1, (step) => `M${post(step)}v${rail}`),
    );
    stroke(canvas, shaded(BRASS), 2.4 * unit, `M${post(0)}L${post(count - 1)}`);
  }
}
