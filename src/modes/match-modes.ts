// The modes that do nothing but play one match after another. They differ in what deals those matches.
import { forwardTo, setup } from 'xstate';
import type { GameTypes } from '../play/rules.ts';
import type { TableView } from '../ui/table-view.ts';
import { type Dealer, type ScratchOptions, scratchDealer } from './deal.ts';
import { type MatchInput, matchMachine } from './match.ts';
import { type LoadedScenario, type LoadedTable, type ModeEvent, type ModeName, offerIn } from './mode.ts';

export type Games = Pick<MatchInput, 'view' | 'dealer'>;

/** The return type is inferred, because XState derives a machine's type from its chart. */
function matchMode<Input>(mode: ModeName, start: (input: Input) => (table: LoadedTable) => Games) {
  return setup({
    types: {} as { input: Input; context: { deps: { gamesAt(table: LoadedTable): Games } }; events: ModeEvent },
    actors: { match: matchMachine },
  }).createMachine({
    id: mode,
    context: ({ input }) => ({ deps: { gamesAt: start(input) } }),
    on: { leave: '.left' },
    initial: 'waiting',
    states: {
      waiting: { on: { takeTable: 'atTable' } },
      atTable: {
        invoke: {
          id: 'match',
          src: 'match',
          input: ({ context, event }) => ({ ...offerIn(event), ...context.deps.gamesAt(offerIn(event).loaded), mode }),
        },
        on: { releaseTable: 'waiting', pageShown: { actions: forwardTo('match') } },
        initial: 'dealing',
        states: { dealing: { on: { opened: 'playing' } }, playing: {} },
      },
      left: { type: 'final' },
    },
  });
}

export interface SoloInput {
  dealerAt(table: LoadedTable): Dealer;
}

/** The player's own games. It is the only mode that is given anything that stores. */
export const soloMachine = matchMode('solo', ({ dealerAt }: SoloInput) => (table) => ({
  view: table.view,
  dealer: dealerAt(table),
}));

/** Each new match is another try at the scenario. */
export function scenarioGames({ view, seed }: LoadedScenario): Games {
  const dealer = scratchDealer(view, { link: { seed } });
  return { view, dealer: { ...dealer, deal: ({ type }) => dealer.deal({ type, seed: seed ?? null }) } };
}

/** A position from a file, played in place of the player's own game. */
export const scenarioMachine = matchMode('scenario', (scenario: LoadedScenario) => {
  const games = scenarioGames(scenario);
  return () => games;
});

export interface SandboxInput extends ScratchOptions {
  readonly view: TableView<GameTypes>;
}

/** The inspector's copy of a game, to which anything may be done. */
export const sandboxMachine = matchMode('sandbox', ({ view, ...options }: SandboxInput) => {
  const dealer = scratchDealer(view, options);
  return () => ({ view, dealer });
});
