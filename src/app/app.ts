import { waitFor } from 'xstate';
import { NOTICES, type Notice, unreadableNotice } from '../modes/notices.ts';
import { type Clock, createClock } from '../play/clock.ts';
import { isVisitor, NAMES_A_GAME, pageQuery } from '../site/defaults.ts';
import type { PauseReason } from '../site/embed.ts';
import { awaitHost, offerInstall } from '../site/lazy.ts';
import { askToKeepStorage, isInOtherSite, isStorageTemporary, openInTab, siteName } from '../site/site-storage.ts';
import { offerSound } from '../sound/lazy.ts';
import type { Stage } from '../stage/stage.ts';
import { createLocalStore } from '../storage/local-store.ts';
import { LISTINGS, listingOf, preloadTable } from '../tables/browser.ts';
import { loadFonts } from '../ui/fonts.ts';
import { createHud } from '../ui/hud.ts';
import type { Shape } from '../ui/shape.ts';
import type { Screen } from '../ui/widget.ts';
import { followInAddress } from './address.ts';
import { bindBackButton } from './back-button.ts';
import { offerFriends } from './friend/lazy.ts';
import { offerInspector } from './inspect/lazy.ts';
import { pageOptions, replayStart, withPlainSwitches } from './options.ts';
import { openPreferences } from './preferences.ts';
import { createPlayerData } from './progress/player-data.ts';
import { appScreen } from './screen.ts';
import { offerShowcase } from './showcase/lazy.ts';
import { leave } from './state.ts';
import { createSystem } from './system.ts';

export interface PageDeps {
  readonly stage: Stage;
  /** The game's clock, which the stage's motion runs on. */
  readonly clock: Clock;
  readonly main: HTMLElement;
  /** The game cannot go on. */
  readonly fail: (error: unknown) => void;
}

/** Joins the actor system to the page. Resolves once the table and the hand have been drawn. */
export async function startApp({ stage, clock, main, fail }: PageDeps): Promise<void> {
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
  const replay = options.replay ? replayStart(options.replay) : undefined;
  const asksForNothing = ![...NAMES_A_GAME, 'demo'].some((option) => query.has(option));
  const level = asksForNothing ? stored.lastLevel : options.level;
  if (!options.scenario && !level && !options.friend) preloadTable(replay ? listingOf(replay.tableId) : first);
  if (isStorageTemporary()) notify(NOTICES.temporary);

  const speakers = offerSound(clock);
  let onPlayable: () => void;
  const playable = new Promise<void>((resolve) => {
    onPlayable = resolve;
  });
  const system = createSystem({
    ...{ stage, clock, speakers, localStore, playable, listingOf },
    isVisitor: isVisitor(),
    tableId: first.id,
    preferences: { ...stored, speed: options.speed ?? stored.speed },
    // A link speaks only of its own table.
    queryFor: (tableId) => (tableId === first.id && !level ? query : pageQuery(`?table=${tableId}`)),
    onProgress: askToKeepStorage,
    redraw,
    // A scenario, a level or a friend's duel says which table to open.
    beforeChoosing: () => (options.scenario || level ? showcase.ready : friends.ready),
    scenery: () => Promise.all([showcase.ready, fonts]),
    onTableChanged: () => hud.cut(),
  });
  const { app, presenter } = system;
  // A site's visitors have no room picker with which to go back to the designer's.
  const usualRoom = system.isVisitor ? undefined : stored.room;
  const showcase = offerShowcase(system, { ...options, level, usualRoom }, async (first) =>
    (await import('./open-showcase.ts')).openShowcase(system, first, localStore),
  );
  const friends = offerFriends(system, localStore, options.friend);
  const data = createPlayerData(system, {
    localStore,
    preferences,
    openInTab: isInOtherSite() ? () => openInTab((text) => notify({ text })) : undefined,
  });
  const followWithBack = bindBackButton();
  const hudClock = createClock();
  const hud = createHud({
    stage,
    main,
    clock: hudClock,
    hurry(): boolean {
      const hasHurried = !clock.isHeld() && clock.hurry();
      if (hasHurried) speakers.skip();
      return hasHurried;
    },
    onPress: speakers.press,
  });
  const setPaused = (reason: PauseReason | 'hidden', isPaused: boolean): void =>
    app.send({ type: isPaused ? 'pause' : 'unpause', reason });
  const host = awaitHost({ stage, speakers, setPaused, game: presenter.game });
  const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');

  function screenFor(shape: Shape): Screen {
    const screen = showcase.screenOver(shape, appScreen(shape, system, data, friends.loaded()));
    const game = presenter.game();
    // From the replay that the page was opened on, Back leads to wherever its link was found.
    const isReplayFromHere = game?.mode === 'replay' && !(replay && game.link === replay.link);
    followWithBack(isReplayFromHere ? { onBack: () => leave(app, 'replay'), ...screen } : screen);
    return screen;
  }

  function redraw(): void {
    const { preferences: chosen, pausedBy } = app.getSnapshot().context;
    const { speed, textSize } = chosen;
    const isCalm = chosen.reducedMotion ?? prefersCalm.matches;
    for (const each of [clock, hudClock]) each.setSpeed(speed);
    stage.setCalm(isCalm);
    const canVibrate = !isCalm && presenter.game()?.mode !== 'demo';
    speakers.set({ preferences: chosen, canVibrate, isPaused: pausedBy.length > 0 });
    const [view, viewState] = [presenter.game()?.view, presenter.viewState()];
    if (!view || !viewState) return;
    hud.show(screenFor, view.framing, textSize);
    Object.assign(main.dataset, { table: view.table.id, phase: viewState.phase });
    const atHall = viewState.tags.includes('over') ? 'over' : 'between';
    if (presenter.game()?.mode !== 'level') delete main.dataset.level;
    else main.dataset.level = presenter.game()?.isBetweenMatches ? atHall : 'playing';
    host?.then((embed) => embed.report());
  }

  function skipMotion(): void {
    hud.cut();
    stage.tweens.finish();
    stage.requestFrame();
  }

  app.subscribe({ error: fail });
  app.on('failed', ({ error }) => fail(error));
  app.on('preferred', ({ changes }) => preferences.change(changes));
  app.start();
  if (replay) app.send(replay);
  followInAddress(app);
  offerInspector(query, { ...system, listings: LISTINGS, skipMotion });

  if (document.hidden) setPaused('hidden', true);
  document.addEventListener('visibilitychange', () => setPaused('hidden', document.hidden));
  prefersCalm.addEventListener('change', redraw);

  await waitFor(app, ({ context }) => !!context.deps.game);
  const embed = await host;
  const opening = stage.open();
  embed?.readyAfter(opening);
  await opening;
  // After the task that drew the frame, so that the frame has been handed to the screen.
  setTimeout(() => {
    performance.mark('playable');
    onPlayable();
    offerInstall();
    // The game is whole without it.
    import('./staging.ts').then(({ startStaging }) => startStaging(system), console.warn);
  });
}
