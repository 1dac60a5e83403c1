import { times } from '../../play/lists.ts';
import { backdrop } from '../../ui/art.ts';
import { COLOR, fade } from '../../ui/theme.ts';
import type { Art } from '../../ui/widget.ts';
import { BRASS, type Canvas, CRIMSON, disc, fill, INK, piece, placed } from './drawing.ts';

// The House from the street, in the rain. The origin is its doorstep, and the scene is as wide as the picture is.

const SCENE = { width: 190, above: 176, below: 40 };
/** From the doorstep to either end of the widest picture. */
const REACH = 420;
const LAMPLIGHT = '#ffd27a';
/** Some windows have the colour of a table's felt, and some are dark. */
const WINDOW_LIGHTS = [LAMPLIGHT, '#1a2038', '#4fe0a0', LAMPLIGHT, '#c490ff', '#1a2038', LAMPLIGHT, '#ff6470'];
const HALF_HOUSE = 'M0 0H84V-50l-8-12H50V-72l-7-12H21v-46h3v-4h-5L9-150H5L0-174Z';
const HALF_CORNICES = 'M50-50H84M21-72H50M0-134H24M0-94H21M21-84V0M50-62V0';
const GUEST =
  'M-4-37h8l.6 6H9v1.6H3.6Q4-26 2-24.5 8-23 8-17L10-4H4.5V4H1L0-4-1 4H-4.5V-4H-10L-8-17Q-8-23-2-24.5-4-26-3.6-29.4H-9V-31h4.4Z';

/** From 0 to 1, and evenly spread over any run of indices. Each `series` is spread in its own way. */
const scatter = (index: number, series: number): number => ((index + 1) ** 2 * Math.sqrt(series)) % 1;

function flat(canvas: Canvas, path: string, color: string | CanvasGradient): void {
  canvas.fillStyle = color;
  canvas.fill(new Path2D(path));
}

function lines(canvas: Canvas, path: string, color: string, lineWidth: number): void {
  Object.assign(canvas, { strokeStyle: color, lineWidth });
  canvas.stroke(new Path2D(path));
}

function glow(canvas: Canvas, x: number, y: number, radius: number, color: string, strength: number): void {
  const light = canvas.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, fade(color, strength));
  light.addColorStop(1, fade(color, 0));
  flat(canvas, disc(x, y, radius), light);
}

function mirrored(canvas: Canvas, draw: (side: number) => void): void {
  for (const side of [-1, 1]) {
    placed(canvas, -side * 0.2, 0, 0, () => {
      canvas.scale(side, 1);
      draw(side);
    });
  }
}

function sky(canvas: Canvas): void {
  const stars = times(150, (star) =>
    disc((scatter(star, 2) * 2 - 1) * REACH, -40 - scatter(star, 3) * 260, 0.3 + scatter(star, 5) * 0.6),
  );
  flat(canvas, stars.join(''), '#dfe8ffb0');
  glow(canvas, 0, -110, 120, '#ffe2a8', 0.4);
  placed(canvas, 0, -110, 0, () => fill(canvas, disc(0, 0, 54), ['#fff3cf', '#d9993f'], 60));
  flat(canvas, 'M-98-112q30-9 62-2-34 5-62 2ZM-74-103q22-6 50-1-26 4-50 1ZM30-131q34-9 70-1-38 5-70 1Z', '#27305ecc');
}

function town(canvas: Canvas): void {
  const width = 24;
  for (let block = 0; block * width < 2 * REACH; block++) {
    const [x, height] = [block * width - REACH, 26 + scatter(block, 7) * 44];
    flat(
      canvas,
      `M${x} 0v${-height}l${width / 2} ${-scatter(block, 11) * 14} ${width / 2 + 0.5} ${scatter(block, 11) * 14}V0Z`,
      '#111733',
    );
    flat(canvas, `M${x + 5 + scatter(block, 13) * 11} ${8 - height}h2.5v4h-2.5Z`, fade(LAMPLIGHT, 0.45));
  }
}

function house(canvas: Canvas): void {
  const windows = [
    ...[56, 70].flatMap(
      (x) =>
        [
          [x, -35],
          [x, -11],
        ] as const,
    ),
    ...[26, 38].flatMap(
      (x) =>
        [
          [x, -56],
          [x, -35],
          [x, -11],
        ] as const,
    ),
    [5, -72] as const,
  ];
  mirrored(canvas, (side) => {
    flat(canvas, HALF_HOUSE, '#070913');
    lines(canvas, HALF_CORNICES, fade(COLOR.gold, 0.45), 0.7);
    for (const [index, [x, y]] of windows.entries()) {
      const light = WINDOW_LIGHTS[(index * 3 + side + 1) % WINDOW_LIGHTS.length] ?? LAMPLIGHT;
      glow(canvas, x + 3.5, y - 5, 12, light, 0.3);
      flat(canvas, `M${x} ${y}v-8a3.5 3.5 0 0 1 7 0v8Z`, light);
      lines(canvas, `M${x + 3.5} ${y}v-12m-3.5 5h7`, '#070913', 0.7);
    }
  });
  // The tower's clock is a drum, with its live round at midnight.
  placed(canvas, 0, -113, 0, () => {
    piece(canvas, disc(0, 0, 15), BRASS, 16);
    for (let slot = 0; slot < 6; slot++)
      placed(canvas, 0, 0, (slot * Math.PI) / 3, () => fill(canvas, disc(0, -9, 3.7), slot ? INK : CRIMSON, 14));
    fill(canvas, disc(0, 0, 2), INK);
  });
}

function street(canvas: Canvas): void {
  flat(canvas, `M${-REACH} 0H${REACH}V${SCENE.below + 1}H${-REACH}Z`, '#080b18');
  const spill = canvas.createLinearGradient(0, 0, 0, SCENE.below);
  spill.addColorStop(0, fade(LAMPLIGHT, 0.95));
  spill.addColorStop(1, fade(LAMPLIGHT, 0.08));
  flat(canvas, `M-13 0H13L62 ${SCENE.below}H-62Z`, spill);
  glow(canvas, 0, -18, 50, LAMPLIGHT, 0.5);
  fill(canvas, 'M-13 0V-34a13 13 0 0 1 26 0V0Z', ['#ffc65c', '#fff6d8']);
  lines(canvas, 'M-16 0V-34a16 16 0 0 1 32 0V0', COLOR.gold, 0.8);
  mirrored(canvas, () => {
    glow(canvas, 112, -42, 30, LAMPLIGHT, 0.5);
    lines(canvas, 'M112 12V-38m-5-9h10', '#04050b', 2);
    flat(canvas, 'M108-46h8l-2 9h-4Z', '#fff0c0');
    lines(canvas, 'M105 17h14m-17 5h20m-15 5h10M30 5h14m12 2h22m-12 5h16', fade(LAMPLIGHT, 0.25), 1);
  });
  flat(canvas, `M-4 13h8l12 ${SCENE.below}h-32Z`, '#04050bc0');
  placed(canvas, 0, 10, 0, () => flat(canvas, GUEST, '#04050b'));
}

function rain(canvas: Canvas): void {
  const drops = times(260, (drop) => `M${(scatter(drop, 17) * 2 - 1) * REACH} ${30 - scatter(drop, 19) * 320}l-3 11`);
  lines(canvas, drops.join(''), '#bcd0ff30', 0.5);
}

export const NIGHT_POSTER: Art = {
  id: 'poster night',
  paint(canvas, width, height): void {
    backdrop(canvas, width, height, '#5a6cff');
    const scale = Math.min(width / SCENE.width, height / (SCENE.above + SCENE.below));
    canvas.translate(width / 2, height - SCENE.below * scale);
    canvas.scale(scale, scale);
    for (const draw of [sky, town, house, street, rain]) draw(canvas);
  },
};
