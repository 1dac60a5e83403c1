import type { Game } from '../../../play/game.ts';
import { DIFFICULTY_IDS } from '../content/ids.ts';
import { percentOf } from '../content/kit.ts';
import { outcomeOf } from '../rules/choices.ts';
import type { Rogue } from '../rules/game-types.ts';
import { BLANK_NOTES } from '../rules/reads.ts';
import type { Notes, Run } from '../rules/types.ts';
import { bestWith, type Profile, type RunRecord } from './profile.ts';

const MARKERS = { finishing: 10, floor: 1, elite: 2, boss: 5, win: 10, percentPerDifficulty: 10 } as const;
export const HISTORY_LENGTH = 50;

type PlayedRun = Pick<Game<Rogue>, 'seed' | 'match' | 'state'>;

export function runId({ seed, match }: Pick<PlayedRun, 'seed' | 'match'>): string {
  return `${match}:${seed}`;
}

/** A run whose last hand has been played has its result, even if the player leaves before going on to the summary. */
function endOf({ scene, path, floors, endless }: Run): Pick<RunRecord, 'end' | 'by'> {
  if (scene.kind === 'over') return { end: scene.end, by: scene.by };
  const hasWon = endless === 'on' || scene.kind === 'victory';
  if (scene.kind === 'fight' && (scene.end === 'fell' || scene.end === 'outlasted'))
    return { end: hasWon ? 'won' : scene.end, by: scene.enemy };
  const lastWon = scene.kind === 'fight' && scene.enemyHp === 0 && path.length === floors.length;
  return { end: hasWon || lastWon ? 'won' : 'abandoned', by: null };
}

/** Whether the floor that the run is on has been won, though the player may not have pressed on from it. */
function isCleared({ scene }: Run): boolean {
  if (scene.kind === 'fight') return scene.end === 'raked' || (scene.enemyHp === 0 && scene.end !== 'fell');
  if (scene.kind === 'event') return scene.chosen !== null && outcomeOf(scene)?.leadsTo !== 'elite';
  // A run that went on after its win ends as a win, by whoever stopped it.
  return scene.kind !== 'over' || (scene.end === 'won' && scene.by === null);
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

function addNotes(kept: Notes, fresh: Notes): Notes {
  const sum = (after: keyof Notes): Notes[keyof Notes] => ({
    strong: kept[after].strong + fresh[after].strong,
    weak: kept[after].weak + fresh[after].weak,
  });
  return { strike: sum('strike'), guard: sum('guard'), tell: sum('tell') };
}

/** The profile's notebook with a run's notes added. */
export function notebookWith({ notebook }: Profile, fresh: Run['notebook']): Profile['notebook'] {
  const added = Object.entries(fresh).map(([foe, notes]) => [foe, addNotes(notebook[foe] ?? BLANK_NOTES, notes)]);
  return { ...notebook, ...Object.fromEntries(added) };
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
    notebook: notebookWith(profile, game.state.notebook),
    best: bestWith(profile.best, record),
  };
}
