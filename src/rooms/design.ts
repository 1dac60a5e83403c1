import type { RoomSettings } from './settings.ts';

/** What a designer decided about a model. */
export interface Design {
  readonly settings: RoomSettings;
  /** The file that `light.environment` names. */
  readonly environment?: Uint8Array;
}
