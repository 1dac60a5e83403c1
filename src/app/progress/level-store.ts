import * as v from 'valibot';
import { matchIn } from '../../levels/match.ts';
import { levelSchemas } from '../../levels/schemas.ts';
import type { LevelGame } from '../../levels/types.ts';
import { levelView } from '../../levels/view.ts';
import { freshSeed } from '../../modes/deal.ts';
import type { Place, PlaceStore } from '../../modes/level/games.ts';
import type { LoadedLevel } from '../../modes/level/load.ts';
import { NOTICES, unreadableNotice } from '../../modes/notices.ts';
import { FileProblem } from '../../play/file-problem.ts';
import type { Game } from '../../play/game.ts';
import type { GameTypes } from '../../play/rules.ts';
import { putAside } from '../../storage/backup.ts';
import { makeStored, parseStored } from '../../storage/format.ts';
import { parsePlace } from '../../storage/places.ts';
import { FINISHED_LINKS_KEPT, type SaveLabel, saveFormat } from '../../storage/saves.ts';
import { openSlot } from '../../storage/slot.ts';
import {
  BLANK_RECORD,
  isLinkKey,
  LEVEL_RECORD,
  LEVEL_SAVE,
  type LevelRecord,
  type LevelSave,
  levelSaveKey,
  RECORD_PREFIX,
  SAVE_PREFIX,
} from './level-saves.ts';
import type { PlayerDealerOptions } from './player-dealer.ts';

export interface LevelStore extends PlaceStore {
  record(): LevelRecord;
}

export type LevelStoreOptions = Pick<PlayerDealerOptions, 'localStore' | 'tell' | 'onProgress'>;

const SET_ASIDE = 'Your earlier place is set aside, in Back Up & Restore.';

/** The only code that reaches the player's place and record in a level. `seed` is a link's. */
export function openLevelStore(
  { level, id }: LoadedLevel,
  seed: string | undefined,
  { localStore, tell, onProgress }: LevelStoreOptions,
): LevelStore {
  const { title } = level;
  const key = levelSaveKey(id, seed);
  const slot = openSlot(localStore, key, LEVEL_SAVE, {
    onUnreadable: (problem) => tell({ type: 'notify', notice: unreadableNotice(`place in ${title}`, problem) }),
    onStale: takeUpNewer,
  });
  const recordSlot = openSlot(localStore, RECORD_PREFIX + id, LEVEL_RECORD, {
    onUnreadable: (problem) => tell({ type: 'notify', notice: unreadableNotice(`record in ${title}`, problem) }),
  });
  const record = (): LevelRecord => recordSlot.load() ?? BLANK_RECORD;
  let last: { readonly save: LevelSave; readonly place: Place } | undefined;

  function takeUpNewer(): void {
    tell({ type: 'notify', notice: NOTICES.otherTab });
    tell({ type: 'resume' });
  }

  function setAside(save: LevelSave, why: string): void {
    const text = makeStored(LEVEL_SAVE, save);
    if (!putAside({ name: localStore.site, texts: localStore }, { key, text }))
      throw new FileProblem('It has changed since you played it, and there is no room to keep your earlier place.');
    tell({ type: 'notify', notice: { text: `${why} ${SET_ASIDE}` } });
  }

  function matchOf({ state, atTable }: LevelSave): Game<GameTypes> | undefined {
    const { table } = matchIn(level, state);
    const parsed = parseStored(saveFormat(table), JSON.stringify(atTable));
    if (!('data' in parsed)) return undefined;
    const { id: _id, dealtAt, isOver, ...match } = parsed.data;
    const { opponent } = match.setup;
    return !opponent || opponent in table.strategies ? match : undefined;
  }

  /** As much of a save as today's file can go on from. */
  function placeIn(save: LevelSave): Place | undefined {
    const { id: _id, dealtAt, isOver, title: _title, atTable, result, ...game } = save;
    if (!v.is(levelSchemas(level).state, game.state)) {
      if (!isOver && game.moves.length > 0) setAside(save, `${title} has changed, so it begins again.`);
      return undefined;
    }
    if (game.state.phase !== 'playing') return { game };
    if (result || !atTable) return { game, result };
    const match = matchOf(save);
    if (!match) setAside(save, 'This match could not be resumed, so it is dealt again.');
    return { game, match };
  }

  function stored(game: Game<LevelGame>, match: Game<GameTypes>): unknown {
    const { table } = matchIn(level, game.state);
    const label = { id: '', dealtAt: 0, isOver: !!table.rules.result(match.state) };
    return JSON.parse(makeStored(saveFormat(table), { ...label, ...match }));
  }

  /** Counting a play twice changes nothing. */
  function count(save: LevelSave): void {
    const [{ ending }, before] = [levelView(level, save.state), record()];
    if (!ending) return;
    // A play that has been counted may be restored to before its end, and then end otherwise.
    const isCounted = before.counted.includes(save.id);
    const hasNewEnding = !before.endings.includes(ending.title);
    if (isCounted && !hasNewEnding && ending.score <= (before.best ?? 0)) return;
    recordSlot.save({
      title,
      best: Math.max(before.best ?? 0, ending.score),
      endings: [...new Set([...before.endings, ending.title])],
      plays: before.plays + Number(!isCounted),
      wins: isCounted ? Math.max(before.wins, Number(ending.isWin)) : before.wins + Number(ending.isWin),
      counted: [...new Set([...before.counted, save.id])],
    });
    forgetOldLinks();
  }

  function forgetOldLinks(): void {
    const finished = localStore.keys().flatMap((place) => {
      const { key: other, site } = parsePlace(place);
      if (site !== localStore.site || other === key || !other.startsWith(SAVE_PREFIX) || !isLinkKey(other)) return [];
      const parsed = parseStored(LEVEL_SAVE, localStore.read(place) ?? '');
      return 'data' in parsed && parsed.data.isOver ? [{ place, dealtAt: parsed.data.dealtAt }] : [];
    });
    for (const { place } of finished.sort((a, b) => b.dealtAt - a.dealtAt).slice(FINISHED_LINKS_KEPT))
      localStore.remove(place);
  }

  function labelFor({ seed: itsSeed, match, state }: Game<LevelGame>): SaveLabel {
    const same = last?.save.seed === itsSeed && last.save.match === match ? last.save : undefined;
    return { id: same?.id ?? freshSeed(), dealtAt: same?.dealtAt ?? Date.now(), isOver: state.phase === 'ending' };
  }

  return {
    record,
    load(): Place | null {
      const save = slot.load();
      if (save !== last?.save) {
        const place = save && placeIn(save);
        last = save && place ? { save, place } : undefined;
      }
      // The page may have closed between the two writes.
      if (last) count(last.save);
      return last?.place ?? null;
    },
    save(place: Place): void {
      const { game, match, result } = place;
      const save = { ...labelFor(game), title, ...game, atTable: match && stored(game, match), result };
      slot.save(save);
      if (slot.isStale()) return;
      last = { save, place };
      if (game.moves.length > 0) onProgress();
      if (save.isOver) count(save);
    },
    isStale: () => slot.isStale(),
    catchUp: () => slot.isStale() && takeUpNewer(),
  };
}
