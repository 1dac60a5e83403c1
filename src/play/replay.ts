import * as v from 'valibot';
import type { Chance } from './chance.ts';
import { advance, chanceFor, type Game, newGame } from './game.ts';
import { at } from './lists.ts';
import { type GameTypes, type Rules, type Setup, SIDES, type Side } from './rules.ts';
import type { Table } from './table.ts';

// A link reads `c1-shx-…-k3f`: the table's mark and the version, the setup, the match, and a check. The match is every
// move and every draw in the order that they happened, so it needs neither a seed nor an opponent to be played again.

const VERSION = 1;
export const LONGEST_LINK = 4000;
const CHECK_LENGTH = 4;
/** A prime below 36 to the power of the check's length. */
const CHECK_MODULUS = 1_679_609;
const UNSET = 'x';
export const SIDE_LETTERS = { player: 'p', opponent: 'o' } as const;

/** The last letters of a match that this side gave up. No move or draw has an underscore. */
const concessionBy = (side: Side | undefined): string => (side ? `_${SIDE_LETTERS[side]}` : '');

/**
 * How a table's matches are written down, in small letters and digits. Links outlive releases: a spelling may be
 * added, and never changed. Of the things that could come next, none may be spelled as the start of another.
 */
export interface Notation<G extends GameTypes> {
  readonly mark: string;
  /** One letter for each value of each field. */
  readonly setup: { readonly [Field in keyof Setup]?: Readonly<Record<string, string>> };
  move(move: G['move']): string;
  draw(label: string, outcome: unknown): string;
  /** For a table that offers Retry: the state with a fresh draw of all that the player did not know. */
  redraw?(state: G['state'], chance: Chance): G['state'];
}

/** A match as it stood before each move, and then at its end. */
export type Stages<G extends GameTypes> = readonly Game<G>[];

/** Its message is for the player. */
export class ReplayError extends Error {}

const DAMAGED = 'This replay link is damaged or cut short. Ask for it again, and copy all of it.';

function checkOf(text: string): string {
  const sum = [...text].reduce((total, letter) => (total * 131 + letter.charCodeAt(0)) % CHECK_MODULUS, 0);
  return sum.toString(36).padStart(CHECK_LENGTH, '0');
}

/** A chance that tells `note` the spelling of each of its draws. */
export function notingChance<G extends GameTypes>(
  notation: Notation<G>,
  chance: Chance,
  note: (spelling: string) => void,
): Chance {
  return {
    pick<T>(label: string, options: readonly T[], weights?: readonly number[]): T {
      const outcome = chance.pick(label, options, weights);
      note(notation.draw(label, outcome));
      return outcome;
    },
  };
}

/** The link of a finished match, from its moves and draws as they are spelled. Undefined if it would be too long. */
export function linkOf<G extends GameTypes>(
  notation: Notation<G>,
  setup: Setup,
  script: string,
  conceded?: Side,
): string | undefined {
  const letters = Object.entries(notation.setup).map(
    ([field, spellings]) => spellings[setup[field as keyof Setup] ?? ''] ?? UNSET,
  );
  const body = `${notation.mark}${VERSION}-${letters.join('')}-${script}${concessionBy(conceded)}`;
  const link = `${body}-${checkOf(body)}`;
  return link.length > LONGEST_LINK ? undefined : link;
}

/** Writes down a finished game, finding its draws by playing its moves again from its seed. */
export function writeReplay<G extends GameTypes>(
  rules: Rules<G>,
  notation: Notation<G>,
  finished: Game<G>,
  conceded?: Side,
): string {
  let script = '';
  const noting = (chance: Chance): Chance =>
    notingChance(notation, chance, (spelling) => {
      script += spelling;
    });
  const scribe: Rules<G> = { ...rules, start: (setup, chance) => rules.start(setup, noting(chance)) };
  let game = newGame(scribe, finished.setup, finished.seed, finished.match);
  for (const move of finished.moves) {
    script += notation.move(move);
    game = advance(rules, game, move, noting(chanceFor(game, 'rules')));
  }
  const story = ({ events }: Game<G>): string => JSON.stringify(events.map((event) => Object.entries(event).sort()));
  if (story(game) !== story(finished) || !(conceded ?? rules.result(game.state)))
    throw new ReplayError('This match cannot be retraced, because it did not follow from its seed.');

  const link = linkOf(notation, finished.setup, script, conceded);
  if (!link) throw new ReplayError('This match is too long to write down.');
  return link;
}

/** The second part of a link. A reader passes over any letters after those of its table's own fields. */
export const setupLettersOf = (link: string): string => link.split('-')[1] ?? '';

export function concededIn(link: string): Side | undefined {
  return SIDES.find((side) => link.toLowerCase().includes(`${concessionBy(side)}-`));
}

export function withSetupLetters(link: string, letters: string): string {
  const body = link.split('-').slice(0, -1).with(1, letters).join('-');
  return `${body}-${checkOf(body)}`;
}

/** Each reading throws a `ReplayError` if the script does not go on with one of the options. */
interface ScriptReader<G extends GameTypes> {
  readonly chance: Chance;
  move(options: readonly G['move'][]): G['move'];
  hasMore(): boolean;
}

/** Gives back the moves and draws of a match, in the order that they happened. */
export function scriptReader<G extends GameTypes>(notation: Notation<G>, script: string): ScriptReader<G> {
  let read = 0;
  function next<T>(options: readonly T[], spell: (option: T) => string): T {
    const found = options.find((option) => script.startsWith(spell(option), read));
    if (found === undefined) throw new ReplayError(DAMAGED);
    read += spell(found).length;
    return found;
  }
  return {
    chance: { pick: (label, options) => next(options, (option) => notation.draw(label, option)) },
    move: (options) => next(options, notation.move),
    hasMore: () => read < script.length,
  };
}

function partsOf(typed: string, mark: string): { setup: string; script: string } {
  const link = typed.trim().toLowerCase();
  if (link.length > LONGEST_LINK)
    throw new ReplayError(`This replay link is too long. A replay has at most ${LONGEST_LINK} characters.`);
  const version = link.match(/^[a-z](\d+)-/)?.[1];
  if (Number(version) > VERSION) throw new ReplayError('This replay link is from a newer release. Reload to update.');
  // A full stop or a bracket after a link is often copied with it.
  const [, body = '', setup = '', script = '', check] = link.match(/^(\w+-(\w+)-(\w+))-(\w+)\W*$/) ?? [];
  if (!body.startsWith(`${mark}${VERSION}-`) || check !== checkOf(body)) throw new ReplayError(DAMAGED);
  return { setup, script };
}

/** Plays a link through the rules. Throws a `ReplayError` if it is not one legal match, ended or conceded. */
export function readReplay<G extends GameTypes>(table: Table<G>, notation: Notation<G>, link: string): Stages<G> {
  const { rules, schemas } = table;
  const { setup: letters, script } = partsOf(link, notation.mark);
  const fields = Object.entries(notation.setup).flatMap(([field, spellings], index) =>
    Object.keys(spellings)
      .filter((value) => spellings[value] === letters[index])
      .map((value) => [field, value]),
  );
  const setup = v.safeParse(schemas.setup, Object.fromEntries(fields));
  if (!setup.success)
    throw new ReplayError('This replay link names rules or an opponent that this release does not have.');

  const concession = concessionBy(concededIn(link));
  if (!script.endsWith(concession)) throw new ReplayError(DAMAGED);
  const { chance, move, hasMore } = scriptReader(notation, script.slice(0, script.length - concession.length));
  const stages: Game<G>[] = [
    { seed: '', match: 1, setup: setup.output, moves: [], ...rules.start(setup.output, chance) },
  ];
  const isGivenUp = (): boolean => !!concession && stages.length > 1 && !hasMore();
  for (let game = at(stages, 0); !rules.result(game.state) && !isGivenUp(); stages.push(game))
    game = advance(rules, game, move(rules.legalMoves(game.state)), chance);
  if (hasMore()) throw new ReplayError(DAMAGED);
  return stages;
}
