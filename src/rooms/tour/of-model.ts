// The tour of a designer's room, as its arrangement offers it.
import { Vector3 } from '@babylonjs/core/pure.js';
import { type TablePlace, tableToWorld, tidy, toModel } from '../frame.ts';
import type { Findings, LoadedRoom, TourStop } from '../loaded-room.ts';
import type { Layout, Model } from '../model.ts';
import type { RoomSettings, ViewSettings } from '../settings.ts';
import { givenStops } from './given.ts';
import { type PlannedTour, planTour } from './plan.ts';

export interface ModelTour extends Required<Pick<LoadedRoom, 'stops' | 'planTour'>> {
  /** Its stops, given or chosen, as a settings file has them. */
  tourSettings(): Promise<readonly ViewSettings[]>;
}

/** Nothing is surveyed until the tour is asked for. `table` is the one in use. */
export function tourOfModel(
  { container, meshes }: Model,
  layout: Layout,
  table: TablePlace,
  settings: RoomSettings,
  findings: Findings,
): ModelTour {
  const given = givenStops(container, layout, settings, findings);
  const toTable = tableToWorld(table).invert();
  const inTable = (point: Vector3): Vector3 => Vector3.TransformCoordinates(point, toTable);
  let planning: Promise<PlannedTour> | undefined;
  const plan = (): Promise<PlannedTour> => (planning ??= planTour({ meshes, layout, table, given, findings }));

  function inModel({ eye, target, fov, caption }: TourStop): ViewSettings {
    const { frame } = layout;
    return { eye: toModel(frame, eye), target: toModel(frame, target), fov: tidy(fov), ...(caption && { caption }) };
  }

  return {
    planTour: plan,
    stops: given.stops.map(({ eye, target, fov, caption }) => ({
      eye: inTable(eye),
      target: inTable(target),
      fov,
      caption,
    })),
    async tourSettings() {
      if (settings.tour?.length) return settings.tour;
      return (given.areMeant ? given.stops : (await plan()).inWorld).map(inModel);
    },
  };
}
