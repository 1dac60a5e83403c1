import { seededChance } from '../../../../src/play/chance.ts';
import { moveFor } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { bluffRules as rules } from '../../../../src/tables/bluff-and-blade/rules/rules.ts';

const duellist = ({ will = 5, wills = [will], ...rest }) => ({
  health: 3,
  openingWill: will,
  openingWills: wills,
  mustAttack: false,
  card: null,
  revealed: false,
  pressed: false,
  ...rest,
});

/** The start of a turn, after income: the player attacks, and both are known to hold 5 Will. */
export function position({ player = {}, opponent = {}, ...rest } = {}) {
  const sides = { player: duellist(player), opponent: duellist(opponent) };
  return { rules: 'standard', turn: 1, attacker: 'player', step: 'attack', past: [], sides, ...rest };
}

/** Plays actions that must be legal, written as in 'attack insight defend skip'. */
export function play(start, actions) {
  let step = { state: start, events: [] };
  for (const action of actions.split(' ').filter(Boolean)) {
    const { state, events } = rules.apply(step.state, moveFor(action));
    if (state === step.state) throw new Error(`${action} is illegal`);
    step = { state, events: [...step.events, ...events] };
  }
  return step;
}

/** Every state of one match between random players, with the move and the events that led to it. */
export function randomMatch(seed, ruleSet = 'standard', state = undefined) {
  const chance = seededChance(seed);
  const steps = [state ? { state, events: [] } : rules.start({ rules: ruleSet, opponent: 'classic' }, chance)];
  while (rules.toMove(steps.at(-1).state)) {
    const move = chance.pick('move', rules.legalMoves(steps.at(-1).state));
    steps.push({ move, ...rules.apply(steps.at(-1).state, move) });
  }
  return steps;
}
