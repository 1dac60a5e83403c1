// Two people and one screen. Whoever takes it is shown what they missed from their own side, and then moves.
import { MASK_NAMES } from '../../../friend/masks.ts';
import type { Game } from '../../../play/game.ts';
import { at } from '../../../play/lists.ts';
import { type Notation, type Stages, writeReplay } from '../../../play/replay.ts';
import { type GameTypes, includesMove, otherSide, type Result, type Side } from '../../../play/rules.ts';
import type { Table } from '../../../play/table.ts';
import type { Slot } from '../../../storage/slot.ts';
import { listingOf } from '../../../tables/browser.ts';
import { button } from '../../../ui/kit.ts';
import { required } from '../../mode.ts';
import { NOTICES } from '../../notices.ts';
import type { Duel, DuelHost, DueMove, Sitting } from '../duel.ts';
import { coverPage } from './cover.ts';
import { forOnlookers } from './onlooker.ts';
import { nextMatch, type StoredDuel, stagesOf } from './stored.ts';

export type DuelStore = Slot<StoredDuel>;

/** Before the first of the moves that were missed, and before each later one. Neither depends on what the move is. */
const MISSED_MS = { first: 450, later: 800 };

/** Who has the device, and how many moves had been made at the point from which they are shown the match. */
interface Holder {
  readonly side: Side;
  readonly from: number;
}

export function duelOnOneDevice(store: DuelStore, first: StoredDuel): Duel {
  let duel = first;
  let host: DuelHost;
  let table: Table<GameTypes>;
  let notation: Notation<GameTypes> | undefined;
  let stages: Stages<GameTypes> = [];
  let replay: string | undefined;
  /** For the next sitting alone, so that any other way of coming back to the table finds the cover. */
  let taker: Holder | undefined;
  /** Absent while the cover is on. */
  let holder: Holder | undefined;

  const latest = (): Game<GameTypes> => at(stages, stages.length - 1);
  const moverAt = (index: number): Side | null => table.rules.toMove(at(stages, index).state);
  /** Null once the match is over. */
  const awaited = (): Side | null => (duel.conceded ? null : moverAt(stages.length - 1));
  const result = (): Result | null => (duel.conceded ? otherSide(duel.conceded) : table.rules.result(latest().state));
  /** Each has seen the match up to what came of their own last move. */
  const seenBy = (side: Side): number => latest().moves.findLastIndex((_, index) => moverAt(index) === side) + 1;

  function take(next: StoredDuel): void {
    [duel, stages, replay] = [next, stagesOf(table.rules, next), undefined];
  }

  function handTo(side: Side | undefined, from = stages.length - 1): void {
    taker = side && { side, from };
    host.sitAgain();
  }

  /** True if another tab has played on, which this one then takes up. */
  function catchUp(): boolean {
    const newer = store.load();
    if (!newer || newer === duel) return false;
    // Another tab has begun a duel at the other table.
    if (newer.table !== duel.table) host.leave();
    else host.sitAgain();
    host.notify(NOTICES.otherTab.text);
    return true;
  }

  /** False if another tab got there first. */
  function keep(next: StoredDuel): boolean {
    if (catchUp()) return false;
    store.save(next);
    take(next);
    return true;
  }

  function nextFor({ side, from }: Holder, { moves: { length } }: Game<GameTypes>): DueMove | undefined {
    const move = latest().moves[length];
    if (move) return { move, afterMs: moverAt(length) === side ? 0 : MISSED_MS[length === from ? 'first' : 'later'] };
    if (awaited() === otherSide(side)) handTo(undefined);
    return undefined;
  }

  function sittingOf(seated: Holder): Sitting {
    const { side, from } = seated;
    const isNew = from === 0 && !duel.conceded;
    return { table, game: at(stages, from), side, isNew, next: (game) => nextFor(seated, game) };
  }

  /** The table as the next to move last saw it, so that it does not tell them how the other's move turned out. */
  function covered(side: Side): Sitting {
    return { table: forOnlookers(table), game: at(stages, seenBy(side)), side, next: () => undefined };
  }

  /** Nothing is left to play, so nobody has a secret to keep. */
  const afterTheEnd = (): Holder => ({
    side: duel.conceded ?? holder?.side ?? moverAt(stages.length - 2) ?? 'player',
    from: stages.length - 1,
  });

  return {
    isShared: true,
    leavingNote: 'If you leave, the duel waits under Play a Friend.',
    catchUp,

    start(given): () => void {
      host = given;
      // Without it a match has no link, and can still be played.
      listingOf(duel.table)
        .replays?.load()
        .then((loaded) => {
          notation = loaded;
          host.changed();
        }, console.warn);
      return () => {};
    },

    sit(given): Sitting {
      table = given;
      const stored = store.load();
      const isCurrent = stored === duel;
      take(stored?.table === duel.table ? stored : duel);
      [holder, taker] = [(isCurrent ? taker : undefined) ?? (awaited() ? undefined : afterTheEnd()), undefined];
      return holder ? sittingOf(holder) : covered(required(awaited() ?? undefined));
    },

    standing() {
      const { masks, match, score, conceded } = duel;
      if (notation && stages.length > 1 && result()) replay ??= writeReplay(table.rules, notation, latest(), conceded);
      return { masks, match, score, conceded, replay };
    },

    move(move): void {
      const { state, moves } = latest();
      const isLegal = holder?.side === awaited() && includesMove(table.rules.legalMoves(state), move);
      if (isLegal && keep({ ...duel, moves: [...moves, move] })) host.changed();
    },

    concede(): void {
      if (holder && awaited() && keep({ ...duel, conceded: holder.side })) handTo(undefined);
    },

    rematch(): void {
      const ended = result();
      if (ended && keep(nextMatch(duel, ended))) handTo(undefined);
    },

    cover(ui) {
      const side = holder ? null : awaited();
      if (!side) return undefined;
      return coverPage(ui, {
        mask: duel.masks[side],
        giver: MASK_NAMES[duel.masks[otherSide(side)]],
        missed: stages.length - 1 - seenBy(side),
        lift: (skipsMissed) => catchUp() || handTo(side, skipsMissed ? undefined : seenBy(side)),
      });
    },

    // The other friend has yet to see the last move, and has a review of their own.
    buttons({ shape }, isOver) {
      if (!isOver || !holder || duel.conceded) return [];
      const other = otherSide(holder.side);
      const label = `${MASK_NAMES[duel.masks[other]]}’s Side`;
      return [button(shape, { label, hotkey: 'O', onPress: () => handTo(other, seenBy(other)) }, { flex: 1.4 })];
    },
  };
}
