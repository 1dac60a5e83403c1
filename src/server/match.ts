// A match is stored as its script: every move and draw, spelled as in a replay link. All else follows by the rules.
import { randomInt } from 'node:crypto';
import type { DuelTable } from '../friend/terms.ts';
import type { Chance } from '../play/chance.ts';
import { at } from '../play/lists.ts';
import { type Notation, notingChance, ReplayError, scriptReader } from '../play/replay.ts';
import type { GameTypes, Move, Setup, Side, Step } from '../play/rules.ts';
import { anyTable, type Table } from '../play/table.ts';
import { notation as bluffNotation } from '../tables/bluff-and-blade/notation.ts';
import { bluffAndBlade } from '../tables/bluff-and-blade/table.ts';
import { notation as chamberNotation } from '../tables/chamber-deck/notation.ts';
import { chamberDeck } from '../tables/chamber-deck/table.ts';

export const TABLES: Readonly<Record<DuelTable, Table<GameTypes> & { readonly notation: Notation<GameTypes> }>> = {
  'chamber-deck': { ...anyTable(chamberDeck), notation: chamberNotation },
  'bluff-and-blade': { ...anyTable(bluffAndBlade), notation: bluffNotation },
};

export interface Match extends Step<GameTypes> {
  readonly table: DuelTable;
  readonly setup: Setup;
  readonly script: string;
  readonly moves: readonly { readonly side: Side; readonly move: Move }[];
}

/** There is no seed: each draw is made when it is needed. */
const SECURE_CHANCE: Chance = {
  pick<T>(label: string, options: readonly T[], weights?: readonly number[]): T {
    if (weights) throw new Error(`A duel's draws are even, but "${label}" has weights.`);
    return at(options, randomInt(options.length));
  },
};

/** Takes a step, and spells what was drawn for it. */
function noted(table: DuelTable, chance: Chance, step: (chance: Chance) => Step<GameTypes>): [Step<GameTypes>, string] {
  const draws: string[] = [];
  return [step(notingChance(TABLES[table].notation, chance, (spelling) => draws.push(spelling))), draws.join('')];
}

export function deal(table: DuelTable, setup: Setup, chance = SECURE_CHANCE): Match {
  const [opening, script] = noted(table, chance, (noting) => TABLES[table].rules.start(setup, noting));
  return { table, setup, script, moves: [], ...opening };
}

/** Undefined if the move is not one that this side may make now. */
export function play(match: Match, side: Side, move: Move, chance = SECURE_CHANCE): Match | undefined {
  const { rules, notation } = TABLES[match.table];
  if (rules.toMove(match.state) !== side) return undefined;
  const [{ state, events }, draws] = noted(match.table, chance, (noting) => rules.apply(match.state, move, noting));
  if (state === match.state) return undefined;
  return {
    ...match,
    state,
    script: match.script + notation.move(move) + draws,
    moves: [...match.moves, { side, move }],
    events: [...match.events, ...events],
  };
}

/** Plays a script on from `start`, or from the deal, and gives the match before each move and at its end. */
export function stagesOf({ table, setup, script }: Pick<Match, 'table' | 'setup' | 'script'>, start?: Match): Match[] {
  const { rules, notation } = TABLES[table];
  const reader = scriptReader(notation, script.slice(start?.script.length));
  const stages = [start ?? deal(table, setup, reader.chance)];
  while (reader.hasMore()) {
    const match = at(stages, stages.length - 1);
    const side = rules.toMove(match.state);
    const next = side && play(match, side, reader.move(rules.legalMoves(match.state)), reader.chance);
    if (!next) throw new ReplayError('The script goes on after the match has ended.');
    stages.push(next);
  }
  return stages;
}

/** Plays a stored script again. Where it continues the `known` match, only the rest of it is played. */
export function retrace(table: DuelTable, setup: Setup, script: string, known?: Match): Match {
  const isSameDeal = known?.table === table && known.setup.rules === setup.rules && known.setup.first === setup.first;
  const stages = stagesOf({ table, setup, script }, isSameDeal && script.startsWith(known.script) ? known : undefined);
  return at(stages, stages.length - 1);
}
