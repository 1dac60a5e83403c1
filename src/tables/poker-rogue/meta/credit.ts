import type { Game } from '../../../play/game.ts';
import { DIFFICULTY_IDS } from '../content/ids.ts';
import { percentOf } from '../content/kit.ts';
import type { Rogue, Run } from '../rules/types.ts';
import type { Profile, RunRecord } from './profile.ts';

const MARKERS = { finishing: 10, floor: 1, elite: 2, boss: 5, win: 10, percentPerDifficulty: 10 } as const;
export const HISTORY_LENGTH = 50;

type PlayedRun = Pick<Game<Rogue>, 'seed' | 'match' | 'state'>;

export function runId({ seed, match }: Pick<PlayedRun, 'seed' | 'match'>): string {
  return `${match}:${seed}`;
}

/** A run whose last hand has been played has its result, even if the player leaves before going on to the summary. */
function endOf({ scene, path, floors }: Run): Pick<RunRecord, 'end' | 'by'> {
  if (scene.kind === 'over') return { end: scene.end, by: scene.by };
  if (scene.kind === 'fight' && (scene.end === 'fell' || scene.end === 'outlasted'))
    return { end: scene.end, by: scene.enemy };
  const lastWon = scene.kind === 'fight' && scene.enemyHp === 0 && path.length === floors.length;
  return { end: lastWon ? 'won' : 'abandoned', by: null };
}

/** The summary of a run, finished or abandoned. Abandoning pays for progress alone, so restarting farms nothing. */
function recordOf({ seed, match, state }: PlayedRun, endedAt: number): RunRecord {
  const { loadout, difficulty, skills, relics, stats, path, scene } = state;
  const { end, by } = endOf(state);
  const floors = path.length - (end === 'won' || scene.kind === 'map' ? 0 : 1);
  const earned =
    (end === 'abandoned' ? 0 : MARKERS.finishing) +
    (end === 'won' ? MARKERS.win : 0) +
    floors * MARKERS.floor +
    stats.elites * MARKERS.elite +
    stats.bosses * MARKERS.boss;
  const markers = percentOf(earned, 100 + difficulty * MARKERS.percentPerDifficulty);
  return {
    seed,
    match,
    endedAt,
    end,
    by,
    loadout,
    difficulty,
    floors,
    skills: [...skills],
    relics: [...relics],
    stats,
    markers,
  };
}

/** Pays for a run once: a second call with the same run id returns the same profile. */
export function creditRun(profile: Profile, game: PlayedRun, endedAt: number): Profile {
  const id = runId(game);
  if (profile.credited.includes(id)) return profile;
  const record = recordOf(game, endedAt);
  const won = record.end === 'won';
  return {
    ...profile,
    markers: profile.markers + record.markers,
    difficulty: Math.max(profile.difficulty, won ? Math.min(DIFFICULTY_IDS.length, record.difficulty + 1) : 0),
    wins: profile.wins + Number(won),
    credited: [...profile.credited, id],
    history: [record, ...profile.history].slice(0, HISTORY_LENGTH),
  };
}
