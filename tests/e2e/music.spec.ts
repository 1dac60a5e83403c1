// The real engine is rendered offline and measured. Every rendering differs a little, as every performance does.
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { scoreOf } from '../../src/sound/music/score.ts';
import { THEMES } from '../../src/sound/music/themes.ts';

const KEYS = {
  'chamber-deck': 'D minor',
  'bluff-and-blade': 'E minor',
  'poker-rogue': 'G minor',
  boss: 'C minor',
  hall: 'A minor',
};
/** In decibels. Brushes, the brightest instrument, reach about -50, and a click about -35. */
const CLICK = -44;

let code = '';

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  const lib = { entry: fileURLToPath(new URL('support/offline-sound.ts', import.meta.url)), formats: ['es'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  code = output[0].code;
});

test.beforeEach(({ page }) =>
  page.evaluate(async (text) => {
    Object.assign(window, await import(URL.createObjectURL(new Blob([text], { type: 'text/javascript' }))));
  }, code),
);

/** Runs in the page. Plays the whole piece: a third at ease, a third uneasy and a third in danger. */
async function playThrough({ theme, seconds }) {
  const third = seconds / 3;
  const whole = await record(seconds, 16_000, (engine, time) =>
    engine.setMusic({ theme, danger: Math.floor(time / third) / 2 }),
  );
  return {
    loudness: loudnessOf(whole),
    byDanger: [0, 1, 2].map((index) => loudnessOf(excerpt(whole, index * third, (index + 1) * third))),
    peak: truePeakOf(whole),
    keys: [keyOf(excerpt(whole, 0, seconds / 2)), keyOf(excerpt(whole, seconds / 2, seconds))],
  };
}

/** Runs in the page. The piece is cut to its first and last bars, so that its repeat can be heard at a full rate. */
async function playRepeat({ theme, form, barSeconds }) {
  THEMES[theme].form = form;
  let start = 0;
  const whole = await record(3 * barSeconds + 1, 48_000, (engine, time) => {
    if (time === 0) start = engine.context.now();
    return engine.setMusic({ theme, danger: 0 });
  });
  const bars = (from, to) => excerpt(whole, start + from * barSeconds, start + to * barSeconds);
  const heard = { first: loudnessOf(bars(0, 1)), again: loudnessOf(bars(2, 3)), click: clickOf(bars(1.5, 2.5)) };
  // To show that the meter can hear a click in this music, one is cut in.
  for (let gap = 0; gap < 10; gap++) bars(2.02 + gap / 100, 2.025 + gap / 100).channels[0].fill(0);
  return { ...heard, cutIn: clickOf(bars(1.5, 2.5)) };
}

function barOf({ harmony, lines }, index) {
  const bar = (line) => line.split('|').at(index);
  return {
    harmony: bar(harmony),
    lines: Object.fromEntries(Object.entries(lines).map(([who, line]) => [who, bar(line)])),
  };
}

for (const [theme, key] of Object.entries(KEYS)) {
  test(`the ${theme} theme is about -18 LUFS, never clips, keeps to ${key} and loops without a click`, async ({
    page,
  }) => {
    const { beatsPerMinute, beatsPerBar, form } = THEMES[theme];
    const beat = 60 / beatsPerMinute;
    const heard = await page.evaluate(playThrough, { theme, seconds: scoreOf(THEMES[theme]).beats * beat });
    expect(Math.abs(heard.loudness + 18)).toBeLessThan(1.5);
    for (const loudness of heard.byDanger) expect(Math.abs(loudness + 18)).toBeLessThan(3);
    expect(heard.peak).toBeLessThan(-1);
    expect(heard.keys).toEqual([key, key]);

    const ends = [barOf(form[0], 0), barOf(form.at(-1), -1)];
    const repeat = await page.evaluate(playRepeat, { theme, form: ends, barSeconds: beatsPerBar * beat });
    expect(Math.abs(repeat.again - repeat.first), 'the piece starts again').toBeLessThan(3);
    expect(repeat.click).toBeLessThan(CLICK);
    expect(repeat.cutIn).toBeGreaterThan(CLICK);
  });
}

test('all the loudest effects at once, over the loudest music, do not clip', async ({ page }) => {
  const peak = await page.evaluate(async () => {
    const loudest = Object.keys(EFFECTS).filter((name) => EFFECTS[name].peak >= -5);
    const recording = await record(3, 48_000, async (engine, time) => {
      await engine.setMusic({ theme: 'boss', danger: 1 });
      if (time === 1) await Promise.all(loudest.map((name) => engine.play(name)));
    });
    return truePeakOf(recording);
  });
  expect(peak).toBeLessThan(0);
  expect(peak).toBeGreaterThan(-6);
});

test('a hush leaves only the room, the music comes back, and each volume silences its own', async ({ page }) => {
  const [playing, hushed, back, musicOff, shot, allOff] = await page.evaluate(async () => {
    const steps = {
      3: (engine) => engine.hush(3),
      10: (engine) => engine.setVolumes({ music: 0, effects: 1 }),
      13: (engine) => engine.play('shot'),
      14: (engine) => engine.setVolumes({ music: 0, effects: 0 }),
      16: (engine) => engine.play('shot'),
    };
    const recording = await record(17, 16_000, async (engine, time) => {
      await engine.setMusic({ theme: 'boss', danger: 0 });
      await steps[time]?.(engine);
    });
    return [2, 5, 9, 12, 13, 16].map((time) => loudnessOf(excerpt(recording, time, time + 1)));
  });
  for (const heard of [playing, back, shot]) expect(heard).toBeGreaterThan(-24);
  for (const room of [hushed, musicOff]) expect(Math.abs(room + 48)).toBeLessThan(6);
  expect(allOff).toBe(-Infinity);
});
