// Makes a sky of a designer's environment map, and finds its sun, so that it can cast shadows.
import { Clamp, Color3, Vector3 } from '@babylonjs/core/pure.js';
import { brief, causeOf } from '../../play/file-problem.ts';
import { at, sum, times } from '../../play/lists.ts';
import type { Design } from '../design.ts';
import type { Findings } from '../loaded-room.ts';
import { directionOf } from '../viewpoints.ts';
import { type Panorama, readPanorama } from './panorama.ts';
import type { Picture, Sky } from './skies.ts';

/** Light is gathered in a grid of this size. */
const [COLUMNS, ROWS] = [96, 48];
/** Whatever is this many times brighter than the rest of the sky is the sun. */
const SUNNY = 6;
/** The share of its own colour that a floor shows under the sun and the sky together. */
const EXPOSED = 1.05;
const WEAKEST_SUN = 0.7;
const LINEAR = Float32Array.from(times(256, (level) => (level / 255) ** 2.2));

interface Cell {
  readonly towards: Vector3;
  /** Steradians. */
  readonly size: number;
  readonly color: Color3;
}

/** The picture's middle is towards -Z. */
function cellsOf(panorama: Panorama): Cell[] {
  const { width, height } = panorama;
  const part =
    'linearRgb' in panorama
      ? (pixel: number, channel: number): number => panorama.linearRgb[3 * pixel + channel] ?? 0
      : (pixel: number, channel: number): number => LINEAR[panorama.shownRgba[4 * pixel + channel] ?? 0] ?? 0;
  return times(COLUMNS * ROWS, (index) => {
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    const [left, top] = [Math.floor((column * width) / COLUMNS), Math.floor((row * height) / ROWS)];
    const color = Color3.Black();
    let count = 0;
    for (let y = top; y === top || y + 1 <= ((row + 1) * height) / ROWS; y++)
      for (let x = left; x === left || x + 1 <= ((column + 1) * width) / COLUMNS; x++, count++) {
        color.r += part(y * width + x, 0);
        color.g += part(y * width + x, 1);
        color.b += part(y * width + x, 2);
      }
    const up = (0.5 - (row + 0.5) / ROWS) * Math.PI;
    return {
      towards: directionOf((-2 * Math.PI * (column + 0.5)) / COLUMNS, up),
      size: (Math.cos(up) * 2 * Math.PI ** 2) / (COLUMNS * ROWS),
      color: color.scaleInPlace(1 / count),
    };
  });
}

/** Bright parts roll off towards white, as the room's do. */
function pictureOf(panorama: Panorama, gain: number): Picture {
  const { width, height } = panorama;
  if ('shownRgba' in panorama) return { width, height, pixels: panorama.shownRgba };
  const [steps, brightest] = [16_384, 4];
  const curve = Uint8Array.from(
    times(steps + 1, (step) => {
      const level = (step / steps) * brightest;
      return Math.round(255 * (level < 0.6 ? level : 1 - 0.4 * Math.exp((0.6 - level) / 0.4)) ** (1 / 2.2));
    }),
  );
  const pixels = new Uint8Array(4 * width * height).fill(255);
  const { linearRgb } = panorama;
  for (let index = 0; index < linearRgb.length; index++) {
    const step = Math.min(steps, Math.round(((linearRgb[index] ?? 0) * gain * steps) / brightest));
    pixels[index + Math.floor(index / 3)] = curve[step] ?? 0;
  }
  return { width, height, pixels };
}

function skyOfPanorama(panorama: Panorama): Sky {
  const cells = cellsOf(panorama);
  const upper = cells.filter(({ towards }) => towards.y > 0);
  const levels = upper.map(({ color }) => color.toLuminance()).sort((a, b) => a - b);
  const cap = SUNNY * at(levels, Math.floor(levels.length * 0.8)) + 1e-6;
  const withoutSun = (color: Color3): Color3 => color.scale(Math.min(1, cap / (color.toLuminance() + 1e-9)));
  const [sun, towardsLight] = [Color3.Black(), new Vector3(0, 1e-12, 0)];
  for (const { color, size, towards } of upper) {
    sun.addInPlace(color.subtract(withoutSun(color)).scale(size));
    // The brightest part decides, even in a picture whose sun was cut off at white.
    towardsLight.addInPlace(towards.scale(size * (color.toLuminance() / cap) ** 4));
  }
  const shade =
    sum(upper.map(({ color, size, towards }) => withoutSun(color).toLuminance() * size * towards.y)) / Math.PI;
  const { x, y, z } = towardsLight.normalize();
  const toSun = directionOf(Math.atan2(x, z), Clamp(Math.asin(y), 0.15, 1.4));
  // An .hdr has no agreed scale. A picture has been exposed already, and a dark one is meant to be dark.
  const onFloor = shade + (sun.toLuminance() * toSun.y) / Math.PI + 1e-9;
  const gain = 'linearRgb' in panorama ? EXPOSED / onFloor : Math.min(3, EXPOSED / onFloor);
  const shownGain = 'linearRgb' in panorama ? Math.max(gain * 0.6, Math.min(gain * 2, 0.4 / (shade + 1e-9))) : 1;
  const weakest = Color3.White().scale(WEAKEST_SUN * shade * gain);
  const sunlight = sun.scale(gain).add(weakest);
  const band = cells.slice((ROWS / 2 - 1) * COLUMNS, (ROWS / 2) * COLUMNS);
  const horizon = band.reduce((all, { color }) => all.add(withoutSun(color)), Color3.Black());
  return {
    picture: pictureOf(panorama, shownGain),
    radiance({ x, y, z }: Vector3): Color3 {
      const column = Math.floor((1 - Math.atan2(x, z) / (2 * Math.PI)) * COLUMNS) % COLUMNS;
      const row = Math.min(ROWS - 1, Math.floor((Math.acos(y) / Math.PI) * ROWS));
      return withoutSun(at(cells, row * COLUMNS + column).color);
    },
    // A photograph's shade is deeper than a room without bounced light can bear.
    ambient: Clamp(shade * gain * 0.85, 'linearRgb' in panorama ? 0.35 : 0.1, 0.8),
    toSun,
    sunlight: sunlight.scale(Math.min(1, 3 / (sunlight.toLuminance() + 1e-9))),
    horizon: horizon
      .scale(shownGain / COLUMNS)
      .clampToRef(0, 1, horizon)
      .toGammaSpace(),
  };
}

const environments = new WeakMap<Uint8Array, Promise<Sky>>();

/** The designer's own sky, if there is one that can be used. Each file is decoded once. */
export async function environmentOf({ environment, settings }: Design, findings: Findings): Promise<Sky | undefined> {
  if (!environment || !settings.light?.environment) return undefined;
  const reading = environments.get(environment) ?? readPanorama(environment).then(skyOfPanorama);
  environments.set(environment, reading);
  const name = brief(settings.light.environment);
  try {
    const sky = await reading;
    findings.found.push(`${name} is the sky.`);
    return sky;
  } catch (error) {
    findings.assumed.push(`${name} cannot be the sky, so one of the game's stands in. ${causeOf(error)}`);
    return undefined;
  }
}
