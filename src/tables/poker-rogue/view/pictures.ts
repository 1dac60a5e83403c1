import firstIcons from 'icons-named-in:.,../content/foes,../content/nodes.ts,../content/statuses.ts,../content/marks.ts';
import { glyph, illustration } from '../../../ui/art.ts';
import { blend, COLOR, fade, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Art, picture, row, type TextStyle, text, type Widget } from '../../../ui/widget.ts';
import type { Action, NodeKind, StatusId } from '../content/ids.ts';
import type { Rarity } from '../content/numbers.ts';
import { figure } from '../rules/describe.ts';

/** A bar of stretches laid end to end, each to a share of the whole. A hatched one does not rely on its colour. */
export function bar(stretches: readonly { to: number; hue: string; hatched?: boolean }[]): Art {
  return {
    id: `bar ${JSON.stringify(stretches)}`,
    paint(canvas, width, height): void {
      const track = new Path2D();
      track.roundRect(0, 0, width, height, height / 2);
      canvas.clip(track);
      canvas.fillStyle = '#05070dcc';
      canvas.fill(track);
      for (const [index, { to, hue, hatched }] of stretches.entries()) {
        const [start, end] = [(stretches[index - 1]?.to ?? 0) * width, to * width];
        const sheen = canvas.createLinearGradient(0, 0, 0, height);
        sheen.addColorStop(0, hue);
        sheen.addColorStop(1, blend(hue, COLOR.night, 0.45));
        canvas.fillStyle = sheen;
        if (!hatched) canvas.fillRect(start, 0, end - start, height);
        else for (let x = start + 1; x < end; x += 4) canvas.fillRect(x, 0, 2, height);
      }
      canvas.strokeStyle = fade(COLOR.ink, 0.3);
      canvas.stroke(track);
    },
  };
}

/** A row of lozenges, the first `filled` of them solid. */
export function pips(filled: number, most: number, hue: string, size: number): Widget {
  const art: Art = {
    id: `pips ${filled} ${most} ${hue}`,
    paint(canvas, width, height): void {
      const [step, rise] = [width / most, height / 2];
      const half = step / 2 - 0.8;
      Object.assign(canvas, { fillStyle: hue, strokeStyle: fade(hue, 0.6) });
      for (let index = 0; index < most; index++) {
        const lozenge = new Path2D(`M${(index + 0.5) * step} 0l${half} ${rise} ${-half} ${rise} ${-half} ${-rise}Z`);
        if (index < filled) canvas.fill(lozenge);
        else canvas.stroke(lozenge);
      }
    },
  };
  return picture(art, most * size * 0.85, size);
}

/** What was just `lost` lingers, hatched. */
export function hpBar(
  { hp, maxHp, lost = 0 }: { hp: number; maxHp: number; lost?: number },
  hue: string,
  roomy: boolean,
  props: Widget = {},
): Widget {
  const stretches = [
    { to: hp / maxHp, hue },
    { to: (hp + lost) / maxHp, hue: COLOR.ink, hatched: true },
  ];
  return row({ gap: SPACE.s, align: 'center', ...props }, [
    { flex: 1, height: roomy ? 12 : 8, art: bar(stretches) },
    text(`${figure(hp)}/${figure(maxHp)}${roomy ? ' HP' : ''}`, small(COLOR.ink, roomy ? 15 : 12)),
  ]);
}

export const VIOLET = '#c9a2ff';
const EMBER = '#ffab66';

/** Anything with an icon: an entry of content, or one of the emblems below. */
export interface Pictured {
  readonly icon: string;
}

export interface Emblem extends Pictured {
  readonly hue: string;
}

export const EMBLEMS = {
  gold: { icon: 'two-coins', hue: COLOR.gold },
  markers: { icon: 'token', hue: VIOLET },
  focus: { icon: 'third-eye', hue: COLOR.blue },
  grit: { icon: 'fist', hue: EMBER },
  lethal: { icon: 'death-skull', hue: '#ffffff' },
  build: { icon: 'swap-bag', hue: COLOR.gold },
  victory: { icon: 'laurel-crown', hue: COLOR.gold },
  locked: { icon: 'padlock', hue: COLOR.muted },
} as const satisfies Record<string, Emblem>;

export const ACTION_EMBLEMS: Readonly<Record<Action, Emblem>> = {
  strike: { icon: 'broadsword', hue: COLOR.red },
  guard: { icon: 'checked-shield', hue: COLOR.blue },
  dodge: { icon: 'sprint', hue: COLOR.green },
};
export const RARITY_HUES: Readonly<Record<Rarity, string>> = { common: '#d8c9a8', uncommon: '#6fdde3', rare: VIOLET };
export const NODE_HUES: Readonly<Record<NodeKind, string>> = {
  fight: '#e8dcc4',
  elite: EMBER,
  event: VIOLET,
  shop: COLOR.green,
  boss: COLOR.red,
};
export const STATUS_HUES: Readonly<Record<StatusId, string>> = {
  pressure: EMBER,
  shield: COLOR.blue,
  bleed: COLOR.red,
  stun: COLOR.gold,
  lucky: COLOR.green,
  cursed: VIOLET,
};

const icons: Record<string, string> = { ...firstIcons };
const LOZENGE = 'M256 96 400 256 256 416 112 256Z';

/** The first screen shows no relic, skill or event, so their icons come later. */
export function addIcons(more: Readonly<Record<string, string>>): void {
  Object.assign(icons, more);
}

/** A lozenge stands in for an icon that has not arrived. */
export function pathOf({ icon }: Pictured): string {
  return icons[icon] ?? LOZENGE;
}

export function icon(pictured: Pictured, hue: string, size: number): Widget {
  return picture(glyph(pathOf(pictured), hue), size);
}

export function plate(pictured: Pictured, hue: string, width: number, height = width): Widget {
  return picture(illustration(pathOf(pictured), hue), width, height);
}

export const small = (color: string = COLOR.muted, size = 12): TextStyle => ({ ...TYPE.small, size, color });
