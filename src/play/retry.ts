import { seededChance } from './chance.ts';
import { advance, type Game } from './game.ts';
import { at } from './lists.ts';
import { type Notation, readReplay, type Stages } from './replay.ts';
import type { GameTypes } from './rules.ts';
import type { Table } from './table.ts';

// A retry draws the secrets afresh in mid-match, which a replay link cannot spell. It is written as the match that it
// left, then the move that it left at, its seed and its own moves. This text stays in the page, and is never shared.

const RETRY = /^(?<origin>.+) retry (?<from>\d+) (?<seed>\w+) (?<moves>[\w,]+)$/s;

/** The game from that stage on, with a fresh draw of all that the player did not know. */
export function startRetry<G extends GameTypes>(notation: Notation<G>, stage: Game<G>, seed: string): Game<G> {
  return { ...stage, seed, state: notation.redraw?.(stage.state, seededChance(seed)) ?? stage.state };
}

/** `origin` is a replay link, or an earlier retry. */
export function writeRetry<G extends GameTypes>(
  notation: Notation<G>,
  origin: string,
  from: number,
  { seed, moves }: Game<G>,
): string {
  return `${origin} retry ${from} ${seed} ${moves.slice(from).map(notation.move)}`;
}

/** Plays a replay link, or what `writeRetry` wrote, through the rules. */
export function readMatch<G extends GameTypes>(table: Table<G>, notation: Notation<G>, match: string): Stages<G> {
  const { origin, from, seed, moves } = match.match(RETRY)?.groups ?? {};
  if (!origin || !seed || !moves) return readReplay(table, notation, match);
  const before = readMatch(table, notation, origin);
  let game = startRetry(notation, at(before, Number(from)), seed);
  const stages = [...before.slice(0, Number(from)), game];
  for (const spelled of moves.split(',')) {
    const spelledSo = table.rules.legalMoves(game.state).filter((move) => notation.move(move) === spelled);
    game = advance(table.rules, game, at(spelledSo, 0));
    stages.push(game);
  }
  return stages;
}
