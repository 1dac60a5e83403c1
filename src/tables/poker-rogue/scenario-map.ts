// A scenario's own map.
import type { Chance } from '../../play/chance.ts';
import { mistake } from '../../play/file-problem.ts';
import { at, times } from '../../play/lists.ts';
import { refuseRepeats } from '../../play/scenario-fields.ts';
import { BOSSES_BY_ACT } from './content/foes.ts';
import { BOSS_IDS, ENEMY_IDS, type FoeId, type NodeKind } from './content/ids.ts';
import type { Floor, MapNode } from './rules/types.ts';
import type { Start, Stop } from './start.ts';

function foesAt(kind: NodeKind): readonly FoeId[] {
  if (kind === 'event' || kind === 'shop') return [];
  return kind === 'boss' ? BOSS_IDS : ENEMY_IDS;
}

function checkStop({ kind, enemy, health, next }: Stop, path: readonly unknown[], stopsAbove: number): void {
  const foes = foesAt(kind);
  if (enemy && !foes.includes(enemy)) {
    const allowed = foes.length > 0 ? `it can be one of: ${foes.join(', ')}` : 'leave it out';
    throw mistake([...path, 'enemy'], `is "${enemy}". Where the kind is ${kind}, ${allowed}.`);
  }
  if (health && kind === 'shop')
    throw mistake([...path, 'health'], `is ${health}. Where the kind is shop, leave it out.`);
  refuseRepeats([...path, 'next'], next);
  const astray = next?.find((number) => number > stopsAbove);
  const allowed = stopsAbove > 0 ? `It can be from 1 to ${stopsAbove}` : 'On the last floor, leave it out';
  if (astray) throw mistake([...path, 'next'], `has ${astray}, and there is no such stop. ${allowed}.`);
}

/** The HP at a stop that gives none. Undefined leaves it to the rules. */
export type UsualHp = (kind: NodeKind, enemy: FoeId | undefined, act: number, floor: number) => number | undefined;

/** Checks the map now, and returns what lays it. */
export function mapOf(acts: NonNullable<Start['map']>, usualHp: UsualHp): (chance: Chance) => Floor[] {
  const rows = acts.flatMap(({ floors }, act) =>
    floors.map((stops, floor) => ({ act, stops, path: ['start', 'map', act, 'floors', floor] })),
  );
  const stopsAbove = (row: number): number => rows[row + 1]?.stops.length ?? 0;
  for (const [row, { stops, path }] of rows.entries())
    for (const [lane, each] of stops.entries()) checkStop(each, [...path, lane], stopsAbove(row));

  return (chance) =>
    rows.map(({ act, stops }, row) => ({
      act: act + 1,
      nodes: stops.map(({ kind, enemy: named, health, next }): MapNode => {
        const foes = kind === 'boss' ? at(BOSSES_BY_ACT, act) : foesAt(kind);
        const enemy = foes.length > 0 ? (named ?? chance.pick('enemy', foes)) : undefined;
        const hp = health ?? (kind === 'shop' ? undefined : usualHp(kind, enemy, act, row));
        return {
          kind,
          ...(enemy && { enemy }),
          ...(hp && { hp }),
          next: next?.map((number) => number - 1).toSorted() ?? times(stopsAbove(row), (lane) => lane),
        };
      }),
    }));
}

/** The lanes of `path`, from 0. It may reach the last floor only where a fight is under way there. */
export function lanesOf({ map, path = [], underWay }: Start): number[] {
  if (path.length === 0) return [];
  if (!map) throw mistake(['start', 'path'], 'is given without a map. Add one, or leave it out.');
  const floors = map.flatMap((act) => act.floors);
  const most = floors.length - (underWay ? 0 : 1);
  if (path.length > most)
    throw mistake(['start', 'path'], `is a list of ${path.length}. On this map it can have ${most}.`);
  let open: readonly number[] | undefined;
  return path.map((number, row) => {
    const stops = at(floors, row);
    const allowed = open ?? times(stops.length, (lane) => lane + 1);
    if (!allowed.includes(number))
      throw mistake(['start', 'path', row], `is ${number}. It can be one of: ${allowed.join(', ')}.`);
    open = at(stops, number - 1).next;
    return number - 1;
  });
}
