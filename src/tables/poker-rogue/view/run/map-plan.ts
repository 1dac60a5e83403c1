import { at } from '../../../../play/lists.ts';
import { ACTS } from '../../content/acts.ts';
import type { MapNode } from '../../rules/types.ts';
import type { RogueView } from '../../rules/view-types.ts';

/** `open` can be entered now, `ahead` later, and `lost` never. */
export type Standing = 'taken' | 'open' | 'ahead' | 'lost';

export interface Door extends MapNode {
  readonly standing: Standing;
  /** Indexes the run's floors. */
  readonly floor: number;
}

/** One act as a house seen in section, with a storey for each floor and a door for each stop. */
export interface HousePlan {
  readonly act: number;
  readonly roofHeight: number;
  /** From the ground up. */
  readonly storeys: readonly (readonly Door[])[];
}

/** Where a door stands in the picture: the middle of its sill, and its size. */
export interface Doorway {
  readonly door: Door;
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly portrait: { readonly y: number; readonly size: number };
}

export interface Flight {
  readonly from: Doorway;
  readonly to: Doorway;
  readonly standing: Standing;
}

/** The edge of each floor, which bears the names. */
export const SLAB = 16;

export const actAt = (act: number): (typeof ACTS)[number] => at(ACTS, (act - 1) % ACTS.length);

export function storeysOf({ floors, path }: RogueView, open: readonly number[], act: number): Door[][] {
  let reachable = open;
  return floors.flatMap((row, floor) => {
    const isPast = floor < path.length;
    const here = isPast ? [path[floor]] : reachable;
    const standing = isPast ? 'taken' : floor === path.length ? 'open' : 'ahead';
    if (!isPast) reachable = row.nodes.flatMap(({ next }, lane) => (here.includes(lane) ? next : []));
    const doors = row.nodes.map(
      (node, lane): Door => ({ ...node, floor, standing: here.includes(lane) ? standing : 'lost' }),
    );
    return row.act === act ? [doors] : [];
  });
}

export function doorwaysOf({ storeys, roofHeight }: HousePlan, width: number, height: number): Doorway[][] {
  const pitch = (height - roofHeight) / storeys.length;
  return storeys.map((doors, storey) =>
    doors.map((door, lane) => {
      // A low storey has no height to spare for its stairs.
      const share = door.kind === 'boss' ? 0.95 : pitch < 80 ? 0.82 : 0.7;
      const [y, tall] = [height - storey * pitch - SLAB, Math.min((pitch - SLAB) * share, width / doors.length / 1.3)];
      const portrait = { y: y - tall * 0.56, size: tall * 0.62 };
      return { door, x: ((lane + 0.5) / doors.length) * width, y, height: tall, portrait };
    }),
  );
}

export function flightsOf(doorways: readonly (readonly Doorway[])[]): Flight[] {
  return doorways.slice(1).flatMap((above, storey) =>
    at(doorways, storey).flatMap((from) =>
      from.door.next.map((lane): Flight => {
        const to = at(above, lane);
        return { from, to, standing: from.door.standing === 'lost' ? 'lost' : to.door.standing };
      }),
    ),
  );
}
