// By link, the page has no secrets to run the rules on. Its table's statechart runs on what the server says instead.
import type { Game } from '../../play/game.ts';
import type { GameTypes, Move, Side, Step } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import type { Chosen } from '../../play/table-chart.ts';
import { standIn as bluffStandIn } from '../../tables/bluff-and-blade/rules/stand-in.ts';
import { standIn as chamberStandIn } from '../../tables/chamber-deck/rules/stand-in.ts';
import type { DuelState, MoveMade } from '../protocol.ts';
import type { DuelTable } from '../terms.ts';

type StandIn = (view: never) => GameTypes['state'];

const STAND_INS: Readonly<Record<DuelTable, StandIn>> = {
  'chamber-deck': chamberStandIn,
  'bluff-and-blade': bluffStandIn,
};
/** What the other side may do is one of its secrets, so any kind of move is taken from it. */
const ANY_MOVES: readonly Move[] = ['play', 'playPocket', 'pocket', 'shoot', 'insight', 'skip'].map((type) => ({
  type,
}));

/** A move that brings its own outcome. */
interface SettledMove extends Move {
  readonly step?: Step<GameTypes>;
}

export interface FollowedTable {
  readonly table: Table<GameTypes>;
  gameOf(duel: DuelState): Game<GameTypes>;
  /** What makes the statechart act out a move, from the state before it. */
  eventOf(made: Pick<MoveMade, 'type' | 'view' | 'events'>, before: GameTypes['state']): Chosen<GameTypes>;
}

export function followedTable(table: Table<GameTypes>, side: Side): FollowedTable {
  const { rules } = table;
  const standIn = (view: GameTypes['view']): GameTypes['state'] => STAND_INS[table.id as DuelTable](view as never);
  const legalMoves = (state: GameTypes['state']): readonly Move[] =>
    [side, null].includes(rules.toMove(state)) ? rules.legalMoves(state) : ANY_MOVES;
  const apply = (state: GameTypes['state'], { step }: SettledMove): Step<GameTypes> => step ?? { state, events: [] };
  return {
    table: { ...table, rules: { ...rules, legalMoves, apply } },
    gameOf: ({ duel, match, setup, view, events }) => ({
      seed: duel,
      match,
      setup,
      state: standIn(view),
      moves: [],
      events,
    }),
    eventOf({ type, view, events }, before) {
      const move: SettledMove = {
        ...legalMoves(before).find((each) => each.type === type),
        type,
        step: { state: standIn(view), events },
      };
      return { type: 'chosen', move };
    },
  };
}
