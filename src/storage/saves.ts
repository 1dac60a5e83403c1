import * as v from 'valibot';
import type { Game } from '../play/game.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import { type Format, parseStored, versioned } from './format.ts';
import type { TextStore } from './places.ts';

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
export const saveLabel = v.object({
  /** Tells this try from any other at the same seed, so that each is counted once. */
  id: v.string(),
  /** Milliseconds since 1970, or 0 if unknown. */
  dealtAt: v.number(),
  isOver: v.boolean(),
});

export type SaveLabel = v.InferOutput<typeof saveLabel>;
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

/** For the fields that every version since 2 has alike, which can be read without the table's code. */
export const saveFormatOf = <T>(tableId: string, schema: Format<T>['schema']): Format<T> => ({
  name: `${tableId} save`,
  ...versioned([labelV1, (data) => data]),
  schema,
});

/** A table whose games kept their shape stays at version 2, which older releases can open. */
function migrationsOf({ upgradeGame }: Pick<Table<GameTypes>, 'upgradeGame'>): ((data: unknown) => unknown)[] {
  if (!upgradeGame) return [labelV1];
  const upgradeBoth = (data: unknown): unknown => {
    const { replaced } = data as { replaced?: unknown };
    return { ...(upgradeGame(data) as object), replaced: replaced && upgradeGame(replaced) };
  };
  return [labelV1, upgradeBoth];
}

function gameFields<G extends GameTypes>({ schemas }: Pick<Table<G>, 'schemas'>): v.ObjectEntries {
  return {
    seed: v.string(),
    match: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
    setup: schemas.setup,
    state: schemas.state,
    moves: v.array(schemas.move),
    events: v.array(schemas.event),
  };
}

export function gameSchema<G extends GameTypes>(table: Pick<Table<G>, 'schemas'>): v.GenericSchema<unknown, Game<G>> {
  return v.object(gameFields(table)) as v.GenericSchema as v.GenericSchema<unknown, Game<G>>;
}

/** A save holds the rules' state, not a statechart snapshot or only a seed, so it outlives a rebalance. */
export function saveFormat<G extends GameTypes>(table: Table<G>): Format<StoredSave<G>> {
  const game = v.object({ ...saveLabel.entries, ...gameFields(table) });
  const schema = v.object({ ...game.entries, replaced: v.optional(game) });
  return {
    ...saveFormatOf(table.id, schema as v.GenericSchema as v.GenericSchema<unknown, StoredSave<G>>),
    ...versioned(migrationsOf(table)),
  };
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

/** A finished game from a link is kept so that the link still shows its end, and its next match follows. */
export const FINISHED_LINKS_KEPT = 20;

/** Where games that came from a link and have been played to their end are kept, the oldest first. */
export function finishedLinkSaves(texts: TextStore, isWanted: (place: string) => boolean = () => true): string[] {
  return texts
    .keys()
    .flatMap((place) => {
      const save = parseSaveKey(place);
      if (!save?.link || !isWanted(place)) return [];
      const parsed = parseStored(saveFormatOf(save.tableId, saveLabel), texts.read(place) ?? '');
      return 'data' in parsed && parsed.data.isOver ? [{ place, dealtAt: parsed.data.dealtAt }] : [];
    })
    .sort((a, b) => a.dealtAt - b.dealtAt)
    .map(({ place }) => place);
}
