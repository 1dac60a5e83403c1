import { otherSide, type Side } from '../../src/play/rules.ts';
import { bestResponse } from './best-response.ts';
import { LEARNER, type Model, RESPONDER } from './model.ts';
import { layOut } from './solver.ts';
import { train } from './training.ts';

/** Kuhn poker: three cards, an ante of 1, and one bet of 1. `bets` lists the moves: p to pass or fold, b to bet or call. */
interface Kuhn {
  readonly cards: Readonly<Record<Side, number>>;
  readonly bets: string;
}

export const KUHN_VALUE = -1 / 18;
const RANKS = [1, 2, 3];
const SHOWDOWN_STAKES: Readonly<Record<string, number>> = { pp: 1, bb: 2, pbb: 2 };

function kuhnModel(first: Side): Model<Kuhn> {
  const nextUp = (bets: string): Side => (bets.length % 2 === 0 ? first : otherSide(first));
  const isFold = (bets: string): boolean => bets.endsWith('bp');
  function score({ cards, bets }: Kuhn): number {
    if (isFold(bets)) return nextUp(bets) === RESPONDER ? 1 : -1;
    return (SHOWDOWN_STAKES[bets] ?? 0) * Math.sign(cards[RESPONDER] - cards[LEARNER]);
  }
  return {
    openings: RANKS.flatMap((player) =>
      RANKS.filter((rank) => rank !== player).map((opponent) => ({ cards: { player, opponent }, bets: '' })),
    ),
    mover: ({ bets }) => (isFold(bets) || bets in SHOWDOWN_STAKES ? null : nextUp(bets)),
    branches: ({ cards, bets }) =>
      ['p', 'b'].map((move) => {
        const state = { cards, bets: bets + move };
        return { state, signal: `${move} ${score(state)}` };
      }),
    key: ({ cards, bets }, side) => `${cards[side]}${bets}`,
    // Each move counts as a turn, so that beliefs are carried from turn to turn as they are in the duel.
    beginsTurn: () => true,
    score,
  };
}

/** Trains each seat, and returns what the first player is then sure of and can be held to. The value lies between. */
export function solveKuhn(): { readonly atLeast: number; readonly atMost: number } {
  function responderScore(first: Side): number {
    const solver = layOut(kuhnModel(first));
    const policies = train(solver, {
      seed: 'kuhn',
      steps: 10_000,
      rate: [0.05, 0.0001],
      temperature: [0.1, 0.001],
      detail: 20,
      randomWeight: 0,
      impatience: 0,
    });
    return bestResponse(solver, policies, { turns: 3, detail: 200 }).score;
  }
  return { atLeast: -responderScore(LEARNER), atMost: responderScore(RESPONDER) };
}
