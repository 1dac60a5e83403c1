import { expect, it } from 'vitest';
import { BUILT_IN_LEVELS } from '../../../../src/levels/built-in.ts';
import { levelRules } from '../../../../src/levels/rules.ts';
import { loadLevel } from '../../../../src/modes/level/load.ts';
import { startingAt } from '../../../../src/modes/level/trial.ts';
import { seededChance } from '../../../../src/play/chance.ts';
import { settled } from '../parlour.ts';
import { fileOf, inLevel } from './support.ts';

it('starts the Night at any step, stop or double, with the earlier stakes won', async () => {
  const { level } = await loadLevel(fileOf(BUILT_IN_LEVELS.night));
  const start = (spot) => startingAt(level, levelRules(level), spot).start({}, seededChance('trial')).state;
  let { purse } = level;
  expect(start({}).phase).toBe('opening');
  for (const [step, { stops }] of level.steps.entries()) {
    expect(start({ step })).toMatchObject({ phase: 'doors', step, purse, lives: 3 });
    for (const [stop, { id, double }] of stops.entries()) {
      expect(start({ step, stop })).toMatchObject({ phase: 'threshold', stop: id, purse, isDouble: false });
      if (double) expect(start({ step, stop, isDouble: true })).toMatchObject({ stop: id, purse, isDouble: true });
    }
    purse += stops[0].bout.door.stake;
  }
});

it('plays a trial to its end unsealed, and leaves the saved place and the record alone', async () => {
  const room = await inLevel();
  await room.sitDown();
  const stored = () => room.localStore.keys().map((key) => [key, room.localStore.read(key)]);
  const before = stored();
  await room.levels.tryOut({ ...(await loadLevel(fileOf())), trial: { step: 1, stop: 0 } });
  await settled();
  expect(room.viewState().view).toMatchObject({ step: 1, phase: 'threshold' });
  expect(room.presenter.game().isSealed).toBe(false);
  await room.finish();
  expect(stored()).toEqual(before);
});
