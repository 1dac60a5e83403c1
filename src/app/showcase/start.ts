import { notLoaded } from '../../play/file-problem.ts';
import { isRoomFile, pickedSource } from '../../rooms/files.ts';
import { ROOM_TITLE, siteDefaults } from '../../site/defaults.ts';
import type { SiteContent } from '../../site/download-site.ts';
import { pickFiles } from '../../ui/files.ts';
import { createDemo } from './demo.ts';
import type { Billing, Showcase, Venue } from './door.ts';
import { createDownloads } from './downloads.ts';
import { type FreeCamera, openFreeCamera } from './free-camera.ts';
import { createGallery } from './gallery.ts';
import { type FileKind, takeFiles } from './intake.ts';
import { createNews } from './news.ts';
import { cameraScreen, tourScreen } from './overlays.ts';
import { type PageContext, showcasePage } from './page.ts';
import { createPlaybill } from './playbill.ts';
import { createRoomChoice, type SiteRoom } from './room-choice.ts';
import { isScenarioFile, loadScenario, refusalOf } from './scenario-files.ts';

function siteRoom(): SiteRoom | undefined {
  const [address, title] = ['room', ROOM_TITLE].map((option) => siteDefaults().get(option)?.trim() || undefined);
  return address ? { address, title } : undefined;
}

/** Puts the first room on the stage, and wires the showcase's parts together. */
export async function startShowcase(venue: Venue, billing: Billing): Promise<Showcase> {
  const { app, session, standIns, render } = venue;
  const isPageOpen = (): boolean => app.getSnapshot().matches({ menu: { open: 'showcase' } });
  // A scenario that is dropped on the tour opens the page, but nobody sees it there.
  const news = createNews(venue, () => isPageOpen() && !standIns.stack().some(({ autoplay }) => autoplay));
  let camera: FreeCamera | undefined;

  function complain(text: string): void {
    // The free camera shows no notices.
    camera?.close();
    news.complain(text);
  }

  const { scenario: wanted } = billing;
  const billed = wanted
    ? await loadScenario(wanted).catch((error) => void complain(refusalOf(wanted, error)))
    : undefined;
  const gallery = createGallery(venue);
  const rooms = createRoomChoice(gallery, complain, siteRoom());
  await rooms.start(billing.room, billed, billing.usualRoom);
  const playbill = createPlaybill(venue, rooms, { ...news, complain });
  if (billed) playbill.openWith(billed);
  const demo = createDemo(venue, gallery, playbill, () => camera?.close());

  function onShow(): SiteContent {
    const scenario = playbill.current();
    const table = session.seating()?.view.table;
    if (!table) throw notLoaded();
    return {
      table,
      room: gallery.room(),
      scenario: scenario && { name: scenario.name, text: scenario.table.source ?? '' },
      setup: session.game()?.game().setup,
      isDemo: demo.isOn(),
    };
  }
  const downloads = createDownloads(app, news, onShow);
  const kinds: FileKind[] = [
    {
      wanted: 'a .glb, or a .gltf with its side files',
      matches: isRoomFile,
      async open(file, all): Promise<void> {
        news.say(`Loading ${file.name}…`);
        if (!(await rooms.pickFiles(pickedSource(file, all)))) return;
        demo.adopt();
        news.say(`Now in ${gallery.room().title}.${isPageOpen() ? '' : " The menu's Showcase has its report."}`);
      },
    },
    {
      wanted: 'a scenario’s .json',
      matches: isScenarioFile,
      async open(file, all): Promise<void> {
        if (await playbill.open(file, all.some(isRoomFile))) demo.adopt();
      },
    },
  ];
  const take = (files: readonly File[]): void => void takeFiles(files, kinds, complain);
  // No file type is asked for: side files may be of any, and phones grey out the types that they do not know.
  const openFiles = (): void => pickFiles({ multiple: true }, take);

  async function chooseRoom(id: string): Promise<void> {
    news.say('Loading the room…');
    if (!(await rooms.pick(id))) return;
    news.clear();
    const changes = rooms.preferenceFor(id);
    if (changes) app.send({ type: 'prefer', changes });
  }

  function startDemo(): void {
    news.clear();
    demo.start();
  }

  function freeCamera(): void {
    camera = openFreeCamera(venue, gallery, () => {
      camera = undefined;
      render();
    });
    app.send({ type: 'close' });
  }

  const pageContext = (): PageContext => ({
    room: gallery.room(),
    rooms,
    news: news.latest(),
    toSee: [
      { label: 'Scenarios', onPress: playbill.browse },
      { label: 'Free Camera', onPress: freeCamera },
      demo.isOn() ? { label: 'Stop Demo', onPress: demo.stop } : { label: 'Start Demo', onPress: startDemo },
    ],
    toMake: [downloads.starter(), { label: 'Open File', onPress: openFiles }, downloads.site()],
    chooseRoom,
    back: () => app.send({ type: 'menu' }),
  });

  if (billing.demo) demo.start();
  return {
    take,
    dress(shape, screen) {
      const [stop, latest] = [demo.tourStop(), news.latest()];
      const problem = latest?.isProblem ? latest : undefined;
      if (camera) return cameraScreen(shape, camera);
      if (stop) return tourScreen(shape, gallery.room(), stop, problem?.text);
      if (!isPageOpen()) return screen;
      return { ...screen, ...(playbill.page(shape, problem) ?? showcasePage(shape, pageContext())) };
    },
  };
}
