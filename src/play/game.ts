import { type Chance, seededChance } from './chance.ts';
import type { GameTypes, Rules } from './rules.ts';

/** One game from its start to now. This is what is saved. */
export interface Game<G extends GameTypes> {
  readonly seed: string;
  /** Counts from 1 under one seed, so that the next match follows from this one. */
  readonly match: number;
  readonly setup: G['setup'];
  readonly state: G['state'];
  readonly moves: readonly G['move'][];
  /** Secrets included: pass each through `rules.eventFor` before showing it. */
  readonly events: readonly G['event'][];
}

export function newGame<G extends GameTypes>(rules: Rules<G>, setup: G['setup'], seed: string, match: number): Game<G> {
  return { seed, match, setup, moves: [], ...rules.start(setup, seededChance(seed, match, 'start')) };
}

/**
 * Each move draws from streams of its own. No generator state needs saving, so a reload, a preview or a step back in
 * time cannot shift a later draw.
 */
export function chanceFor<G extends GameTypes>(game: Game<G>, stream: 'rules' | 'seats'): Chance {
  return seededChance(game.seed, game.match, stream, game.moves.length);
}

/** A scenario's scripted draws come before the seeded ones. */
function rulesChance<G extends GameTypes>(rules: Rules<G>, game: Game<G>): Chance {
  const seeded = chanceFor(game, 'rules');
  return rules.script?.(game, seeded) ?? seeded;
}

export function advance<G extends GameTypes>(
  rules: Rules<G>,
  game: Game<G>,
  move: G['move'],
  chance: Chance = rulesChance(rules, game),
): Game<G> {
  const { state, events } = rules.apply(game.state, move, chance);
  if (state === game.state) return game;
  return { ...game, state, moves: [...game.moves, move], events: [...game.events, ...events] };
}
