import type { Chance } from '../../../play/chance.ts';
import { otherSide, type Side, type Step } from '../../../play/rules.ts';
import { loadsGiven, nextSlot } from './drum.ts';
import { RULE_SETS } from './rule-sets.ts';
import { drawHand, drawLoad, isLive, winnerOf, withSide } from './state.ts';
import type { Chamber, ChamberEvent, ChamberState, EventOf } from './types.ts';

function effectOf(state: ChamberState, target: Side): EventOf<'fired'>['effect'] {
  const { guard } = state.sides[target];
  if (isLive(state)) return guard ? 'blocked' : 'hit';
  if (state.played !== 'blood-wager') return 'none';
  return guard && RULE_SETS[state.rules].guardAbsorbsWager ? 'blocked' : 'hit';
}

export function fire(before: ChamberState, target: Side, chance: Chance): Step<Chamber> {
  const { turn: side, slot, rules } = before;
  const live = isLive(before);
  const effect = effectOf(before, target);

  let state: ChamberState = {
    ...before,
    slot: nextSlot(slot),
    possibleLoads: loadsGiven(before.possibleLoads, slot, live),
    played: null,
  };
  if (effect === 'blocked') state = withSide(state, target, { guard: false });
  if (effect === 'hit') state = withSide(state, target, { health: state.sides[target].health - 1 });

  const winner = winnerOf(state);
  const keepsTurn = !winner && !live && target === side && RULE_SETS[rules].blankAtSelfKeepsTurn;
  const events: ChamberEvent[] = [
    { type: 'aimed', side, target },
    { type: 'fired', side, target, slot, live, effect, keepsTurn },
  ];
  if (state.slot === 1) {
    state = { ...state, round: state.round + 1, ...drawLoad(rules, chance) };
    events.push({ type: 'reloaded', round: state.round });
  }
  if (winner) return { state, events: [...events, { type: 'ended', winner }] };

  const hand = drawHand(chance);
  return {
    state: { ...withSide(state, side, { hand }), turn: keepsTurn ? side : otherSide(side) },
    events: [...events, { type: 'dealt', side, hand }],
  };
}
