import { DAILY } from '../../daily/tries.ts';
import type { DemoInput } from '../../modes/demo/machine.ts';
import type { TourActor } from '../../modes/demo/tour.ts';
import { onActivity } from '../../modes/demo/visitors.ts';
import type { LoadedScenario } from '../../modes/mode.ts';
import { loadScenario, refusalOf } from '../../modes/scenario/load.ts';
import { briefingPage, type ScenarioActions } from '../../modes/scenario/screens.ts';
import { causeOf, notLoaded } from '../../play/file-problem.ts';
import { openFreeCamera } from '../../rooms/free-camera.ts';
import { roomsOf } from '../../rooms/stage-rooms.ts';
import { siteAbout } from '../../site/about.ts';
import { readQuery } from '../../site/query.ts';
import type { SiteContent } from '../../site/show.ts';
import { pickFiles } from '../../ui/files.ts';
import type { ButtonOptions } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import type { OpenPage, Screen } from '../../ui/widget.ts';
import type { LevelPlayer, LevelPlayerParts } from '../level/player.ts';
import type { PageOptions } from '../options.ts';
import { leave, walkIn } from '../state.ts';
import type { System } from '../system.ts';
import { aboutPage } from './about-page.ts';
import { createDownloads } from './downloads.ts';
import { offerEditor } from './editing.ts';
import { createNews, type NewsItem } from './news.ts';
import { cameraScreen } from './overlays.ts';
import { newsLine, showcasePage } from './page.ts';
import { createScenarioPlayer } from './scenario-player.ts';
import { takeFiles } from './take-files.ts';
import { createTouring } from './touring.ts';
import { createWalking } from './walking.ts';

/** What the address, or the last visit, asks to see. */
export interface StartOptions extends Pick<PageOptions, 'room' | 'scenario' | 'level' | 'demo' | 'edit' | 'walk'> {
  /** The player's choice. It comes after the address's room and a scenario's, and before the site's. */
  readonly usualRoom?: string;
}

/** What keeps the player's progress, which the showcase itself may not reach. */
interface ProgressLoaders {
  loadLevels(parts: LevelPlayerParts): Promise<LevelPlayer>;
  loadDaily(actions: ScenarioActions): Promise<LoadedScenario>;
}

export interface Showcase {
  /** The screen to show in place of the game's own, which may be that one. */
  screenOver(shape: Shape, screen: Screen): Screen;
  /** A designer's files, dropped or picked. */
  take(files: readonly File[]): void;
  edit(): Promise<void>;
  /** Takes a built-in one's id. */
  openScenario(id: string): unknown;
  /** Takes what `level=` takes. */
  playLevel(wanted: string): Promise<void>;
}

/** Puts the first room on the stage, and joins rooms, scenarios, levels, the demo and the free camera to the app. */
export async function startShowcase(
  system: System,
  options: StartOptions,
  { loadLevels, loadDaily }: ProgressLoaders,
): Promise<Showcase> {
  const { app, stage, presenter, redraw, isVisitor } = system;
  const tour = (): TourActor | undefined => app.system.get('tour');
  const isDemo = (): boolean => app.getSnapshot().matches({ demo: 'on' });
  const isPageOpen = (): boolean => app.getSnapshot().matches({ menu: { open: 'showcase' } });
  const editing = offerEditor(system, () => ({
    ...{ switcher, rooms, news, scenarios, downloads },
    ...{ levelPlayer, take, startDemo },
    startWalk: walking.start,
  }));
  // A scenario that is dropped on the tour opens the page, but nobody sees it there.
  const news = createNews(
    app,
    () => editing.redraw(),
    () => editing.isOpen() || (isPageOpen() && !tour()),
  );

  function complain(text: string): void {
    // The free camera shows no notices.
    leave(app, 'freeCamera');
    news.complain(text);
  }

  const { switcher, choice: rooms } = Object.assign(roomsOf(stage, redraw), { onComplaint: complain });
  const load: typeof loadScenario = (wanted, actions) =>
    wanted === DAILY ? loadDaily(actions) : loadScenario(wanted, actions);
  const scenarios = createScenarioPlayer(app, rooms, { ...news, complain }, load);
  const touring = createTouring(system, switcher);
  const walking = createWalking(system, switcher, complain);
  let levels: LevelPlayer | undefined;
  let loadingLevels: Promise<LevelPlayer> | undefined;

  async function levelPlayer(): Promise<LevelPlayer | undefined> {
    loadingLevels ??= loadLevels({ rooms, tables: walking, say: news.say, complain });
    try {
      levels = await loadingLevels;
    } catch (error) {
      loadingLevels = undefined;
      complain(`The level could not be used. ${causeOf(error)}`);
    }
    return levels;
  }

  const demoInput: DemoInput = {
    onActivity,
    welcome: () => levels?.welcome(),
    markShow: scenarios.markShow,
    ...touring.input,
  };

  const tourAndPlay = (): void => app.send({ type: 'startDemo', level: levels?.onShow()?.address, deps: demoInput });

  const { scenario: wanted } = options;
  const first = wanted
    ? await load(wanted, scenarios).catch((error) => void complain(refusalOf(wanted, error)))
    : undefined;
  const firstLevel = options.level && (await (await levelPlayer())?.prepare(options.level, !!options.demo));
  await rooms.start(options.room, first ?? firstLevel?.room, options.usualRoom);
  firstLevel?.begin?.();
  if (first) app.send({ type: 'openScenario', deps: first });
  if (options.demo) tourAndPlay();

  const downloads = createDownloads(app, news, async (): Promise<SiteContent> => {
    const [game, { scenario }] = [presenter.game(), app.getSnapshot().context.deps];
    if (!game) throw notLoaded();
    const { roomForSite } = await import('../../site/download-site.ts');
    return {
      ...(await roomForSite(stage, switcher)),
      table: game.view.table,
      scenario: scenario && { name: scenario.fileName, title: scenario.title, text: scenario.table.source ?? '' },
      setup: game.actor?.getSnapshot().context.game.setup,
      opensOn: isDemo() ? 'tour' : walkIn(app) ? 'walk' : 'table',
      level: await levels?.forSite(),
    };
  });

  async function playLevel(level: string | File, files?: readonly File[]): Promise<void> {
    news.clear();
    await (await levelPlayer())?.open(level, files);
  }

  async function take(files: readonly File[]): Promise<void> {
    if (await editing.take(files)) return;
    const isReportInView = (): boolean => isPageOpen() || editing.isOpen();
    const parts = { app, switcher, rooms, scenarios, levels, news: { ...news, complain } };
    await takeFiles(files, { ...parts, playLevel, isReportInView });
  }

  async function chooseRoom(id: string): Promise<void> {
    news.say('Loading the room…');
    if (!(await rooms.pick(id))) return;
    news.clear();
    const changes = rooms.preferenceFor(id);
    if (changes) app.send({ type: 'prefer', changes });
  }

  function startDemo(): void {
    news.clear();
    tourAndPlay();
  }

  function freeCamera(): void {
    app.send({ type: 'freeCamera', deps: { open: (listener) => openFreeCamera(stage, switcher, listener, complain) } });
  }

  function toSee(): ButtonOptions[] {
    const start = { label: isVisitor ? 'Take the Tour' : 'Start Demo', onPress: startDemo };
    const stop = { label: isVisitor ? 'Play with Saves' : 'Stop Demo', onPress: () => leave(app, 'demo') };
    const back = { label: 'Back to the Tour', onPress: () => app.getSnapshot().children.demo?.send({ type: 'tour' }) };
    return [
      ...(isDemo() ? [back, stop] : [start]),
      { label: 'Walk', onPress: walking.start },
      { label: 'Free Camera', onPress: freeCamera },
    ];
  }

  function page(shape: Shape, problem: NewsItem | undefined): OpenPage {
    const snapshot = app.getSnapshot();
    const { scenario } = snapshot.context.deps;
    if (scenario && snapshot.matches({ menu: { open: { showcase: 'briefing' } } }))
      return briefingPage(shape, scenario, newsLine(problem), scenarios, () => app.send({ type: 'close' }));
    if (isVisitor) return aboutPage(shape, siteAbout(), toSee(), () => app.send({ type: 'menu' }));
    touring.review();
    return showcasePage(shape, {
      room: switcher.room(),
      rooms,
      news: news.latest(),
      toSee: toSee(),
      // No file type is asked for: side files may be of any, and phones grey out the types that they do not know.
      toMake: [
        { label: 'Open File', onPress: () => pickFiles({ multiple: true }, take) },
        { label: 'Edit Room', onPress: () => editing.open() },
        downloads.site(),
        downloads.starter(),
      ],
      chooseRoom,
      back: () => app.send({ type: 'tools' }),
    });
  }

  if (options.edit) await editing.open(true);
  // A link to the tour comes before a site's default of walking.
  else if (options.walk && (!options.demo || readQuery(location.search).has('walk'))) await walking.start();
  return {
    take,
    edit: () => editing.open(),
    openScenario: scenarios.open,
    playLevel,
    screenOver(shape, screen) {
      const camera = app.getSnapshot().children.freeCamera;
      const problem = news.latest()?.isProblem ? news.latest() : undefined;
      if (editing.hasCamera()) return editing.screen;
      if (camera) return cameraScreen(shape, camera);
      const onTour = touring.screen(shape, { problem: problem?.text, walk: walking.start });
      if (onTour) return onTour;
      return walking.screenOver(shape, isPageOpen() ? { ...screen, ...page(shape, problem) } : screen);
    },
  };
}
