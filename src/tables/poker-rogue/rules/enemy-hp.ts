import { at } from '../../../play/lists.ts';
import { FOES } from '../content/foes.ts';
import { DIFFICULTY_IDS, type FoeId } from '../content/ids.ts';
import { ENEMY_HP, LARGEST } from '../content/numbers.ts';
import { DIFFICULTIES } from '../content/starts.ts';
import type { Fight, Run } from './types.ts';

/** After a win, a boss has this many times the HP of an enemy on its floor. */
const ENDLESS_BOSS = 2;

function usualHp({ floors }: Pick<Run, 'floors'>, floor: number, rank: Fight['rank']): number {
  const { acts, percentPerFloor, elitePercent, floorsToDouble } = ENEMY_HP;
  const { act } = at(floors, floor);
  const elite = rank === 'elite' ? elitePercent / 100 : 1;
  if (act > acts.length) {
    const past = floor - floors.findIndex((each) => each.act > acts.length);
    return (
      at(acts, acts.length - 1).boss * 2 ** Math.floor(past / floorsToDouble) * (rank === 'boss' ? ENDLESS_BOSS : elite)
    );
  }
  const climbed = floor - floors.findIndex((each) => each.act === act);
  const { first, boss } = at(acts, act - 1);
  return rank === 'boss' ? boss : first * (1 + (climbed * percentPerFloor) / 100) * elite;
}

/** The HP of a foe met on this floor, counted from 0. It has two significant figures, to be read at a glance. */
export function enemyHpAt(
  run: Pick<Run, 'floors' | 'difficulty'>,
  floor: number,
  enemy: FoeId,
  rank: Fight['rank'],
): number {
  const harder = DIFFICULTY_IDS.slice(0, run.difficulty).reduce(
    (sum, id) => sum + (DIFFICULTIES[id].tweaks?.enemyHp ?? 0),
    100,
  );
  const hp = (usualHp(run, floor, rank) * FOES[enemy].hp * harder) / 10_000;
  return Math.min(LARGEST, Number(hp.toPrecision(2)));
}
