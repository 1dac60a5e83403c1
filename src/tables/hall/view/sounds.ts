import type { LevelEvent, LevelGame, LevelView } from '../../../levels/types.ts';
import { times } from '../../../play/lists.ts';
import type { ViewState } from '../../../play/view-state.ts';
import type { Cue, Music, TableSounds } from '../../../sound/sound.ts';
import { BURN_MS, PUSH_MS, SNUFF_MS } from '../beats.ts';

/** The coins are pushed across, and then counted up the scale. */
function payment(notes: number): Cue[] {
  const count = times(
    notes,
    (step): Cue => ({ effect: 'count', step, strength: 0.6, delay: PUSH_MS * 0.7 + step * 100 }),
  );
  return [{ effect: 'coins', vibration: 'light' }, { effect: 'coins', delay: PUSH_MS * 0.7, pan: 0.3 }, ...count];
}

const snuff = (delay: number): Cue => ({ effect: 'snuff', delay, pan: -0.5 });

function endingCues({ lives, debt }: LevelView, isWin: boolean): Cue[] {
  if (isWin)
    return [
      { effect: debt ? 'flame' : 'coins', delay: BURN_MS / 2 },
      { effect: 'triumph', delay: BURN_MS },
    ];
  const snuffs = times(lives, (index) => snuff(SNUFF_MS * (index + 1)));
  return [
    { effect: 'chime', step: -12 },
    { effect: 'coins', delay: PUSH_MS },
    ...snuffs,
    { effect: 'loss', delay: 1500 },
  ];
}

function cuesFor(event: LevelEvent, { view }: ViewState<LevelGame>): readonly Cue[] {
  switch (event.type) {
    case 'doorsDealt':
      return [
        { effect: 'chime' },
        ...event.stops.map((_stop, index): Cue => ({ effect: 'step', delay: 250 + index * 140 })),
      ];
    case 'opened':
      return [{ effect: 'door' }];
    case 'bought':
      return [
        { effect: 'coins', strength: 0.7 },
        { effect: 'charm', delay: 120 },
      ];
    case 'gaveBack':
      return [{ effect: 'coin' }];
    case 'sat':
      return [{ effect: 'cloth' }];
    case 'doubled':
      return [{ effect: 'coins' }, { effect: 'rise' }, { effect: 'thud', delay: PUSH_MS }];
    case 'settled':
      if (event.lostLife)
        return [
          { ...snuff(SNUFF_MS), vibration: 'heavy' },
          { effect: 'bad', delay: SNUFF_MS + 250 },
        ];
      if (event.paid < 0) return [{ effect: 'coins' }, { effect: 'bad', delay: 400 }];
      return event.paid > 0 ? payment(event.isDouble ? 8 : 4) : [{ effect: 'knock' }];
    case 'ended':
      return endingCues(view, event.isWin);
  }
}

/** The music tightens as the hour grows late, as candles go out, and over a double. */
function musicFor({ view }: ViewState<LevelGame>): Music {
  const { step, steps, lives, mostLives, double, isDouble, phase } = view;
  const isTempted = !!double || (isDouble && phase === 'threshold');
  const danger = (0.5 * step) / steps.length + 0.5 * (1 - lives / mostLives) + (isTempted ? 0.35 : 0);
  return { theme: 'hall', danger: view.ending ? 0 : Math.min(1, danger) };
}

export const sounds: TableSounds<LevelGame> = { cuesFor, musicFor };
