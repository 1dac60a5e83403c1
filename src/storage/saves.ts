import * as v from 'valibot';
import type { Game } from '../play/game.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import { type Format, parseStored } from './format.ts';
import { find, parsePlace, type TextStore } from './places.ts';

/** The URL options that start a game of their own, saved apart from the table's usual one. */
export interface LinkOptions {
  readonly seed?: string;
  readonly rules?: string;
  readonly opponent?: string;
}

export interface Saved<G extends GameTypes> extends Game<G> {
  /** The game that this one took the place of, until the player moves: for Undo to bring back, or a profile to pay for. */
  readonly replaced?: Game<G>;
}

/** What can be known of a save without its table's code. */
const label = v.object({
  /** Tells this try from any other at the same seed, so that each is counted once. */
  id: v.string(),
  /** Milliseconds since 1970, or 0 if unknown. */
  dealtAt: v.number(),
  isOver: v.boolean(),
});

export type SaveLabel = v.InferOutput<typeof label>;
export type LabelledGame<G extends GameTypes> = Game<G> & SaveLabel;
export type StoredSave<G extends GameTypes> = LabelledGame<G> & { readonly replaced?: LabelledGame<G> };

const gameV1 = v.looseObject({
  seed: v.string(),
  match: v.number(),
  setup: v.looseObject({ opponent: v.optional(v.string()), rules: v.optional(v.string()) }),
  state: v.looseObject({
    step: v.optional(v.string()),
    scene: v.optional(v.looseObject({ kind: v.string() })),
    sides: v.optional(v.record(v.string(), v.looseObject({ health: v.optional(v.number()) }))),
  }),
  replaced: v.optional(v.unknown()),
});

/** Version 2 adds the label. Its id is the one under which version 1 profiles counted the game. */
function labelV1(data: unknown): unknown {
  const game = v.parse(gameV1, data);
  const { seed, match, setup, state, replaced } = game;
  const isKnockout = Object.values(state.sides ?? {}).some(({ health }) => health === 0);
  return {
    ...game,
    id: [setup.opponent, setup.rules, match, seed].filter((part) => part !== undefined).join(':'),
    dealtAt: 0,
    isOver: isKnockout || state.step === 'over' || state.scene?.kind === 'over',
    replaced: replaced && labelV1(replaced),
  };
}

const formatOf = <T>(tableId: string, schema: Format<T>['schema']): Format<T> => ({
  name: `${tableId} save`,
  version: 2,
  migrations: { 1: labelV1 },
  schema,
});

function gameFields<G extends GameTypes>({ schemas }: Table<G>): v.ObjectEntries {
  return {
    seed: v.string(),
    match: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
    setup: schemas.setup,
    state: schemas.state,
    moves: v.array(schemas.move),
    events: v.array(schemas.event),
  };
}

export function gameSchema<G extends GameTypes>(table: Table<G>): v.GenericSchema<unknown, Game<G>> {
  return v.object(gameFields(table)) as v.GenericSchema as v.GenericSchema<unknown, Game<G>>;
}

/** A save holds the rules' state, not a statechart snapshot or only a seed, so it outlives a rebalance. */
export function saveFormat<G extends GameTypes>(table: Table<G>): Format<StoredSave<G>> {
  const game = v.object({ ...label.entries, ...gameFields(table) });
  const schema = v.object({ ...game.entries, replaced: v.optional(game) });
  return formatOf(table.id, schema as v.GenericSchema as v.GenericSchema<unknown, StoredSave<G>>);
}

export function saveKey(tableId: string, { opponent, rules, seed }: LinkOptions): string {
  const link = JSON.stringify({ opponent, rules, seed });
  return `save:${tableId}${link === '{}' ? '' : link}`;
}

/** The reverse of `saveKey`. `link` is its options as JSON. */
export function parseSaveKey(key: string): { tableId: string; link?: string } | undefined {
  const [, tableId, link] = key.match(/^save:([a-z0-9-]+)(\{.*\})?(?:@|$)/s) ?? [];
  return tableId ? { tableId, link } : undefined;
}

/** Where games that came from a link and have been played to their end are kept, the oldest first. */
export function finishedLinkSaves(texts: TextStore, isWanted: (place: string) => boolean = () => true): string[] {
  return texts
    .keys()
    .flatMap((place) => {
      const save = parseSaveKey(place);
      if (!save?.link || !isWanted(place)) return [];
      const parsed = parseStored(formatOf(save.tableId, label), texts.read(place) ?? '');
      return 'data' in parsed && parsed.data.isOver ? [{ place, dealtAt: parsed.data.dealtAt }] : [];
    })
    .sort((a, b) => a.dealtAt - b.dealtAt)
    .map(({ place }) => place);
}

export interface LinkGame {
  readonly tableId: string;
  readonly link: LinkOptions;
  readonly dealtAt: number;
}

const optionalText = v.optional(v.string());
const linkOptions = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ seed: optionalText, rules: optionalText, opponent: optionalText }),
);
const progress = v.object({ ...label.entries, moves: v.array(v.unknown()) });

/** A site's games that came from a link, and have been begun and not finished. The newest is first. */
export function linkGamesUnderWay(texts: TextStore, site: string): LinkGame[] {
  return [...new Set(texts.keys().map((place) => parsePlace(place).key))]
    .flatMap((key) => {
      const save = parseSaveKey(key);
      const link = v.safeParse(linkOptions, save?.link);
      if (!save || !link.success) return [];
      const { data } = find(texts, site, key, formatOf(save.tableId, progress));
      return data?.moves.length && !data.isOver
        ? [{ tableId: save.tableId, link: link.output, dealtAt: data.dealtAt }]
        : [];
    })
    .sort((a, b) => b.dealtAt - a.dealtAt);
}
