import {
  assign,
  type EventObject,
  enqueueActions,
  forwardTo,
  fromCallback,
  fromPromise,
  raise,
  sendTo,
  setup,
  stopChild,
} from 'xstate';
import type { Game } from '../play/game.ts';
import { TABLE_ID } from '../play/recorder.ts';
import { type GameTypes, includesMove, type Side } from '../play/rules.ts';
import type { Seats } from '../play/seats.ts';
import { loadStrategy, type Table } from '../play/table.ts';
import type { TableActor, TableContext, TableSnapshot, TableTag } from '../play/table-chart.ts';
import { tableLogic } from '../play/table-logic.ts';
import type { Deal, Dealer } from './deal.ts';
import { errorIn, type Opened, type OpenedGame, type TableOffer, theApp } from './mode.ts';
import { NOTICES } from './notices.ts';

type PassedOn = 'screens' | 'link' | 'isAutoplayed' | 'isSealed' | 'isBetweenMatches' | 'rival' | 'referee';

export interface MatchInput extends TableOffer, Pick<OpenedGame, 'mode' | 'view' | PassedOn> {
  /** Whose view is on screen, if not the player's. */
  readonly side?: Side;
  readonly dealer: Dealer;
  /** Takes the place of the view's table. Nobody is seated at it, because the mode sends every move. */
  readonly recorded?: Table<GameTypes>;
}

interface PreparedGame extends Deal {
  readonly seats?: Seats<GameTypes>;
}

interface MatchDeps extends MatchInput, PreparedGame {
  readonly actor?: TableActor<GameTypes>;
}

/** Where each dealer's last game was left, so that it can go on from there, mid-pause if need be. */
const leftAt = new WeakMap<Dealer, TableContext<GameTypes>>();

function isSameGame(a: Game<GameTypes>, b: Game<GameTypes>): boolean {
  const hasSameMoves =
    a.moves.length === b.moves.length &&
    b.moves.every((move, index) => includesMove(a.moves.slice(index, index + 1), move));
  return a.seed === b.seed && a.match === b.match && hasSameMoves;
}

async function prepareGame({ view, dealer, request, isAutoplayed, recorded }: MatchInput): Promise<PreparedGame> {
  const deal = await dealer.deal(request);
  const { game } = deal;
  if (!game || recorded) return { ...deal, seats: { player: 'human', opponent: 'human' } };
  // A table lists the strategy that it would show off first.
  const names = [isAutoplayed && Object.keys(view.table.strategies)[0], game.setup.opponent];
  const [player = 'human' as const, opponent] = await Promise.all(
    names.map((name) => (name ? loadStrategy(view.table, name, game.setup) : undefined)),
  );
  const left = request.type === 'resume' ? leftAt.get(dealer) : undefined;
  const shown = deal.shown ?? (left && isSameGame(left.game, game) ? left.shown : undefined);
  return { ...deal, shown, seats: { player, opponent } };
}

/** Calls `listener` with the table's snapshot now, and with each later one. Returns its unsubscribe. */
export function followTable(
  actor: TableActor<GameTypes>,
  listener: (snapshot: TableSnapshot<GameTypes>) => void,
): () => void {
  // Subscribed first, so that a listener that throws now is still called later. The match reports a crash.
  const { unsubscribe } = actor.subscribe({ next: listener, error() {} });
  if (actor.getSnapshot().status === 'active') listener(actor.getSnapshot());
  return unsubscribe;
}

/** Sends `reached` when the table has one of these tags. */
export const until = fromCallback<EventObject, { game?: OpenedGame; tags: readonly TableTag<GameTypes>[] }>(
  ({ input: { game, tags }, sendBack }) =>
    game?.actor &&
    followTable(game.actor, (snapshot) => tags.some((tag) => snapshot.hasTag(tag)) && sendBack({ type: 'reached' })),
);

/** Hands each move to the dealer. Sent `pageShown`, it has the dealer take up what other tabs have done. */
const saving = fromCallback<EventObject, MatchDeps>(({ input, sendBack, receive }) => {
  const { actor, dealer, view } = input;
  let { replaced } = input;
  let saved: Game<GameTypes> | undefined;
  if (!actor) return undefined;
  leftAt.delete(dealer);
  receive(() => dealer.catchUp?.());
  const stop = followTable(actor, (snapshot) => {
    const { game } = snapshot.context;
    if (game !== saved) {
      // From the player's first move on, Undo would be what loses progress.
      if (replaced && saved && view.table.rules.toMove(saved.state) === 'player') {
        replaced = undefined;
        sendBack({ type: 'playerMoved' });
      }
      saved = game;
      dealer.save({ ...game, replaced });
    }
    // Not before the end has been shown, or the record would give it away.
    if (snapshot.hasTag('over')) dealer.ended?.(game);
  });
  return () => {
    stop();
    const { status, context } = actor.getSnapshot();
    if (status !== 'error') leftAt.set(dealer, context);
    if (saved) dealer.closed?.(saved);
  };
});

/** One game, for whichever mode invokes it: dealt, seated, run on its table's own statechart, and saved. */
export const matchMachine = setup({
  types: {} as {
    input: MatchInput;
    context: { deps: MatchDeps };
    events: { type: 'started' | 'playerMoved' | 'pageShown' | `xstate.error.actor.${typeof TABLE_ID}` };
  },
  actors: { saving, prepareGame: fromPromise<PreparedGame, MatchInput>(({ input }) => prepareGame(input)) },
  actions: {
    startTable: assign(({ context: { deps }, spawn }, prepared: PreparedGame) => {
      const { game, shown, seats } = prepared;
      const logic = seats && tableLogic(deps.recorded ?? deps.view.table, { seats, clock: deps.clock });
      const input = { game, side: deps.side ?? 'player', shown };
      const actor = game && logic && spawn(logic, { id: TABLE_ID, input } as never);
      return { deps: { ...deps, ...prepared, actor } };
    }),
    stopTable: stopChild(TABLE_ID),
    warmUpOpponent({ context: { deps } }): void {
      const opponent = deps.seats?.opponent;
      if (opponent && opponent !== 'human') void deps.playable.then(() => opponent.warmUp?.());
    },
    announce: enqueueActions(({ context: { deps }, enqueue, self }) => {
      const { mode, loaded, view, actor, screens, link, isNew, isAutoplayed, isSealed, isBetweenMatches, replaced } =
        deps;
      const opened: Opened = {
        type: 'opened',
        deps: {
          ...{ mode, loaded, view, actor, screens, link, isNew, isAutoplayed, isSealed, isBetweenMatches },
          rival: deps.rival,
          referee: deps.referee,
          table: deps.recorded ?? view.table,
          profile: deps.dealer.profile(),
          replaced: () => self.getSnapshot().context.deps.replaced,
        },
      };
      enqueue.sendTo(theApp, opened);
      enqueue.sendParent(opened);
      if (replaced && !view.profile) enqueue.sendTo(theApp, { type: 'notify', notice: NOTICES.replaced });
    }),
    withdrawUndo: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ deps: { ...context.deps, replaced: undefined } });
      enqueue.sendTo(theApp, { type: 'dismiss', notice: NOTICES.replaced });
    }),
    reportFailure: sendTo(theApp, ({ event }) => ({ type: 'failed', error: errorIn(event) })),
    reportCrash: enqueueActions(({ event, enqueue }) => {
      enqueue(() => reportError(errorIn(event)));
      enqueue.sendTo(theApp, { type: 'notify', notice: NOTICES.crashed });
    }),
  },
}).createMachine({
  id: 'match',
  context: ({ input }) => ({ deps: input }),
  initial: 'preparing',
  states: {
    preparing: {
      invoke: {
        src: 'prepareGame',
        input: ({ context }) => context.deps,
        onDone: { target: 'playing', actions: { type: 'startTable', params: ({ event }) => event.output } },
        onError: { actions: 'reportFailure' },
      },
    },
    playing: {
      // Announced a moment later, so that saving has subscribed to the table before drawing does.
      entry: ['warmUpOpponent', raise({ type: 'started' })],
      exit: 'stopTable',
      invoke: { id: 'saving', src: 'saving', input: ({ context }) => context.deps, onError: 'crashed' },
      on: {
        started: { actions: 'announce' },
        pageShown: { actions: forwardTo('saving') },
        playerMoved: { actions: 'withdrawUndo' },
        'xstate.error.actor.table': 'crashed',
      },
    },
    crashed: { entry: 'reportCrash' },
  },
});
