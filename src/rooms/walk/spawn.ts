import { Vector3 } from '@babylonjs/core/pure.js';
import { tableToWorld, toWorld } from '../frame.ts';
import type { Layout } from '../model.ts';
import type { RoomSettings } from '../settings.ts';

/** In table space: on the floor, behind the player's seat. */
const BEHIND_THE_SEAT = new Vector3(0, -1.05, 3);

/** Where a walk begins, in the world. */
export interface Spawn {
  readonly feet: Vector3;
  readonly yaw: number;
}

export async function findSpawn({ frame, tables: [table] }: Layout, { spawn }: RoomSettings): Promise<Spawn> {
  if (spawn) return { feet: toWorld(frame, spawn.position), yaw: spawn.yaw };
  return { feet: Vector3.TransformCoordinates(BEHIND_THE_SEAT, tableToWorld(table)), yaw: table.yaw };
}
