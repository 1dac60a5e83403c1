import cards from 'icon:card-ace-spades';
import swords from 'icon:crossed-swords';
import coins from 'icon:two-coins';
import type { Door } from '../../../levels/types.ts';
import { times } from '../../../play/lists.ts';
import { glyph } from '../../../ui/art.ts';
import { blend, COLOR, fade, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Art, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { DOOR_LIGHTS } from './places.ts';

/** Drawn the other way round, a disc is a hole. */
const disc = (x: number, y: number, radius: number, sweep: 0 | 1): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 ${sweep} ${2 * radius} 0a${radius} ${radius} 0 1 ${sweep} ${-2 * radius} 0Z`;

const chamber = (slot: number): string =>
  disc(256 + 140 * Math.cos((slot * Math.PI) / 3), 256 + 140 * Math.sin((slot * Math.PI) / 3), 56, 0);
const DRUM = disc(256, 256, 236, 1) + times(6, chamber).join('');
const EMBLEMS: Readonly<Record<string, string>> = { 'bluff-and-blade': swords, 'poker-rogue': cards };

export const hueOf = ({ tableId }: Door): string => DOOR_LIGHTS[tableId] ?? COLOR.gold;

export function emblem(door: Door, size: number, color: string = hueOf(door)): Widget {
  return picture(glyph(EMBLEMS[door.tableId] ?? DRUM, color), size);
}

export function money(amount: number | string, size: number, color: string = COLOR.gold): Widget {
  return row({ gap: SPACE.xs - 1, align: 'center' }, [
    picture(glyph(coins, color), size),
    text(`${amount}`, { ...(size > 14 ? TYPE.label : TYPE.small), size, color }),
  ]);
}

function glow(canvas: CanvasRenderingContext2D, x: number, y: number, radius: number, color: string): void {
  const light = canvas.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, fade(color, 0.7));
  light.addColorStop(1, fade(color, 0));
  canvas.fillStyle = light;
  canvas.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A snuffed candle is also shorter, so that its flame is not the only sign. */
export function candle(isLit: boolean, height: number): Widget {
  const art: Art = {
    id: `candle ${isLit}`,
    paint(canvas, width): void {
      canvas.scale(width / 10, width / 10);
      if (isLit) glow(canvas, 5, 5, 5, '#ffb347');
      canvas.fillStyle = isLit ? '#ffe2a0' : COLOR.faint;
      canvas.fill(new Path2D(isLit ? 'M5 0C9 5 7.5 8.5 5 8.5S1 5 5 0Z' : 'M4.6 11h.8v3h-.8Z'));
      canvas.fillStyle = isLit ? '#f3e7c8' : COLOR.faint;
      canvas.fill(new Path2D(`M2.8 ${isLit ? 9.5 : 14}h4.4V18.5H9V20H1v-1.5h1.8Z`));
    },
  };
  return picture(art, height / 2, height);
}

export type Lamp = 'won' | 'lost' | 'now' | 'ahead';

/** A lamp for each step, on a rail. The last is a star, and a lost one is struck out. */
export function lamps(states: readonly Lamp[]): Art {
  return {
    id: `lamps ${states}`,
    paint(canvas, width, height): void {
      const [y, radius] = [height / 2, Math.min(height / 4, width / states.length / 3)];
      const xOf = (index: number): number => y + ((width - height) * index) / Math.max(1, states.length - 1);
      canvas.fillStyle = fade(COLOR.gold, 0.3);
      canvas.fillRect(y, y - 0.5, xOf(states.length - 1) - y, 1);
      for (const [index, state] of states.entries()) {
        const [x, size] = [xOf(index), state === 'now' ? radius * 1.3 : radius];
        const star = times(16, (point) => {
          const [reach, angle] = [point % 2 ? y * 0.55 : y * 0.95, (point * Math.PI) / 8];
          return `${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)}`;
        });
        const bulb = new Path2D(index === states.length - 1 ? `M${star.join(' ')}Z` : disc(x, y, size, 1));
        if (state === 'now') glow(canvas, x, y, y, COLOR.gold);
        canvas.fillStyle = { won: COLOR.gold, now: '#ffffff', lost: COLOR.night, ahead: COLOR.night }[state];
        canvas.strokeStyle = state === 'lost' ? COLOR.red : fade(COLOR.gold, 0.8);
        canvas.fill(bulb);
        canvas.stroke(bulb);
        if (state === 'lost') canvas.stroke(new Path2D(`M${x - size} ${y + size}l${2 * size} ${-2 * size}`));
      }
    },
  };
}

/** How much of the debt the purse covers. */
export function debtBar(share: number): Art {
  return {
    id: `debt ${share}`,
    paint(canvas, width, height): void {
      canvas.beginPath();
      canvas.roundRect(0, 0, width, height, height / 2);
      canvas.clip();
      canvas.fillStyle = blend(COLOR.night, COLOR.red, 0.35);
      canvas.fillRect(0, 0, width, height);
      canvas.fillStyle = share < 1 ? COLOR.gold : COLOR.green;
      canvas.fillRect(0, 0, width * share, height);
    },
  };
}
