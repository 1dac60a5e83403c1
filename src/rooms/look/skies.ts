// The skies that come with the game. They are made here, so nothing is downloaded.
import { Color3, type Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import type { LightSettings } from '../settings.ts';
import { directionOf } from '../viewpoints.ts';

const GRADIENT_ROWS = 256;

/** Equirectangular, with its first row straight up. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** RGBA, as displayed. */
  readonly pixels: Uint8Array;
}

/** What is behind a room, and lights it from all round. Colours are linear unless they say otherwise. */
export interface Sky {
  readonly picture: Picture;
  /** The light from a direction, without the sun's. Only its hue and its spread matter. */
  radiance(towards: Vector3): Color3;
  /** The share of its own colour that a floor shows in the shade. */
  readonly ambient: number;
  readonly toSun: Vector3;
  /** At π, a surface that faces the sun shows its own colour. */
  readonly sunlight: Color3;
  /** As displayed. */
  readonly horizon: Color3;
  /** What is drawn over the picture, each from 0 to 1. The tint is as displayed. */
  readonly weather?: { readonly clouds: number; readonly stars: number; readonly glow: number; readonly tint: Color3 };
}

interface Preset {
  /** Overhead, a little above the horizon, at it, and below it. */
  readonly colors: readonly [string, string, string, string];
  readonly ambient: number;
  readonly sun: readonly [color: string, strength: number, degreesUp: number];
  readonly weather?: readonly [clouds: number, stars: number, glow: number, tint: string];
}

const STUDIO: Preset = {
  colors: ['#6c727c', '#9a9fa7', '#b3b6bb', '#84888f'],
  ambient: 0.68,
  sun: ['#fffaf2', 2, 55],
};

const PRESETS: Readonly<Record<NonNullable<LightSettings['sky']>, Preset>> = {
  day: {
    colors: ['#3d7bd0', '#86b6ea', '#d5e4f0', '#9fb0bd'],
    ambient: 0.72,
    sun: ['#fff5e4', 2.3, 48],
    weather: [0.45, 0, 0.5, '#ffffff'],
  },
  overcast: {
    colors: ['#9fa9b5', '#b4bcc5', '#d3d7da', '#979da2'],
    ambient: 0.85,
    sun: ['#f6f8ff', 0.7, 62],
    weather: [0.8, 0, 0, '#dde0e3'],
  },
  sunset: {
    colors: ['#35508e', '#9a8cb4', '#f6c498', '#75697a'],
    ambient: 0.48,
    sun: ['#ffc590', 3, 17],
    weather: [0.4, 0, 1, '#ffcfa8'],
  },
  night: {
    colors: ['#0b1430', '#182850', '#34466e', '#161e33'],
    ambient: 0.11,
    sun: ['#b4c8ff', 0.6, 42],
    weather: [0.25, 1, 0.25, '#46557c'],
  },
  studio: STUDIO,
  none: STUDIO,
};

/** From the left of someone who looks at a model's front. */
export const SUN_YAW = -0.95;

function skyOf({ colors, ambient, sun: [hue, strength, degreesUp], weather }: Preset): Sky {
  const hex = Color3.FromHexString;
  const [overhead, low, horizon, below] = [hex(colors[0]), hex(colors[1]), hex(colors[2]), hex(colors[3])];
  function shown(height: number): Color3 {
    if (height < 0) return Color3.Lerp(below, horizon, Math.exp(height * 3.5));
    return Color3.Lerp(Color3.Lerp(overhead, low, Math.exp(-height * 2.6)), horizon, Math.exp(-height * 9));
  }
  const rows = times(GRADIENT_ROWS, (row) => shown(Math.cos(((row + 0.5) / GRADIENT_ROWS) * Math.PI)));
  const pixels = Uint8Array.from(rows.flatMap(({ r, g, b }) => [r, g, b, 1].map((part) => Math.round(part * 255))));
  const toSun = directionOf(SUN_YAW, (degreesUp * Math.PI) / 180);
  return {
    picture: { width: 1, height: GRADIENT_ROWS, pixels },
    // Brighter on the sun's side, so that walls in the shade differ from each other.
    radiance: (towards) =>
      shown(towards.y)
        .toLinearSpace()
        .scale(1 + 1.6 * Math.max(0, towards.dot(toSun)) ** 2),
    ambient,
    toSun,
    sunlight: hex(hue).toLinearSpace().scale(strength),
    horizon,
    weather: weather && { clouds: weather[0], stars: weather[1], glow: weather[2], tint: hex(weather[3]) },
  };
}

const made = new Map<Preset, Sky>();

/** The same object each time, so that a caller can tell that nothing has changed. */
export function presetSky(name: keyof typeof PRESETS): Sky {
  const sky = made.get(PRESETS[name]) ?? skyOf(PRESETS[name]);
  made.set(PRESETS[name], sky);
  return sky;
}
