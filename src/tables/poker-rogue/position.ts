// Writes a run in progress as a scenario's `start`.
import type { Chance } from '../../play/chance.ts';
import { at } from '../../play/lists.ts';
import { unless, unlessEmpty } from '../../play/scenario.ts';
import type { Position } from '../../play/table.ts';
import { MARK_IDS, type RelicId } from './content/ids.ts';
import { LOADOUTS } from './content/starts.ts';
import { SHARED_SETUP } from './meta/profile.ts';
import { DECK } from './poker/cards.ts';
import { drawSome } from './rules/draws.ts';
import { enemyHpAt } from './rules/enemy-hp.ts';
import { isStrong } from './rules/reads.ts';
import type { Fight, Run } from './rules/types.ts';
import { MOST, RANK_IDS, type ScriptedHand, type Start, type Stop } from './start.ts';
import { underWayOf } from './under-way.ts';

/** Gives a number back, or the most that its field can hold. */
type Limit = (value: number, most: number) => number;

/** Some flops all but rule out a strong hand, or a weak one. */
const MOST_DRAWS = 500;

/** On the map, or in a hand in which no skill has been used. */
export function canStartAt({ scene, edit }: Run): boolean {
  if (edit || scene.kind !== 'fight') return !edit && scene.kind === 'map';
  return !scene.hand.outcome && !scene.hand.banked && scene.hand.played.length === 0;
}

export function redraw(run: Run, chance: Chance): Run {
  const { scene } = run;
  if (scene.kind !== 'fight') return run;
  const { hole, board, faceUp, discards, isRead } = scene.hand;
  const shown = board.slice(0, faceUp);
  const unseen = DECK.filter((card) => ![...hole, ...shown, ...discards].includes(card));
  for (let draws = 1; ; draws++) {
    const cards = drawSome(chance, 'card', unseen, 2 + board.length - faceUp);
    const secrets = { enemyHole: cards.slice(0, 2), board: [...shown, ...cards.slice(2)], enemyDiscards: [] };
    const drawn: Fight = { ...scene, hand: { ...scene.hand, ...secrets } };
    if (!isRead || isStrong(drawn) === isStrong(scene) || draws === MOST_DRAWS) return { ...run, scene: drawn };
  }
}

function playerOf(run: Run, limit: Limit): Start['player'] {
  const usual = LOADOUTS[run.loadout];
  const marks = MARK_IDS.map((id) => [id, run.deck.filter((card) => run.marks[card] === id)] as const).filter(
    ([, cards]) => cards.length > 0,
  );
  const levels = run.levels.flatMap((level, rank) =>
    level > 0 ? [[at(RANK_IDS, rank), limit(level, MOST.levels)]] : [],
  );
  const growth = Object.entries(run.growth).map(([relic, times]) => ({
    relic: relic as RelicId,
    times: limit(times, MOST.growth),
  }));
  return {
    loadout: run.loadout,
    health: limit(run.hp, MOST.points),
    maxHealth: limit(run.maxHp, MOST.points),
    gold: limit(run.gold, MOST.points),
    skills: run.skills.map(({ id }) => id),
    upgraded: unlessEmpty(run.skills.filter(({ upgraded }) => upgraded).map(({ id }) => id)),
    relics: [...run.relics],
    deck: [...run.deck],
    marks: marks.length > 0 || Object.keys(usual.marks).length > 0 ? Object.fromEntries(marks) : undefined,
    levels: levels.length > 0 ? Object.fromEntries(levels) : undefined,
    growth: unlessEmpty(growth),
    omens: unlessEmpty(run.omens),
  };
}

/** A run that has gone on after its win keeps its last acts, whose enemies are then given their HP. */
function mapOf(run: Run, limit: Limit): Pick<Start, 'map' | 'path'> {
  const { floors, path, scene } = run;
  const acts = [...new Set(floors.map(({ act }) => act))].slice(-MOST.acts);
  const dropped = floors.findIndex(({ act }) => act === acts[0]);

  function stopsOf(row: number): Stop[] {
    return at(floors, row).nodes.map(({ kind, enemy, hp, next }, lane) => {
      const isUnderWay = scene.kind === 'fight' && row === path.length - 1 && lane === path[row];
      const usual = dropped > 0 && enemy ? enemyHpAt(run, row, enemy, kind as Fight['rank']) : undefined;
      const health = isUnderWay ? scene.enemyMaxHp : (hp ?? usual);
      const leadsToAll = next.length === (floors[row + 1]?.nodes.length ?? 0);
      return {
        kind,
        enemy,
        health: health && limit(health, MOST.enemyHp),
        next: leadsToAll ? undefined : next.map((to) => to + 1),
      };
    });
  }
  return {
    map: acts.map((act) => ({ floors: floors.flatMap((floor, row) => (floor.act === act ? [stopsOf(row)] : [])) })),
    path: unlessEmpty(path.slice(dropped).map((lane) => lane + 1)),
  };
}

function handOf({ hand: { hole, enemyHole, board, intent, trick, tell } }: Fight): ScriptedHand {
  return { player: [...hole], opponent: [...enemyHole], board: [...board], intent, trick, tell };
}

export function unstage(run: Run): Position<Start> {
  let isLimited = false;
  const limit: Limit = (value, most) => {
    isLimited ||= value > most;
    return Math.min(value, most);
  };
  const fight = run.scene.kind === 'fight' ? run.scene : undefined;
  const lone = run.isLone && fight && ({ enemy: fight.enemy, health: fight.enemyMaxHp } as Start['fight']);
  const start: Start = {
    difficulty: unless(0, run.difficulty),
    player: playerOf(run, limit),
    ...(lone ? { fight: lone } : mapOf(run, limit)),
    underWay: fight && underWayOf(run, fight, limit(fight.enemyHp, MOST.enemyHp)),
    hands: fight && [handOf(fight)],
  };
  const notes = [
    (run.stats.hands > 1 || run.seenEvents.length > 0) &&
      'The notebook and the run’s totals begin afresh, and an event may come again.',
    run.endless !== 'closed' && 'The scenario ends at the last floor.',
    at(run.floors, run.floors.length - 1).act > MOST.acts &&
      `Only the last ${MOST.acts} acts are kept, at the stakes of the first ${MOST.acts}.`,
    SHARED_SETUP.unlocked.some((id) => !run.unlocked.includes(id)) && 'All content is unlocked in a scenario.',
    isLimited && 'Some numbers were too large for a scenario, and have been lowered.',
  ];
  return { start, notes: notes.filter((note) => typeof note === 'string') };
}
