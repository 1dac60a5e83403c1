import { createActor } from 'xstate';
import { type Clock, createClock } from '../play/clock.ts';
import { createRecorder } from '../play/recorder.ts';
import { createSound } from '../stage/sound.ts';
import type { Stage } from '../stage/stage.ts';
import { createShelf } from '../storage/shelf.ts';
import { LISTINGS, preloadTable } from '../tables/browser.ts';
import { CUES } from '../ui/cues.ts';
import { loadFonts } from '../ui/fonts.ts';
import { createHud } from '../ui/hud.ts';
import { type Detour, offerInspector } from './inspect/door.ts';
import { type AppEvent, createAppMachine } from './machine.ts';
import { NOTICES, type Notice, unreadableNotice } from './notices.ts';
import { pageOptions } from './options.ts';
import { openPreferences } from './preferences.ts';
import { loadSession, type Session } from './session.ts';
import { shellScreen } from './shell.ts';
import { pageQuery } from './ship/defaults.ts';
import { awaitHost, offerInstall } from './ship/door.ts';
import { offerShowcase } from './showcase/door.ts';

export interface Page {
  readonly stage: Stage;
  /** The game's clock, which the stage's motion runs on. */
  readonly clock: Clock;
  readonly main: HTMLElement;
  /** The game cannot go on. */
  readonly fail: (error: unknown) => void;
}

/** Wires the parts together. Resolves once the table and the hand have been drawn. */
export async function startApp({ stage, clock, main, fail }: Page): Promise<void> {
  // Events told before the statechart exists wait for it.
  const early: AppEvent[] = [];
  let tell: (event: AppEvent) => void = (event) => early.push(event);
  const notify = (notice: Notice): void => tell({ type: 'notify', notice });
  const complain = (text: string): void => notify({ text });

  const query = pageQuery();
  const options = pageOptions(query, LISTINGS, complain);
  let warned = false;
  const shelf = createShelf(
    () => localStorage,
    () => {
      if (!warned) queueMicrotask(() => notify(NOTICES.notSaving));
      warned = true;
    },
  );
  const preferenceStore = openPreferences(shelf, (problem) => notify(unreadableNotice('settings', problem)));
  const stored = preferenceStore.load();
  const listingOf = (id: string | undefined): (typeof LISTINGS)[number] =>
    LISTINGS.find((listing) => listing.id === id) ?? LISTINGS[0];

  const hudClock = createClock();
  const fonts = loadFonts();
  preloadTable(listingOf(options.table ?? stored.lastTable));
  const detour: Detour = {};
  const showcase = offerShowcase(
    { stage, clock, detour, app: () => app, say: complain, render },
    { room: options.room, usualRoom: stored.room, scenario: options.scenario, demo: options.demo },
  );
  const scenery = Promise.all([showcase.ready, fonts]);
  const sound = createSound();
  const hud = createHud({
    stage,
    main,
    clock: hudClock,
    hurry: () => !clock.isHeld() && clock.hurry(),
    onPress: () => sound.play(CUES.press),
  });
  const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');
  const firstTable = listingOf(options.table ?? stored.lastTable).id;
  let session: Session | undefined;
  const host = awaitHost({ stage, clock, sound, detour, session: () => session });
  let clearTable: (() => void) | undefined;
  let firstFrame: () => void;
  const shown = new Promise<void>((resolve) => {
    firstFrame = resolve;
  });
  let onPlayable: () => void;
  const playable = new Promise<void>((resolve) => {
    onPlayable = resolve;
  });

  function seated(): Session {
    if (!session) throw new Error('No table is loaded');
    const profile = session.profile && (detour.guest?.profile(session.profile) ?? session.profile);
    return { ...session, profile, ...detour.session };
  }

  function render(): void {
    const { preferences } = app.getSnapshot().context;
    for (const each of [clock, hudClock]) each.setSpeed(preferences.speed);
    sound.setEnabled(preferences.sound);
    stage.setCalm(preferences.reducedMotion ?? prefersCalm.matches);
    const frame = session?.frame();
    if (!session || !frame) return;
    hud.show((shape) => showcase.dress(shape, shellScreen(shape, app, seated(), shelf)), session.view.shot);
    Object.assign(main.dataset, { table: session.view.table.id, phase: frame.phase });
    host?.then((embed) => embed.report());
    firstFrame();
  }

  function onFinished(tableId: string): void {
    const { learned } = preferenceStore.load();
    if (!learned.includes(tableId)) tell({ type: 'prefer', changes: { learned: [...learned, tableId] } });
  }

  const machine = createAppMachine({
    async loadTable(tableId): Promise<string> {
      // A scenario in the address says which table to open.
      if (options.scenario) await showcase.ready;
      // The address speaks only of the table that it opened.
      const link = tableId === firstTable ? query : new URLSearchParams();
      const [loaded] = await Promise.all([
        (detour.loadSession ?? loadSession)({
          listing: listingOf(tableId),
          query: link,
          stage,
          clock,
          sound,
          shelf,
          detour,
          tell,
          onFrame: render,
          onFinished,
          playable,
        }),
        scenery,
      ]);
      // The old table stays in view until the new one can take its place.
      clearTable?.();
      clearTable = loaded.lay();
      session = loaded;
      hud.cut();
      if (!detour.loadSession) tell({ type: 'prefer', changes: { lastTable: tableId } });
      return loaded.view.table.id;
    },
    prepareGame: (opening, signal) => seated().prepare(opening, signal),
    runGame: () => seated().run(),
    holdClock: clock.hold,
    fail,
  });
  const recorder = createRecorder(performance);
  const app = createActor(machine, {
    inspect: recorder.inspect,
    input: {
      tableId: firstTable,
      opening: options.replay ? { type: 'replay', link: options.replay } : undefined,
      preferences: { ...stored, speed: options.speed ?? stored.speed },
    },
  });
  tell = app.send;
  app.subscribe({ next: render, error: fail });
  app.on('preferred', ({ changes }) => detour.isSandbox || detour.guest || preferenceStore.change(changes));
  app.on('showcase', () => showcase.open());
  app.start();
  for (const event of early) tell(event);
  offerInspector(query, {
    app,
    recorder,
    clock,
    detour,
    tableIds: LISTINGS.map(({ id }) => id),
    session: () => session,
    skipMotion(): void {
      hud.cut();
      stage.tweens.finish();
      stage.requestFrame();
    },
  });

  let wake: (() => void)[] = [];
  function followVisibility(): void {
    for (const release of wake) release();
    wake = document.hidden ? [clock.hold(), stage.suspend()] : [];
    if (!document.hidden) session?.catchUp();
  }
  followVisibility();
  document.addEventListener('visibilitychange', followVisibility);
  prefersCalm.addEventListener('change', render);

  await shown;
  const embed = await host;
  const opening = stage.open();
  embed?.readyAfter(opening);
  await opening;
  // After the task that drew the frame, so that the frame has been handed to the screen.
  setTimeout(() => {
    performance.mark('playable');
    onPlayable();
    offerInstall();
  });
}
