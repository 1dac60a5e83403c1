import { setup } from 'xstate';
import type { GameTypes } from '../../play/rules.ts';
import type { TableView } from '../../ui/table-view.ts';
import { type Dealer, type ScratchOptions, scratchDealer } from '../deal.ts';
import { matchMachine } from '../match.ts';
import { type ModeEvent, offerIn } from '../mode.ts';

export interface SandboxInput extends Omit<ScratchOptions, 'link'> {
  readonly view: TableView<GameTypes>;
}

/** The inspector's copy of a game, to which anything may be done. */
export const sandboxMachine = setup({
  types: {} as {
    input: SandboxInput;
    context: { deps: Pick<SandboxInput, 'view'> & { dealer: Dealer } };
    events: ModeEvent;
  },
  actors: { match: matchMachine },
}).createMachine({
  id: 'sandbox',
  context: ({ input }) => ({ deps: { view: input.view, dealer: scratchDealer(input.view, input) } }),
  on: { leave: '.left' },
  initial: 'waiting',
  states: {
    waiting: { on: { takeTable: 'atTable' } },
    atTable: {
      invoke: {
        id: 'match',
        src: 'match',
        input: ({ context, event }) => ({ ...offerIn(event), ...context.deps, mode: 'sandbox' }),
      },
      on: { releaseTable: 'waiting' },
    },
    left: { type: 'final' },
  },
});
