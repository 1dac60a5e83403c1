import type { Game } from '../../../play/game.ts';
import { DIFFICULTY_IDS } from '../content/ids.ts';
import { percentOf } from '../content/kit.ts';
import { outcomeOf } from '../rules/choices.ts';
import type { Rogue } from '../rules/game-types.ts';
import type { Run } from '../rules/types.ts';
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

/** Whether the floor that the run is on has been won, though the player may not have pressed on from it. */
function isCleared({ scene }: Run): boolean {
  if (scene.kind === 'fight') return scene.end === 'raked' || (scene.enemyHp === 0 && scene.end !== 'fell');
  if (scene.kind === 'event') return scene.chosen !== null && outcomeOf(scene)?.leadsTo !== 'elite';
  return scene.kind !== 'over' || scene.end === 'won';
}

/** The rules count an elite or a boss only when its spoils are claimed. */
function statsOf(run: Run): Run['stats'] {
  const { scene, stats } = run;
  if (scene.kind !== 'fight' || scene.rank === 'fight' || scene.enemyHp > 0 || !isCleared(run)) return stats;
  const beaten = scene.rank === 'boss' ? 'bosses' : 'elites';
  return { ...stats, [beaten]: stats[beaten] + 1 };
}

/** The summary of a run, finished or abandoned. Abandoning pays for progress alone, so restarting farms nothing. */
function recordOf({ seed, match, state }: PlayedRun, endedAt: number): RunRecord {
  const { loadout, difficulty, skills, relics, path } = state;
  const stats = statsOf(state);
  const { end, by } = endOf(state);
  const floors = path.length - (isCleared(state) ? 0 : 1);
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

/** Another try at a seed goes into the history and can open a difficulty, but earns no Markers. */
export function creditRun(profile: Profile, game: PlayedRun, endedAt: number): Profile {
  const id = runId(game);
  const record = { ...recordOf(game, endedAt), ...(profile.credited.includes(id) && { markers: 0 }) };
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
