import { assign, type EventObject, enqueueActions, forwardTo, fromCallback, sendTo, setup } from 'xstate';
import { ACTS } from '../../friend/masks.ts';
import type { Gesture } from '../../friend/terms.ts';
import type { GameTypes } from '../../play/rules.ts';
import { type MatchInput, matchMachine, until } from '../match.ts';
import { type ModeEvent, type Opened, type OpenedGame, offerIn, required, type TableOffer, theApp } from '../mode.ts';
import type { Duel, Sitting } from './duel.ts';
import { matchFor } from './sitting.ts';

interface FriendDeps {
  readonly duel: Duel;
  readonly offer?: TableOffer;
  readonly sitting?: Sitting;
  readonly game?: OpenedGame;
}

type MoveDue = { readonly type: 'moveDue'; readonly deps: { readonly move: GameTypes['move'] } };

type FriendEvent =
  | ModeEvent
  | MoveDue
  | { readonly type: 'changed' | 'sitAgain' | 'reached' }
  | { readonly type: 'gesture'; readonly gesture: Gesture }
  | { readonly type: 'notify'; readonly text: string };

/** Keeps the duel open for as long as the mode is on. */
const source = fromCallback<EventObject, Duel>(({ input, sendBack }) =>
  input.start({
    changed: () => sendBack({ type: 'changed' }),
    sitAgain: () => sendBack({ type: 'sitAgain' }),
    gesture: (gesture) => sendBack({ type: 'gesture', gesture }),
    notify: (text) => sendBack({ type: 'notify', text }),
    leave: () => sendBack({ type: 'leave' }),
  }),
);

/**
 * Before the next frame, but not at once: the table may still be in the step that brought it to rest. It would then take the
 * move later, and meanwhile seem to have finished acting it.
 */
function soon(callback: () => void): () => void {
  let isCancelled = false;
  queueMicrotask(() => isCancelled || callback());
  return () => {
    isCancelled = true;
  };
}

/** Sends `moveDue` once the sitting has a move. It looks at once, and again for each event that it is sent. */
const nextMove = fromCallback<EventObject, FriendDeps>(({ input: { sitting, game, offer }, sendBack, receive }) => {
  let cancel: (() => void) | undefined;
  function look(): void {
    const due = cancel ? undefined : required(sitting).next(required(game?.actor).getSnapshot().context.game);
    if (!due) return;
    const send = (): void => sendBack({ type: 'moveDue', deps: { move: due.move } });
    cancel = due.afterMs > 0 ? required(offer).clock.after(due.afterMs, send) : soon(send);
  }
  receive(look);
  look();
  return () => cancel?.();
});

/** Two people's matches. The duel makes every move, and this has the table act them out for one side at a time. */
export const friendMachine = setup({
  types: {} as { input: Duel; context: { deps: FriendDeps }; events: FriendEvent },
  actors: { source, nextMove, until, match: matchMachine },
  actions: {
    noteOffer: assign(({ context, event }) => ({ deps: { ...context.deps, offer: offerIn(event) } })),
    sit: assign(({ context: { deps } }) => ({
      deps: { ...deps, sitting: deps.duel.sit(required(deps.offer).loaded.view.table) },
    })),
    noteGame: assign(({ context, event }) => ({ deps: { ...context.deps, game: (event as Opened).deps } })),
    sendMove: sendTo(
      ({ context }) => required(context.deps.game?.actor),
      ({ event }) => ({ type: 'chosen', deps: (event as MoveDue).deps }),
    ),
    redraw: ({ context }) => context.deps.offer?.redraw(),
    catchUp: ({ context }) => context.deps.duel.catchUp?.(),
    act: ({ context }, gesture: Gesture) => context.deps.offer?.loaded.figure.play(ACTS[gesture]),
    notify: enqueueActions(({ enqueue }, text: string) => enqueue.sendTo(theApp, { type: 'notify', notice: { text } })),
  },
}).createMachine({
  id: 'friend',
  context: ({ input }) => ({ deps: { duel: input } }),
  invoke: { id: 'source', src: 'source', input: ({ context }) => context.deps.duel },
  on: { leave: '.left', notify: { actions: { type: 'notify', params: ({ event }) => event.text } } },
  initial: 'waiting',
  states: {
    waiting: { on: { takeTable: { target: 'atTable', actions: 'noteOffer' } } },
    atTable: {
      entry: 'sit',
      invoke: {
        id: 'match',
        src: 'match',
        input: ({ context: { deps }, self }): MatchInput =>
          matchFor(deps.duel, required(deps.sitting), required(deps.offer), () => self.send({ type: 'leave' })),
      },
      on: {
        releaseTable: 'waiting',
        sitAgain: { target: 'atTable', reenter: true },
        changed: { actions: 'redraw' },
        pageShown: { actions: 'catchUp' },
        gesture: { actions: { type: 'act', params: ({ event }) => event.gesture } },
      },
      initial: 'opening',
      states: {
        opening: { on: { opened: { target: 'resting', actions: 'noteGame' } } },
        resting: {
          invoke: { id: 'nextMove', src: 'nextMove', input: ({ context }) => context.deps },
          on: { changed: { actions: ['redraw', forwardTo('nextMove')] }, moveDue: 'acting' },
        },
        acting: {
          entry: 'sendMove',
          invoke: {
            src: 'until',
            input: ({ context }) => ({ game: context.deps.game, tags: ['awaitingMove', 'over'] }),
          },
          on: { reached: 'resting' },
        },
      },
    },
    left: { type: 'final' },
  },
});
