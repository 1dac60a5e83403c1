// All that a client is ever told of a duel is made here, from `rules.view` and `rules.eventFor`.
import { padded } from '../friend/padding.ts';
import type { DuelState, Invitation, Missed, MoveMade, Progress, SeenMove } from '../friend/protocol.ts';
import { at } from '../play/lists.ts';
import { linkOf } from '../play/replay.ts';
import type { Side } from '../play/rules.ts';
import { spaced } from './codes.ts';
import { type Duel, resultOf } from './duel.ts';
import { type Match, stagesOf, TABLES } from './match.ts';

// Each is more than the longest that the rules can give while a match is on, which a test checks.
const VIEW_SIZE = 832;
const STATE_SIZE = VIEW_SIZE + 384;
const EVENT_SIZE = 112;
/** Nobody would sit through more. */
const MOST_MISSED = 16;

function seen({ table, state, events }: Match, side: Side, firstEvent = 0): Pick<DuelState, 'view' | 'events'> {
  const { rules } = TABLES[table];
  return {
    view: rules.view(state, side),
    events: events.slice(firstEvent).flatMap((event) => rules.eventFor(event, side) ?? []),
  };
}

/** It holds every secret, so a match has none until it has been played to its end, or conceded after a move. */
function replayOf(match: Match, conceded?: Side): string | undefined {
  const isOver = resultOf(match) ?? (conceded && match.moves.length > 0);
  return isOver ? linkOf(TABLES[match.table].notation, match.setup, match.script, conceded) : undefined;
}

/** Both sides know how many events there have been, so a size that follows from that alone tells nothing. */
function sized<T extends Pick<DuelState, 'events'>>(message: T, size: number): T {
  return padded(message, size + message.events.length * EVENT_SIZE);
}

export function invitationTo({ id, table, rules, seats }: Duel): Invitation {
  return { duel: id, table, rules, mask: seats.player.mask, isFull: !!seats.opponent };
}

export function stateFor(duel: Duel, side: Side): DuelState {
  const { id, version, table, code, seats, score, matchNumber, match, conceded, wantsRematch } = duel;
  const state: DuelState = {
    duel: id,
    version,
    side,
    table,
    code: seats.opponent ? undefined : spaced(code),
    masks: { player: seats.player.mask, opponent: seats.opponent?.mask },
    score,
    match: matchNumber,
    setup: match.setup,
    moveCount: match.moves.length,
    ...seen(match, side),
    replay: replayOf(match, conceded),
    conceded,
    wantsRematch,
  };
  return sized(state, STATE_SIZE);
}

function moveSeen(match: Match, before: Match, side: Side): SeenMove {
  return { type: at(match.moves, match.moves.length - 1).move.type, ...seen(match, side, before.events.length) };
}

/** The moves of the present match that come after `progress`, if there are any. */
export function missedBy({ match, matchNumber }: Duel, side: Side, progress: Progress): Missed | undefined {
  const { length } = match.moves;
  const from = Math.max(progress.match === matchNumber ? progress.moveCount : 0, length - MOST_MISSED);
  if (from >= length) return undefined;
  const stages = stagesOf(match).slice(from);
  const moves = stages.slice(1).map((stage, index) => sized(moveSeen(stage, at(stages, index), side), VIEW_SIZE));
  return { ...padded({ view: seen(at(stages, 0), side).view }, VIEW_SIZE), moves };
}

/** The move that led from `before` to `duel`. */
export function moveFor({ id, version, score, match }: Duel, before: Duel, side: Side): MoveMade {
  const made: MoveMade = {
    duel: id,
    version,
    ...moveSeen(match, before.match, side),
    end: resultOf(match) ? { score, replay: replayOf(match) } : undefined,
  };
  return sized(made, VIEW_SIZE);
}
