// A duel by link, as the friend mode takes it. The server makes every move, and they wait here for the table to act them.
import { backlogOf } from '../../../friend/link/backlog.ts';
import { followedTable } from '../../../friend/link/followed-table.ts';
import type { SeatedDuel, SeatListener } from '../../../friend/link/seated.ts';
import { MASK_NAMES } from '../../../friend/masks.ts';
import type { DuelState, Missed } from '../../../friend/protocol.ts';
import type { Gesture, Mask } from '../../../friend/terms.ts';
import { type GameTypes, otherSide, type Result, type Side } from '../../../play/rules.ts';
import type { Table } from '../../../play/table.ts';
import type { Duel, DuelHost, Sitting, Standing } from '../duel.ts';
import { GESTURE_NEWS, gestureButton, withGestures } from './gestures.ts';
import { invitationPage } from './invitation-page.ts';
import { statusOf } from './status.ts';

const GESTURE_MS = 3000;
/** Before a move that was missed, so that the table can be taken in first. */
const MISSED_MS = 900;

export interface LinkedDuelOptions {
  /** Opens the seat, which then tells the listener of all that happens. */
  stay(listener: SeatListener): SeatedDuel;
  /** The invitation's address. */
  readonly link: string;
  /** What was played while this seat was empty. */
  readonly missed?: Missed;
  /** The table has come to rest at this point. */
  onShown(state: DuelState): void;
  /** The duel has changed at the server, whether or not the table has shown that yet. */
  onNews(isOwnMove: boolean): void;
  /** The server has forgotten the duel. */
  onGone(): void;
}

/** Someone has to sit opposite until the friend comes. */
const stranger = (own: Mask): Mask => (own === 'railbird-ghost' ? 'witch' : 'railbird-ghost');

export function duelByLink({ stay, link, missed, onShown, onNews, onGone }: LinkedDuelOptions): Duel {
  let host: DuelHost | undefined;
  /** How many of the backlog's moves were made while the player was away. */
  let missedCount = missed?.moves.length ?? 0;
  let isCatchingUp = missedCount > 0;
  /** As the table shows it, so that the status does not tell of a move before it has been seen. */
  let awaited: Side | null = null;
  /** The table's next sitting begins with the deal. */
  let isNew = false;
  let gestureNews: { readonly text: string; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  let resultOf: (state: DuelState) => Result | null = () => null;
  let isOwnMove = (): boolean => false;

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
      backlog.add([made]);
      onNews(isOwnMove());
      host?.changed();
    },
    onChange(before, skipped): void {
      const now = seat.state();
      const moves = skipped?.moves ?? [];
      const isSameMatch = now.match === before.match && now.masks.opponent === before.masks.opponent;
      const followsOn = isSameMatch && now.moveCount === before.moveCount + moves.length;
      if (followsOn) backlog.add(moves);
      else {
        backlog = backlogOf(now, skipped);
        [isNew, missedCount] = [backlog.shown().moveCount === 0, moves.length];
      }
      onNews(!now.conceded && isOwnMove());
      host?.[followsOn ? 'changed' : 'sitAgain']();
    },
    onGesture(gesture): void {
      host?.gesture(gesture);
      tell(`${rival()} ${GESTURE_NEWS[gesture].theirs}.`);
    },
    onGone(): void {
      onGone();
      host?.notify('The server no longer has this duel. It may have expired.');
      host?.leave();
    },
  });

  let backlog = backlogOf(seat.state(), missed);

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
    const state = backlog.shown();
    const followed = followedTable(table, state.side);
    const game = followed.gameOf(state);
    const sitting = { table: followed.table, game, side: state.side, isNew };
    [isNew, awaited] = [false, table.rules.toMove(game.state)];
    resultOf = (now) => (now.conceded ? otherSide(now.conceded) : table.rules.result(followed.gameOf(now).state));
    isOwnMove = () => table.rules.toMove(followed.gameOf(seat.state()).state) === state.side;
    return {
      ...sitting,
      next({ state: before }) {
        onShown(backlog.shown());
        const was = [awaited, isCatchingUp];
        const made = backlog.take();
        [awaited, isCatchingUp] = [table.rules.toMove(before), missedCount > 0];
        if (isCatchingUp) missedCount--;
        // Later, because the mode is in the middle of a step.
        if (awaited !== was[0] || isCatchingUp !== was[1]) queueMicrotask(() => host?.changed());
        return made && { move: followed.eventOf(made, before).move, afterMs: isCatchingUp ? MISSED_MS : 0 };
      },
    };
  }

  function standing(): Standing {
    const state = seat.state();
    const { match, score, conceded, replay, side, wantsRematch } = state;
    const result = resultOf(state);
    const status = statusOf(seat, rival(), conceded ? null : awaited, isCatchingUp && !conceded);
    return {
      ...{ match, conceded, replay, masks: masks() },
      score: result ? { ...score, [result]: score[result] - 1 } : score,
      status: gestureNews ? `${gestureNews.text} ${status}` : status,
      isBusy: seat.isSending() || isCatchingUp || !backlog.isEmpty(),
      isRematchOffered: wantsRematch.some((each) => each !== side),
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
