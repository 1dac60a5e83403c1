import type { Chance } from '../../../play/chance.ts';
import { at, times } from '../../../play/lists.ts';
import { BOSSES_BY_ACT } from '../content/foes.ts';
import { BOSS_IDS, ENEMY_IDS, type EnemyId, type NodeKind, type UnlockId } from '../content/ids.ts';
import { isAvailable } from '../content/unlocks.ts';
import { drawSome } from './draws.ts';
import type { Floor, MapNode, Run } from './types.ts';

/** The nodes that a floor always has, and those that its third lane may be. */
const FLOOR_PLANS = {
  opening: { always: ['fight', 'fight'], third: ['fight'] },
  quiet: { always: ['event', 'shop'], third: ['event'] },
  mixed: { always: ['fight', 'event'], third: ['elite', 'shop'] },
  daring: { always: ['elite', 'event'], third: ['fight', 'shop'] },
  bloody: { always: ['fight', 'elite'], third: ['fight'] },
} as const;

/** With the bosses, every route has 9 fights, and 2 floors offer one more each. */
const ACT_PLANS: readonly (readonly (keyof typeof FLOOR_PLANS)[])[] = [
  ['opening', 'quiet', 'bloody', 'quiet'],
  ['opening', 'mixed', 'bloody', 'quiet'],
  ['opening', 'daring', 'bloody', 'quiet'],
];

export function enemyPool(unlocked: readonly UnlockId[]): EnemyId[] {
  return ENEMY_IDS.filter((id) => isAvailable(id, unlocked));
}

/** Walks both floors from left to right, so that every node has a way in and a way out, and no links cross. */
function drawLinks(chance: Chance, width: number, nextWidth: number): number[][] {
  const links = times(width, (): number[] => []);
  for (let [from, to] = [0, 0]; from < width; ) {
    at(links, from).push(to);
    const lag = from * (nextWidth - 1) - to * (width - 1);
    const widens =
      to < nextWidth - 1 && (from === width - 1 || (lag === 0 ? chance.pick('link', [true, false]) : lag > 0));
    if (widens) to++;
    else from++;
  }
  return links;
}

/** An act's floors, not yet linked. Acts after the last repeat its plan, under any boss. */
function drawAct(chance: Chance, unlocked: readonly UnlockId[], act: number): Floor[] {
  const floors = at(ACT_PLANS, Math.min(act, ACT_PLANS.length) - 1).map((plan) => {
    const { always, third } = FLOOR_PLANS[plan];
    const kinds: NodeKind[] = [...always, ...drawSome(chance, 'node', third, chance.pick('third lane', [0, 1, 1]))];
    const enemies = drawSome(chance, 'enemy', enemyPool(unlocked), kinds.length);
    return drawSome(chance, 'lane', kinds, kinds.length).map(
      (kind, lane): MapNode => ({
        kind,
        ...(kind !== 'event' && kind !== 'shop' && { enemy: at(enemies, lane) }),
        next: [],
      }),
    );
  });
  const boss: MapNode = { kind: 'boss', enemy: chance.pick('boss', BOSSES_BY_ACT[act - 1] ?? BOSS_IDS), next: [] };
  return [...floors, [boss]].map((nodes) => ({ act, nodes }));
}

/** The map with one more act on top. */
export function withNextAct(chance: Chance, unlocked: readonly UnlockId[], floors: readonly Floor[]): Floor[] {
  const rows = [...floors.slice(-1), ...drawAct(chance, unlocked, (floors.at(-1)?.act ?? 0) + 1)];
  const linked = rows.map(({ act, nodes }, index) => {
    const above = rows[index + 1];
    const links = above ? drawLinks(chance, nodes.length, above.nodes.length) : [];
    return { act, nodes: nodes.map((node, lane) => ({ ...node, next: links[lane] ?? [] })) };
  });
  return [...floors.slice(0, -1), ...linked];
}

export function drawMap(chance: Chance, unlocked: readonly UnlockId[]): Floor[] {
  return ACT_PLANS.reduce((floors: Floor[]) => withNextAct(chance, unlocked, floors), []);
}

/** The lanes of the next floor that the player can reach. */
export function openLanes({ floors, path }: Pick<Run, 'floors' | 'path'>): readonly number[] {
  const lane = path.at(-1);
  if (lane === undefined) return at(floors, 0).nodes.map((_node, index) => index);
  return at(at(floors, path.length - 1).nodes, lane).next;
}

/** The act of the floor that the player stands on, or of one further on. */
export function actOf({ floors, path }: Pick<Run, 'floors' | 'path'>, ahead = 0): number {
  return floors[path.length - 1 + ahead]?.act ?? 1;
}
