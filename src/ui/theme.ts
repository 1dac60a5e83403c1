import type { Skin, TextStyle } from './widget.ts';

export const COLOR = {
  ink: '#f5f0e6',
  muted: '#b4bfd3',
  faint: '#7d889e',
  night: '#0b0f1a',
  gold: '#efca78',
  /** For words on a gold button. */
  onGold: '#231703',
  red: '#ff7079',
  green: '#6fe3ab',
  blue: '#8cc2ff',
} as const;

/** `fonts.ts` gives these families. Each letter comes from the first that has it. */
export const FONT = {
  display: 'FigureOne, Cinzel, CinzelWestern, CinzelExtended, Georgia, serif',
  plain: 'Barlow, BarlowWestern, BarlowExtended, BarlowVietnamese, system-ui, sans-serif',
} as const;

/** Nothing is set smaller than 12. */
export const TYPE = {
  banner: { face: 'display', size: 36, color: COLOR.gold, spacing: 1.5 },
  title: { face: 'display', size: 22, color: COLOR.gold, spacing: 2.5 },
  heading: { face: 'display', size: 17, color: COLOR.ink, spacing: 0.3 },
  label: { face: 'display', size: 14, color: COLOR.ink },
  body: { face: 'plain', size: 15, color: COLOR.ink },
  detail: { face: 'plain', size: 13.5, color: COLOR.muted },
  small: { face: 'plain', size: 12, color: COLOR.muted },
} as const satisfies Record<string, TextStyle>;

export const LINE_HEIGHT = 1.25;
export const SPACE = { xs: 4, s: 6, m: 10, l: 14, xl: 22 } as const;
export const RADIUS = { control: 10, panel: 14, round: 999 } as const;

/** Milliseconds. The first two follow the game's speed; the rest are about fingers, and do not. */
export const TIMING = { enter: 380, exit: 800, hover: 450, longPress: 450, doubleTap: 350, reason: 2200 } as const;

/** A theme colour at an opacity from 0 to 1. */
export function fade(color: string, opacity: number): string {
  return `${color}${Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0')}`;
}

/** A blend of two theme colours: `amount` 0 is the first and 1 the second. */
export function blend(from: string, to: string, amount: number): string {
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - amount) + channel(to, at) * amount));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Glass, tinted and edged with an accent. */
export function glassOf(accent: string, strength: number): Skin {
  return {
    fill: [
      fade(blend('#26304a', accent, 0.24 * strength), 0.46),
      fade(blend('#080b14', accent, 0.08 * strength), 0.56),
    ],
    edge: [fade(accent, 0.3 + 0.7 * strength), fade(accent, 0.08 + 0.6 * strength)],
    radius: RADIUS.panel,
    shadow: true,
  };
}

/** A flat wash of an accent, for pills and for controls that lie on glass. */
export function washOf(accent: string, radius: number = RADIUS.control): Skin {
  return { fill: [fade(accent, 0.13), fade(accent, 0.07)], edge: [fade(accent, 0.42), fade(accent, 0.24)], radius };
}

const solid = (fill: Skin['fill'], edge: Skin['edge']): Skin => ({ fill, edge, radius: RADIUS.control, shadow: true });

export const SKIN = {
  glass: glassOf('#c9d6f2', 0),
  /** Denser, for what floats over other panels. */
  dialog: { ...glassOf(COLOR.gold, 0.3), fill: ['#1d2540b0', '#0a0d17cc'], radius: 18 },
  primary: solid(['#f7dd98', '#c8963a'], ['#fff6d6', '#8a6420']),
  danger: solid(['#c42f40', '#78121f'], ['#ff9aa0', '#5a0d17']),
  plain: solid(['#323d59b0', '#161c2dc0'], ['#c9d6f266', '#c9d6f21f']),
} as const satisfies Record<string, Skin>;
