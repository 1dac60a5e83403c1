import type { Side } from '../../../play/rules.ts';
import { loadsGiven } from './drum.ts';
import { isLive, winnerOf } from './state.ts';
import type { ChamberEvent, ChamberState, ChamberView } from './types.ts';

export function view(state: ChamberState, side: Side): ChamberView {
  const { rules, round, slot, turn, played, possibleLoads } = state;
  const { player, opponent } = state.sides;
  const peeked = turn === side && played === 'read-tell';
  const finding = isLive(state) ? 'live' : 'blank';
  return {
    side,
    rules,
    round,
    slot,
    turn,
    played,
    peek: peeked ? finding : null,
    possibleLoads: peeked ? loadsGiven(possibleLoads, slot, finding === 'live') : possibleLoads,
    hand: state.sides[side].hand,
    sides: {
      player: { health: player.health, guard: player.guard },
      opponent: { health: opponent.health, guard: opponent.guard },
    },
    winner: winnerOf(state),
  };
}

export function eventFor(event: ChamberEvent, side: Side): ChamberEvent | null {
  if (event.type === 'dealt') return event.side === side ? event : null;
  if (event.type !== 'played' || event.side === side) return event;
  const { foundLive: _secret, ...witnessed } = event;
  return witnessed;
}
