// The game's own table, and the seat that it has in a designer's room.
import { Vector3 } from '@babylonjs/core/pure.js';
import type { Room } from '../../stage/room.ts';
import { type TablePlace, tableToWorld } from '../frame.ts';

/** The felt's radius, in metres. */
export const LIFE_SIZE = 0.7;
/** A smaller table is for a tight room only. */
export const RADII = [LIFE_SIZE, 0.6, 0.5, 0.42];
/** In table units. */
export const FELT_HEIGHT = 1.05;

/** In table space. */
export function eyeAt(degreesDown: number, distance: number): Vector3 {
  const pitch = (degreesDown * Math.PI) / 180;
  return new Vector3(0, Math.sin(pitch), Math.cos(pitch)).scale(distance);
}

/** At a person's height. From the built-in rooms' higher seat, a level is all floor, and a low ceiling is in the way. */
export const LOW_EYE = eyeAt(24, 3.1);

/** For a table that was put somewhere by hand: its near plane cuts away a wall at the player's back. */
export const LOW_SEAT: Room['seat'] = { eye: LOW_EYE, near: LOW_EYE.length() * 0.45 };

/** A table, with the player's eye in the world. */
export interface Seating {
  readonly table: TablePlace;
  readonly seat: Vector3;
}

export function tableOn(floor: Vector3, yaw: number, radius: number): TablePlace {
  return { at: floor.add(new Vector3(0, FELT_HEIGHT * radius, 0)), yaw, radius };
}

export const fromTable = (table: TablePlace, point: Vector3): Vector3 =>
  Vector3.TransformCoordinates(point, tableToWorld(table));

/** Level, and of length 1. At a table's yaw, it points from the table to the player. */
export const heading = (yaw: number): Vector3 => new Vector3(Math.sin(yaw), 0, Math.cos(yaw));
