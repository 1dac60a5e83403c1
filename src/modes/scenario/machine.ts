import { setup } from 'xstate';
import { type Dealer, scratchDealer } from '../deal.ts';
import { matchMachine } from '../match.ts';
import { type LoadedScenario, type ModeEvent, offerIn } from '../mode.ts';

/** Each new match is another try at the scenario. */
export function scenarioDealer({ view, seed }: LoadedScenario): Dealer {
  const dealer = scratchDealer(view, { link: { seed } });
  return { ...dealer, deal: ({ type }) => dealer.deal({ type, seed: seed ?? null }) };
}

/** A position from a file, played in place of the player's own game. */
export const scenarioMachine = setup({
  types: {} as {
    input: LoadedScenario;
    context: { title: string; deps: Pick<LoadedScenario, 'view'> & { dealer: Dealer } };
    events: ModeEvent;
  },
  actors: { match: matchMachine },
}).createMachine({
  id: 'scenario',
  context: ({ input }) => ({ title: input.title, deps: { view: input.view, dealer: scenarioDealer(input) } }),
  on: { leave: '.left' },
  initial: 'waiting',
  states: {
    waiting: { on: { takeTable: 'atTable' } },
    atTable: {
      invoke: {
        id: 'match',
        src: 'match',
        input: ({ context, event }) => ({ ...offerIn(event), ...context.deps, mode: 'scenario' }),
      },
      on: { releaseTable: 'waiting' },
    },
    left: { type: 'final' },
  },
});
