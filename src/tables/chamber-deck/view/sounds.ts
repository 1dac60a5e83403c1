import { times } from '../../../play/lists.ts';
import { lastEvent, type ViewState } from '../../../play/view-state.ts';
import type { Cue, Music, TableSounds } from '../../../sound/sound.ts';
import { aftermathMs } from '../beats.ts';
import { type CardId, type Chamber, type ChamberEvent, HAND_SIZE, STARTING_HEALTH } from '../rules/types.ts';

/** Read Tell sounds the same whatever it finds. */
const CARD_CUES: Readonly<Record<CardId, readonly Cue[]>> = {
  'read-tell': [{ effect: 'peer', delay: 100 }],
  'steel-nerve': [{ effect: 'shield', strength: 0.5, delay: 120 }],
  'wild-spin': [{ effect: 'spin', delay: 60 }],
  'stack-odds': [
    { effect: 'brass', delay: 100 },
    { effect: 'ratchet', delay: 300 },
  ],
  'blood-wager': [{ effect: 'curse', delay: 100 }],
  'cold-read': [{ effect: 'charm', delay: 100 }],
};

/** A hand that is dealt with a shot waits until the shot has been heard out. */
function dealCues(viewState: ViewState<Chamber>): Cue[] {
  const shot = lastEvent(viewState, 'fired');
  const start = shot ? aftermathMs(viewState.view, shot) : 0;
  return times(HAND_SIZE, (card) => ({
    effect: 'deal',
    strength: 0.5,
    delay: start + card * 90,
    pan: (card - 1) * 0.3,
  }));
}

/** The drum's own sounds are timed to its motion, so the staging plays them. */
function cuesFor(event: ChamberEvent, viewState: ViewState<Chamber>): readonly Cue[] {
  switch (event.type) {
    case 'dealt':
      return event.side === 'player' ? dealCues(viewState) : [];
    case 'played':
      return [{ effect: 'place' }, ...CARD_CUES[event.card]];
    case 'pocketed':
      return [{ effect: 'deal' }, { effect: 'charm', strength: 0.4, delay: 80 }];
    case 'ended':
      return [{ effect: event.winner === 'player' ? 'win' : 'loss', delay: 1300 }];
    default:
      return [];
  }
}

const SHARED_RISK = 1 / 3;

/** Lost hearts count most, the player's above the dealer's. The rest is the chance that the next slot is live. */
function musicFor({ view, isShared }: ViewState<Chamber>): Music {
  const { sides, possibleLoads, slot, winner } = view;
  const wounds = (health: number): number => Math.max(0, STARTING_HEALTH - health) / (STARTING_HEALTH - 1);
  const risk = possibleLoads.filter((load) => load.includes(slot)).length / Math.max(1, possibleLoads.length);
  // A friend in the same room would hear what Read Tell had found.
  const heard = isShared ? SHARED_RISK : risk;
  const danger = 0.6 * wounds(sides.player.health) + 0.25 * wounds(sides.opponent.health) + 0.3 * heard;
  return { theme: 'chamber-deck', danger: winner ? 0 : Math.min(1, danger) };
}

export const sounds: TableSounds<Chamber> = { cuesFor, musicFor };
