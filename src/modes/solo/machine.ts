import { assign, setup } from 'xstate';
import type { Dealer } from '../deal.ts';
import { matchMachine } from '../match.ts';
import { type LoadedTable, type ModeEvent, offerIn } from '../mode.ts';

export interface SavingDealer extends Dealer {
  /** Takes up what other tabs have done. */
  catchUp(): void;
}

export interface SoloInput {
  dealerAt(table: LoadedTable): SavingDealer;
}

/** The player's own games. It is the only mode that is given anything that stores. */
export const soloMachine = setup({
  types: {} as { input: SoloInput; context: { deps: SoloInput & { dealer?: SavingDealer } }; events: ModeEvent },
  actors: { match: matchMachine },
  actions: {
    noteDealer: assign(({ context: { deps }, event }) => ({
      deps: { ...deps, dealer: deps.dealerAt(offerIn(event).loaded) },
    })),
    catchUpWithOtherTabs: ({ context }) => context.deps.dealer?.catchUp(),
  },
}).createMachine({
  id: 'solo',
  context: ({ input }) => ({ deps: input }),
  initial: 'waiting',
  states: {
    waiting: { on: { takeTable: { target: 'atTable', actions: 'noteDealer' } } },
    atTable: {
      invoke: {
        id: 'match',
        src: 'match',
        input({ context, event }) {
          const offer = offerIn(event);
          return { ...offer, mode: 'solo', view: offer.loaded.view, dealer: context.deps.dealerAt(offer.loaded) };
        },
      },
      on: { releaseTable: 'waiting' },
      initial: 'dealing',
      states: {
        dealing: { on: { opened: 'playing' } },
        playing: { on: { pageShown: { actions: 'catchUpWithOtherTabs' } } },
      },
    },
  },
});
