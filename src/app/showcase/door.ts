import parlourUrl from '../../../assets/rooms/parlour.glb?url';
import type { Clock } from '../../play/clock.ts';
import { siteDefaults } from '../../site/defaults.ts';
import { download } from '../../stage/gltf.ts';
import { loadBakedRoom } from '../../stage/room.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Screen } from '../../ui/widget.ts';
import { isBraked } from '../brake.ts';
import type { AppActor } from '../machine.ts';
import { notLoadedNotice } from '../notices.ts';
import type { Onlooker } from '../session.ts';
import type { StandIns } from '../stand-ins.ts';

/** What the app lends to the showcase. */
export interface Venue {
  readonly stage: Stage;
  readonly clock: Clock;
  readonly app: AppActor;
  readonly standIns: StandIns;
  readonly session: Onlooker;
  /** Builds the screen again. */
  render(): void;
}

/** What the address, or the last visit, asks to see. */
export interface Billing {
  readonly room?: string;
  /** The player's choice. It comes after the address's room and a scenario's, and before the site's. */
  readonly usualRoom?: string;
  readonly scenario?: string;
  readonly demo?: boolean;
}

export interface Showcase {
  /** The screen to show in place of the game's own, which may be that one. */
  dress(shape: Shape, screen: Screen): Screen;
  take(files: readonly File[]): void;
}

export interface ShowcaseDoor extends Pick<Showcase, 'dress'> {
  /** Resolves when the stage has its first room. */
  readonly ready: Promise<unknown>;
  open(): void;
}

/** The ways into the showcase. This is all of it that loads with the game. */
export function offerShowcase(venue: Venue, billing: Billing): ShowcaseDoor {
  const { stage, app } = venue;
  let showcase: Showcase | undefined;
  let loading: Promise<void> | undefined;

  async function load(first: Billing): Promise<void> {
    try {
      showcase = await (await import('./start.ts')).startShowcase(venue, first);
      venue.render();
    } catch (error) {
      loading = undefined;
      app.send({ type: 'notify', notice: notLoadedNotice('showcase', error) });
      app.send({ type: 'close' });
    }
  }

  async function firstRoom(): Promise<void> {
    const { room, usualRoom, scenario, demo } = billing;
    if (room || usualRoom || scenario || demo || siteDefaults().get('room')) await load(billing);
    if (!showcase) stage.setRoom(await loadBakedRoom(await download(parlourUrl), stage.scene, stage.materials));
  }

  const ready = firstRoom();
  async function open(files: readonly File[] = []): Promise<void> {
    await ready;
    if (!showcase) loading ??= load({});
    await loading;
    showcase?.take(files);
  }

  for (const type of ['dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Left alone, the browser would leave the game to show the file.
      event.preventDefault();
      if (type === 'drop' && !isBraked()) open([...event.dataTransfer.files]);
    });
  }
  return { ready, open, dress: (shape, screen) => showcase?.dress(shape, screen) ?? screen };
}
