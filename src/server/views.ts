// All that a client is ever told of a duel is made here, from `rules.view` and `rules.eventFor`.
import { padded } from '../friend/padding.ts';
import type { DuelState, Invitation, MoveMade } from '../friend/protocol.ts';
import { at } from '../play/lists.ts';
import { linkOf } from '../play/replay.ts';
import type { Side } from '../play/rules.ts';
import { spaced } from './codes.ts';
import { type Duel, resultOf } from './duel.ts';
import { type Match, TABLES } from './match.ts';

// Each is more than the longest that the rules can give while a match is on, which a test checks.
const VIEW_SIZE = 832;
const STATE_SIZE = VIEW_SIZE + 384;
const EVENT_SIZE = 112;

function seen({ table, state, events }: Match, side: Side, firstEvent = 0): Pick<DuelState, 'view' | 'events'> {
  const { rules } = TABLES[table];
  return {
    view: rules.view(state, side),
    events: events.slice(firstEvent).flatMap((event) => rules.eventFor(event, side) ?? []),
  };
}

/** It holds every secret, so a match has none until it has been played to its end. */
function replayOf(match: Match): string | undefined {
  return resultOf(match) ? linkOf(TABLES[match.table].notation, match.setup, match.script) : undefined;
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
    replay: replayOf(match),
    conceded,
    wantsRematch,
  };
  return sized(state, STATE_SIZE);
}

/** The move that led from `before` to `duel`. */
export function moveFor({ id, version, score, match }: Duel, before: Duel, side: Side): MoveMade {
  const made: MoveMade = {
    duel: id,
    version,
    type: at(match.moves, match.moves.length - 1).move.type,
    ...seen(match, side, before.match.events.length),
    end: resultOf(match) ? { score, replay: replayOf(match) } : undefined,
  };
  return sized(made, VIEW_SIZE);
}
