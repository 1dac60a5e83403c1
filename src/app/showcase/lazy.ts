// All of the showcase that loads with the game.
import parlourUrl from '../../../assets/rooms/parlour.glb?url';
import { NOTICES, notLoadedNotice } from '../../modes/notices.ts';
import { siteDefaults } from '../../site/defaults.ts';
import { download } from '../../stage/gltf.ts';
import { loadBakedRoom } from '../../stage/room.ts';
import type { System } from '../system.ts';
import type { Showcase, StartOptions } from './start.ts';

const SILENT_WAIT_MS = 400;

export interface LazyShowcase extends Pick<Showcase, 'screenOver'> {
  /** Resolves when the stage has its first room. */
  readonly ready: Promise<unknown>;
}

/** Loads the showcase when the address, the menu or a dropped file needs it. */
export function offerShowcase(
  system: System,
  options: StartOptions,
  start: (first: StartOptions) => Promise<Showcase>,
): LazyShowcase {
  const { stage, app, pageClock, redraw } = system;
  let showcase: Showcase | undefined;
  let loading: Promise<void> | undefined;

  async function load(first: StartOptions): Promise<void> {
    try {
      showcase = await start(first);
      redraw();
    } catch (error) {
      loading = undefined;
      app.send({ type: 'notify', notice: notLoadedNotice('showcase', error) });
      app.send({ type: 'close' });
    }
  }

  async function firstRoom(): Promise<void> {
    const { room, usualRoom, scenario, level, demo, edit, walk } = options;
    if (room || usualRoom || scenario || level || demo || edit || walk || siteDefaults().get('room'))
      await load(options);
    if (!showcase) stage.setRoom(await loadBakedRoom(await download(parlourUrl), stage.scene, stage.materials));
  }

  const ready = firstRoom();
  async function open(files: readonly File[] = []): Promise<void> {
    await ready;
    if (!showcase) loading ??= load({});
    await loading;
    showcase?.take(files);
  }

  /** On a slow connection, the tap would seem to have done nothing. */
  async function play(start: () => unknown): Promise<void> {
    const cancel = pageClock.after(SILENT_WAIT_MS, () => app.send({ type: 'notify', notice: NOTICES.opening }));
    try {
      await open().then(start);
    } finally {
      cancel();
      app.send({ type: 'dismiss', notice: NOTICES.opening });
    }
  }

  app.on('playLevel', ({ level }) => void play(() => showcase?.playLevel(level)));
  app.on('edit', () => void play(() => showcase?.edit()));
  app.on('showcase', () => void open());
  app.on('playScenario', ({ id }) => void play(() => showcase?.openScenario(id)));
  for (const type of ['dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Left alone, the browser would leave the game to show the file.
      event.preventDefault();
      if (type === 'drop' && !system.isVisitor && app.getSnapshot().matches({ page: 'running' }))
        void open([...event.dataTransfer.files]);
    });
  }
  return { ready, screenOver: (shape, screen) => showcase?.screenOver(shape, screen) ?? screen };
}
