// A duel by link, as the friend mode takes it. The server makes every move, and they wait here for the table to act them.
import { followedTable } from '../../../friend/link/followed-table.ts';
import type { SeatedDuel, SeatListener } from '../../../friend/link/seated.ts';
import { MASK_NAMES } from '../../../friend/masks.ts';
import type { DuelState, MoveMade } from '../../../friend/protocol.ts';
import type { Gesture, Mask } from '../../../friend/terms.ts';
import { type GameTypes, otherSide, type Result, type Side } from '../../../play/rules.ts';
import type { Table } from '../../../play/table.ts';
import type { Duel, DuelHost, Sitting, Standing } from '../duel.ts';
import { GESTURE_NEWS, gestureButton, withGestures } from './gestures.ts';
import { invitationPage } from './invitation-page.ts';
import { statusOf } from './status.ts';

const GESTURE_MS = 3000;

export interface LinkedDuelOptions {
  /** Opens the seat, which then tells the listener of all that happens. */
  stay(listener: SeatListener): SeatedDuel;
  /** The invitation's address. */
  readonly link: string;
  /** The friend has joined, or the server has forgotten the duel. */
  onSeatChanged(state: DuelState | undefined): void;
}

/** Someone has to sit opposite until the friend comes. */
const stranger = (own: Mask): Mask => (own === 'railbird-ghost' ? 'witch' : 'railbird-ghost');

export function duelByLink({ stay, link, onSeatChanged }: LinkedDuelOptions): Duel {
  let host: DuelHost | undefined;
  let queue: MoveMade[] = [];
  /** As the table shows it, so that the status does not tell of a move before it has been seen. */
  let awaited: Side | null = null;
  /** The table's next sitting begins with the deal. */
  let isNew = false;
  let gestureNews: { readonly text: string; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  let resultOf: (state: DuelState) => Result | null = () => null;

  function tell(text: string): void {
    clearTimeout(gestureNews?.timer);
    const timer = setTimeout(() => {
      gestureNews = undefined;
      host?.changed();
    }, GESTURE_MS);
    gestureNews = { text, timer };
    host?.changed();
  }

  const seat = stay({
    onStatus: () => host?.changed(),
    onMove(made): void {
      queue.push(made);
      host?.changed();
    },
    onChange(before): void {
      const now = seat.state();
      const hasJoined = now.masks.opponent !== before.masks.opponent;
      if (hasJoined) onSeatChanged(now);
      const hasJumped = hasJoined || now.match !== before.match || now.moveCount !== before.moveCount;
      if (hasJumped) isNew = now.moveCount === 0;
      host?.[hasJumped ? 'sitAgain' : 'changed']();
    },
    onGesture(gesture): void {
      host?.gesture(gesture);
      tell(`${rival()} ${GESTURE_NEWS[gesture].theirs}.`);
    },
    onGone(): void {
      onSeatChanged(undefined);
      host?.notify('The server no longer has this duel. It may have expired.');
      host?.leave();
    },
  });

  function masks(): Standing['masks'] {
    const { player, opponent = stranger(player) } = seat.state().masks;
    return { player, opponent };
  }

  const rival = (): string => MASK_NAMES[masks()[otherSide(seat.state().side)]];

  function makeGesture(gesture: Gesture): void {
    seat.gesture(gesture);
    tell(`You ${GESTURE_NEWS[gesture].own}.`);
  }

  function sit(table: Table<GameTypes>): Sitting {
    const state = seat.state();
    const followed = followedTable(table, state.side);
    const game = followed.gameOf(state);
    const sitting = { table: followed.table, game, side: state.side, isNew };
    [queue, isNew, awaited] = [[], false, table.rules.toMove(game.state)];
    resultOf = (now) => (now.conceded ? otherSide(now.conceded) : table.rules.result(followed.gameOf(now).state));
    return {
      ...sitting,
      next({ state: before }) {
        const [made, was] = [queue.shift(), awaited];
        awaited = table.rules.toMove(before);
        // Later, because the mode is in the middle of a step.
        if (awaited !== was) queueMicrotask(() => host?.changed());
        return made && { move: followed.eventOf(made, before).move, afterMs: 0 };
      },
    };
  }

  function standing(): Standing {
    const state = seat.state();
    const { match, score, conceded, replay, side, wantsRematch } = state;
    const result = resultOf(state);
    const status = statusOf(seat, rival(), conceded ? null : awaited);
    return {
      ...{ match, conceded, replay, masks: masks() },
      score: result ? { ...score, [result]: score[result] - 1 } : score,
      status: gestureNews ? `${gestureNews.text} ${status}` : status,
      isBusy: seat.isSending() || queue.length > 0,
      rematchRefusal: wantsRematch.includes(side) || seat.isSending() ? `${rival()} has been asked.` : undefined,
    };
  }

  return {
    sit,
    standing,
    leavingNote: 'If you leave, the duel waits for you under Play a Friend.',
    move: seat.move,
    concede: seat.concede,
    rematch: seat.rematch,
    start(started): () => void {
      host = started;
      return () => {
        clearTimeout(gestureNews?.timer);
        host = undefined;
        seat.close();
      };
    },
    cover(ui) {
      const { code, masks: worn } = seat.state();
      if (worn.opponent) return undefined;
      return invitationPage(ui, { link, code, isConnected: seat.isConnected(), leave: () => host?.leave() });
    },
    buttons: (ui, isOver) => [
      gestureButton(ui, isOver, seat.isConnected() && seat.isFriendHere() ? undefined : rival()),
    ],
    dress: (screen, ui) => withGestures(screen, ui, makeGesture),
  };
}
