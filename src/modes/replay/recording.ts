import { seatIn } from '../../friend/replays.ts';
import { at } from '../../play/lists.ts';
import { concededIn, type Notation, ReplayError, readReplay, type Stages } from '../../play/replay.ts';
import { readMatch, startRetry, writeRetry } from '../../play/retry.ts';
import type { GameTypes, Step } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import { listingOf } from '../../tables/browser.ts';
import type { TableView } from '../../ui/table-view.ts';
import { type Dealer, freshSeed, scratchDealer } from '../deal.ts';
import type { MatchInput } from '../match.ts';
import { required, type TableOffer } from '../mode.ts';
import type { PlaybackInput } from './playback.ts';
import { retryScreens, watchScreens } from './screens.ts';

export interface ReplayInput {
  readonly link: string;
  /** Left out, it is watched from its start. Given a number, it is played on from after that many moves. */
  readonly from?: number | 'end';
}

/** What a link turned out to be. It has one of the three. */
export interface Reading {
  watch?(offer: TableOffer): PlaybackInput;
  retry?(offer: TableOffer): MatchInput;
  readonly refusal?: string;
}

type View = TableView<GameTypes>;

/** The table, with rules under which any move leads to what really came next. */
function recordedTable(table: Table<GameTypes>, stages: Stages<GameTypes>): Table<GameTypes> {
  const { state, events } = at(stages, 0);
  function apply(from: GameTypes['state']): Step<GameTypes> {
    const index = stages.findIndex((stage) => stage.state === from);
    const after = at(stages, index + 1);
    return { state: after.state, events: after.events.slice(at(stages, index).events.length) };
  }
  return { ...table, rules: { ...table.rules, start: () => ({ state, events }), apply } };
}

function watch(view: View, notation: Notation<GameTypes>, { link, from }: ReplayInput, leave: () => void): Reading {
  const stages = readReplay(view.table, notation, link);
  const recorded = recordedTable(view.table, stages);
  let reached = from === 'end' ? stages.length - 1 : undefined;
  const dealerAt = (position: number): Dealer => ({
    deal: async () => ({ game: at(stages, position) }),
    profile: () => undefined,
    save({ moves }): void {
      reached = moves.length;
    },
  });
  return {
    watch: (offer) => ({
      stages,
      clock: offer.clock,
      position: reached ?? 0,
      // With no pauses, playing would be over before it was seen.
      playsAtOnce: reached === undefined && offer.clock.stretch(1) > 0,
      matchAt: (position, playback) => ({
        ...{ ...offer, mode: 'replay', view, recorded, link, ...seatIn(link) },
        dealer: dealerAt(position),
        screens: watchScreens(view, playback, leave, concededIn(link)),
      }),
    }),
  };
}

function retry(view: View, notation: Notation<GameTypes>, link: string, from: number, leave: () => void): Reading {
  const stage = at(readMatch(view.table, notation, link), from);
  const dealer = scratchDealer(view, { first: { game: startRetry(notation, stage, freshSeed()) } });
  const screens = retryScreens(view, {
    leave,
    again: ({ replay }) => replay(link, from),
    matchOf: ({ match }) => (typeof match === 'object' ? writeRetry(notation, link, from, match) : undefined),
  });
  return { retry: (offer) => ({ ...offer, mode: 'replay', view, dealer, screens }) };
}

export async function readRecording(view: View, input: ReplayInput, leave: () => void): Promise<Reading> {
  const notation = await required(listingOf(view.table.id).replays).load();
  try {
    const { link, from } = input;
    return typeof from === 'number' ? retry(view, notation, link, from, leave) : watch(view, notation, input, leave);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    return { refusal: error.message };
  }
}
