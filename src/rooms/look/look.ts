import type { Room } from '../../stage/room.ts';
import type { Design } from '../design.ts';
import { type TablePlace, tableToWorld } from '../frame.ts';
import type { Findings } from '../loaded-room.ts';
import type { Layout, Model } from '../model.ts';
import type { LightSettings } from '../settings.ts';
import { lightRoom } from './lighting.ts';

export interface Lit extends Pick<Room, 'rig' | 'enter'> {
  /** The settings, with what was chosen for those that were left out. */
  readonly light: LightSettings;
}

/** Lights a model for the table in use. It may be called again and again, as the designer changes things. */
export type Look = (layout: Layout, table: TablePlace, design: Design, findings: Findings) => Promise<Lit>;

export function createLook({ container, extras }: Model): Look {
  let rig: Room['rig'] | undefined;
  return async (_layout, table, { settings }, findings) => {
    rig ??= lightRoom(container, tableToWorld(table), extras, findings);
    return { rig, light: { ...settings.light } };
  };
}
