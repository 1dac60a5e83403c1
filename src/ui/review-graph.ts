import { at } from '../play/lists.ts';
import { COLOR, FONT, fade, TYPE } from './theme.ts';
import type { Art } from './widget.ts';

const MARGIN = { left: 36, right: 10, top: 8, bottom: 20 };
/** The least room between two turn numbers. */
const NUMBER_GAP = 20;

interface Point {
  /** From 0 at the foot to 1 at the top. */
  readonly level: number;
  /** Only a turn with decisions in it has a dot. */
  readonly color?: string;
}

/** How a match stood as each turn began. The last point is the result, and has no number. */
export function turnGraph(
  points: readonly Point[],
  chosen: number,
  labels: readonly [foot: string, middle: string, top: string],
  firstTurn = 1,
): Art {
  return {
    id: `turns ${JSON.stringify([points, chosen, labels, firstTurn])}`,
    paint(canvas, width, height): void {
      const step = (width - MARGIN.left - MARGIN.right) / (points.length - 1);
      const xOf = (index: number): number => MARGIN.left + index * step;
      const yOf = (level: number): number => MARGIN.top + (1 - level) * (height - MARGIN.top - MARGIN.bottom);
      function stroke(path: string, strokeStyle: string, lineWidth: number): void {
        Object.assign(canvas, { strokeStyle, lineWidth, lineJoin: 'round' }).stroke(new Path2D(path));
      }
      function write(words: string, x: number, y: number, textAlign: CanvasTextAlign, fillStyle: string): void {
        const font = `${TYPE.small.size}px ${FONT.plain}`;
        Object.assign(canvas, { font, textAlign, fillStyle, textBaseline: 'middle' }).fillText(words, x, y);
      }

      for (const [index, label] of labels.entries()) {
        const level = index / 2;
        stroke(`M${xOf(0)} ${yOf(level)}H${width - MARGIN.right}`, fade(COLOR.muted, 0.25), 1);
        write(label, MARGIN.left - 7, yOf(level), 'right', COLOR.muted);
      }
      const line = `M${points.map(({ level }, index) => `${xOf(index)} ${yOf(level)}`).join('L')}`;
      const wash = canvas.createLinearGradient(0, yOf(1), 0, yOf(0));
      wash.addColorStop(0, fade(COLOR.gold, 0.34));
      wash.addColorStop(1, fade(COLOR.gold, 0.03));
      canvas.fillStyle = wash;
      canvas.fill(new Path2D(`${line}V${yOf(0)}H${xOf(0)}Z`));
      stroke(line, COLOR.gold, 2);
      stroke(`M${xOf(chosen)} ${yOf(1)}V${yOf(0)}`, fade(COLOR.ink, 0.7), 1.5);

      const stride = Math.ceil(NUMBER_GAP / step);
      for (let index = 0; index < points.length - 1; index++) {
        const { level, color } = at(points, index);
        const isChosen = index === chosen;
        if ((index - chosen) % stride === 0)
          write(`${index + firstTurn}`, xOf(index), height - 7, 'center', isChosen ? COLOR.ink : COLOR.muted);
        if (!color && !isChosen) continue;
        canvas.beginPath();
        canvas.arc(xOf(index), yOf(level), isChosen ? 6 : 4, 0, 2 * Math.PI);
        Object.assign(canvas, { fillStyle: color ?? COLOR.muted, strokeStyle: COLOR.night, lineWidth: 1.5 }).fill();
        canvas.stroke();
      }
    },
  };
}
