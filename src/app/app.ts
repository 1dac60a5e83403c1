import { type Clock, createClock } from '../play/clock.ts';
import { pageQuery } from '../site/defaults.ts';
import { awaitHost, offerInstall } from '../site/door.ts';
import { createSound } from '../stage/sound.ts';
import type { Stage } from '../stage/stage.ts';
import { createLocalStore } from '../storage/local-store.ts';
import { LISTINGS, preloadTable, type TableListing } from '../tables/browser.ts';
import { CUES } from '../ui/cues.ts';
import { loadFonts } from '../ui/fonts.ts';
import { createHud } from '../ui/hud.ts';
import type { Shape } from '../ui/shape.ts';
import type { Screen } from '../ui/widget.ts';
import { followInAddress } from './address.ts';
import { bindBackButton } from './back-button.ts';
import { createBrake } from './brake.ts';
import { createCore } from './core.ts';
import { offerInspector } from './inspect/door.ts';
import { NOTICES, type Notice, unreadableNotice } from './notices.ts';
import { pageOptions, withPlainSwitches } from './options.ts';
import { createPlayerData } from './player-data.ts';
import { openPreferences } from './preferences.ts';
import { replayStandIn } from './replays/door.ts';
import { shellScreen } from './shell.ts';
import { offerShowcase } from './showcase/door.ts';
import { askToKeepStorage, isInOtherSite, isStorageTemporary, openInTab, siteName } from './site-storage.ts';

export interface Page {
  readonly stage: Stage;
  /** The game's clock, which the stage's motion runs on. */
  readonly clock: Clock;
  readonly main: HTMLElement;
  /** The game cannot go on. */
  readonly fail: (error: unknown) => void;
}

const listingOf = (id: string | undefined): TableListing => LISTINGS.find((each) => each.id === id) ?? LISTINGS[0];

/** A promise, and what fulfils it. */
function milestone(): [Promise<void>, () => void] {
  let reach: () => void;
  const reached = new Promise<void>((resolve) => {
    reach = resolve;
  });
  return [reached, () => reach()];
}

/** Joins the core to the page. Resolves once the table and the hand have been drawn. */
export async function startApp({ stage, clock, main, fail }: Page): Promise<void> {
  // A moment later, because the first notices come before the statechart exists.
  const notify = (notice: Notice): void => queueMicrotask(() => app.send({ type: 'notify', notice }));

  const query = withPlainSwitches(pageQuery());
  const options = pageOptions(query, LISTINGS, (text) => notify({ text }));
  const localStore = createLocalStore(
    () => localStorage,
    siteName(),
    () => notify(NOTICES.notSaving),
  );
  const preferences = openPreferences(localStore, (problem) => notify(unreadableNotice('settings', problem)));
  const stored = preferences.load();
  const first = listingOf(options.table ?? stored.lastTable);
  const fonts = loadFonts();
  const replay = options.replay ? replayStandIn((event) => app.send(event), options.replay) : undefined;
  if (!options.scenario) preloadTable(replay ? listingOf(replay.tableId) : first);
  if (isStorageTemporary()) notify(NOTICES.temporary);

  const sound = createSound();
  const [shown, onShown] = milestone();
  const [playable, onPlayable] = milestone();
  const core = createCore({
    stage,
    clock,
    sound,
    localStore,
    query,
    playable,
    listingOf,
    queryFor: (tableId) => pageQuery(`?table=${tableId}`),
    onProgress: askToKeepStorage,
    fail,
    input: { tableId: first.id, preferences: { ...stored, speed: options.speed ?? stored.speed } },
    tell: (event) => app.send(event),
    onChange: render,
    // A scenario in the address says which table to open.
    choosing: () => (options.scenario ? showcase.ready : undefined),
    scenery: () => Promise.all([showcase.ready, fonts]),
    onLaid: () => hud.cut(),
  });
  const { app, session, standIns } = core;
  const showcase = offerShowcase(
    { app, standIns, session, stage, clock, render },
    { ...options, usualRoom: stored.room },
  );
  const data = createPlayerData(core, {
    localStore,
    preferences,
    render,
    openInTab: isInOtherSite() ? () => openInTab((text) => notify({ text })) : undefined,
  });
  const followWithBack = bindBackButton();
  const hudClock = createClock();
  const hud = createHud({
    stage,
    main,
    clock: hudClock,
    hurry: () => !clock.isHeld() && clock.hurry(),
    onPress: () => sound.play(CUES.press),
  });
  const host = awaitHost({ stage, clock, sound, session });
  const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');

  function screenFor(shape: Shape): Screen {
    const screen = showcase.dress(shape, shellScreen(shape, core, data));
    followWithBack(screen);
    return screen;
  }

  function render(): void {
    const { speed, sound: isAudible, reducedMotion, textSize } = app.getSnapshot().context.preferences;
    for (const each of [clock, hudClock]) each.setSpeed(speed);
    sound.setEnabled(isAudible);
    stage.setCalm(reducedMotion ?? prefersCalm.matches);
    const [view, viewState] = [session.seating()?.view, session.viewState()];
    if (!view || !viewState) return;
    hud.show(screenFor, view.framing, textSize);
    Object.assign(main.dataset, { table: view.table.id, phase: viewState.phase });
    host?.then((embed) => embed.report());
    onShown();
  }

  function skipMotion(): void {
    hud.cut();
    stage.tweens.finish();
    stage.requestFrame();
  }

  app.subscribe({ next: render, error: fail });
  app.on('preferred', ({ changes }) => preferences.change(changes));
  app.on('showcase', () => showcase.open());
  app.start();
  if (replay) standIns.enter(replay);
  followInAddress(core);
  offerInspector(query, { ...core, clock, listings: LISTINGS, skipMotion });

  const brake = createBrake(clock, stage);
  function followVisibility(): void {
    brake(document.hidden);
    if (!document.hidden) session.catchUp();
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
