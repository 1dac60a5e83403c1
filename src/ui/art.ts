import { blend, COLOR, fade } from './theme.ts';
import type { Art } from './widget.ts';

/** Icons are SVG path data on a square of this size. */
const ICON_BOX = 512;
const RAYS = 28;
/** A shadow's opacity under its panel, and then in each ring outwards. */
const SHADOW = { under: 0.33, rings: [0.14, 0.07, 0.025], drop: 1 };

export const HEART =
  'M256 478C128 372 28 286 28 170 28 94 84 44 148 44c46 0 86 26 108 68 22-42 62-68 108-68 64 0 120 50 120 126 0 116-100 202-228 308Z';
export const MENU_ICON = 'M64 112h384v44H64Zm0 122h384v44H64Zm0 122h384v44H64Z';
export const BACK_ICON = 'M320 80l40 40-136 136 136 136-40 40-176-176Z';
export const CLOSE_ICON = 'm128 96 128 128L384 96l32 32-128 128 128 128-32 32-128-128-128 128-32-32 128-128L96 128Z';

/** Runs `draw` with the icon's square centred in the picture at `size`. */
function inIconBox(
  canvas: CanvasRenderingContext2D,
  width: number,
  height: number,
  size: number,
  draw: () => void,
): void {
  canvas.save();
  canvas.translate((width - size) / 2, (height - size) / 2);
  canvas.scale(size / ICON_BOX, size / ICON_BOX);
  draw();
  canvas.restore();
}

function fillIcon(canvas: CanvasRenderingContext2D, path: Path2D, top: string, bottom: string): void {
  const gradient = canvas.createLinearGradient(0, 0, ICON_BOX * 0.3, ICON_BOX);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  canvas.fillStyle = gradient;
  canvas.fill(path);
}

/** An icon in one colour, or shaded from one to another. */
export function glyph(icon: string, color: string, shade: string = color): Art {
  return {
    id: `glyph ${color} ${shade} ${icon}`,
    paint: (canvas, width, height) =>
      inIconBox(canvas, width, height, Math.min(width, height), () => fillIcon(canvas, new Path2D(icon), color, shade)),
  };
}

export function outline(icon: string, color: string): Art {
  return {
    id: `outline ${color} ${icon}`,
    paint: (canvas, width, height) =>
      inIconBox(canvas, width, height, Math.min(width, height), () => {
        Object.assign(canvas, { strokeStyle: color, lineWidth: 30, lineJoin: 'round' });
        canvas.stroke(new Path2D(icon));
      }),
  };
}

function fillRays(canvas: CanvasRenderingContext2D, x: number, y: number, reach: number): void {
  canvas.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    canvas.moveTo(x, y);
    canvas.arc(x, y, reach, (ray / RAYS) * 2 * Math.PI, ((ray + 0.4) / RAYS) * 2 * Math.PI);
  }
  canvas.fill();
}

function sunburst(canvas: CanvasRenderingContext2D, width: number, height: number, accent: string): void {
  const [x, y, reach] = [width / 2, height / 2, Math.hypot(width, height) / 2];
  const glow = canvas.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0, blend(COLOR.night, accent, 0.5));
  glow.addColorStop(0.55, blend(COLOR.night, accent, 0.16));
  glow.addColorStop(1, COLOR.night);
  canvas.fillStyle = glow;
  canvas.fill();
  canvas.fillStyle = fade(accent, 0.1);
  fillRays(canvas, x, y, reach);
}

function decoFrame(canvas: CanvasRenderingContext2D, width: number, height: number): void {
  const inset = Math.min(width, height) * 0.055;
  const cut = inset * 2.4;
  const [right, bottom] = [width - inset, height - inset];
  const corners = `M${cut} ${inset}H${width - cut}L${right} ${cut}V${height - cut}L${width - cut} ${bottom}H${cut}L${inset} ${height - cut}V${cut}Z`;
  canvas.lineWidth = 0.8;
  canvas.strokeStyle = fade(COLOR.gold, 0.6);
  canvas.stroke(new Path2D(corners));
}

/** A sunburst in a brass frame. What is drawn next is clipped to it. */
export function backdrop(canvas: CanvasRenderingContext2D, width: number, height: number, accent: string): void {
  canvas.beginPath();
  canvas.roundRect(0, 0, width, height, Math.min(8, width / 7));
  canvas.clip();
  sunburst(canvas, width, height, accent);
  decoFrame(canvas, width, height);
}

/** A card's picture: its emblem struck in metal over a backdrop. */
export function illustration(icon: string, accent: string): Art {
  return {
    id: `illustration ${accent} ${icon}`,
    paint(canvas, width, height): void {
      backdrop(canvas, width, height, accent);
      const path = new Path2D(icon);
      inIconBox(canvas, width, height, Math.min(width, height) * 0.68, () => {
        canvas.translate(8, 16);
        fillIcon(canvas, path, '#000a', '#000a');
        canvas.translate(-8, -16);
        fillIcon(canvas, path, '#fffaf0', blend(accent, COLOR.night, 0.12));
      });
    },
  };
}

/** A panel's shadow, which reaches past its box. The canvas's own blur would cost as much as all other painting. */
export function shadow(radius: number): Art {
  return {
    id: `shadow ${radius}`,
    paint(canvas, width, height): void {
      const trace = (out: number): void => {
        canvas.beginPath();
        canvas.roundRect(-out, -out, width + 2 * out, height + 2 * out + SHADOW.drop, radius + out);
      };
      trace(0);
      canvas.fillStyle = fade('#000000', SHADOW.under);
      canvas.fill();
      for (const [ring, opacity] of SHADOW.rings.entries()) {
        trace(ring + 0.5);
        Object.assign(canvas, { lineWidth: 1, strokeStyle: fade('#000000', opacity) });
        canvas.stroke();
      }
    },
  };
}

/** Rays that fan out from the middle and fade before any edge, to stand behind a verdict. */
export function radiance(accent: string): Art {
  return {
    id: `radiance ${accent}`,
    paint(canvas, width, height): void {
      canvas.translate(width / 2, height / 2);
      canvas.scale(width / 2, height / 2);
      const glow = canvas.createRadialGradient(0, 0, 0, 0, 0, 1);
      glow.addColorStop(0, fade(accent, 0.16));
      glow.addColorStop(1, fade(accent, 0));
      canvas.fillStyle = glow;
      canvas.fillRect(-1, -1, 2, 2);
      fillRays(canvas, 0, 0, 1);
    },
  };
}

/** A brass rule with a lozenge at its middle. */
export const FLOURISH: Art = {
  id: 'flourish',
  paint(canvas, width, height): void {
    const [x, y] = [width / 2, height / 2];
    canvas.fillStyle = COLOR.gold;
    canvas.fill(
      new Path2D(
        `M${x} 0l${y} ${y}-${y} ${y}-${y}-${y}ZM0 ${y}L${x - height} ${y - 0.7}v1.4ZM${width} ${y}L${x + height} ${y - 0.7}v1.4Z`,
      ),
    );
  },
};
