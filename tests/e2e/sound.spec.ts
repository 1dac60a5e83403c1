import { activate, play, playToEnd, tap } from './support/input.ts';
import { follow, option } from './support/menu.ts';
import { expect, open, SOUND, test } from './support/test.ts';
import { setHidden } from './support/time.ts';

/** Runs in the page. Notes the sources that are wired in. */
function spyOnSound() {
  Object.assign(window, { wired: new Set(), started: 0 });
  const source = AudioBufferSourceNode.prototype;
  const { start, disconnect } = source;
  source.start = function (...args) {
    window.started++;
    window.wired.add(this);
    start.apply(this, args);
  };
  source.disconnect = function () {
    window.wired.delete(this);
    disconnect.call(this);
  };
}

test('sound loads after a gesture, plays through a match, and stops when it should', { tag: SOUND }, async ({
  page,
}) => {
  const device = () => page.evaluate(() => window.audioDevice?.state);
  const started = () => page.evaluate(() => window.started);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const soundCode = () => requests.filter((url) => /\/(engine|speakers|sounds)-/.test(url));
  await page.addInitScript(spyOnSound);
  await open(page, { seed: 'loud' });
  await play(page, 0);
  expect([await device(), soundCode()]).toEqual([undefined, []]);

  await play(page, 1, tap);
  await expect.poll(started, { message: 'the band plays by itself' }).toBeGreaterThan(4);
  expect(soundCode()).toHaveLength(3);
  await playToEnd(page);

  await test.step('a hidden tab stops the device', async () => {
    await setHidden(page, true);
    await expect.poll(device).toBe('suspended');
    await setHidden(page, false);
    await expect.poll(device).toBe('running');
  });

  await test.step('without music, nothing stays wired in but the room', async () => {
    await follow(page, 'Play Again', 'Menu', 'Settings');
    await activate(option(page, 'Music', 'Off'));
    await expect.poll(() => page.evaluate(() => [...window.wired].map(({ loop }) => loop))).toEqual([true]);
  });

  await test.step('the switch stops the device, and starts it again', async () => {
    await tap(option(page, 'Sound', 'Off'));
    await expect.poll(device).toBe('suspended');
    await tap(option(page, 'Sound', 'On'));
    await expect.poll(device).toBe('running');
  });
});
