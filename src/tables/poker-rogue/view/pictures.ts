import icons from 'icons-named-in:..';
import { glyph, illustration } from '../../../ui/art.ts';
import { COLOR, TYPE } from '../../../ui/theme.ts';
import { picture, type TextStyle, type Widget } from '../../../ui/widget.ts';
import type { Action, NodeKind, StatusId } from '../content/ids.ts';
import type { Rarity } from '../content/numbers.ts';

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

export function pathOf({ icon }: Pictured): string {
  const path = icons[icon];
  if (!path) throw new Error(`The icon "${icon}" was not bundled.`);
  return path;
}

export function icon(pictured: Pictured, hue: string, size: number): Widget {
  return picture(glyph(pathOf(pictured), hue), size);
}

export function plate(pictured: Pictured, hue: string, width: number, height = width): Widget {
  return picture(illustration(pathOf(pictured), hue), width, height);
}

export const small = (color: string = COLOR.muted, size = 12): TextStyle => ({ ...TYPE.small, size, color });
