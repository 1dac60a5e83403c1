import { isRoomFile, pickedSource } from '../../stage/rooms/files.ts';
import { SHIPPED_ROOMS } from '../../stage/rooms/shipped.ts';
import { pickFiles } from '../../ui/upload.ts';
import { siteDefaults } from '../ship/defaults.ts';
import { roomAdditions } from '../ship/room-folder.ts';
import { createDemo } from './demo.ts';
import type { Billing, Showcase, Venue } from './door.ts';
import { createDownloads } from './downloads.ts';
import { type FreeCamera, openFreeCamera } from './free-camera.ts';
import { openGallery } from './gallery.ts';
import { type FileKind, takeFiles } from './intake.ts';
import { createNews } from './news.ts';
import { cameraScreen, tourScreen } from './overlays.ts';
import { type PageContext, showcasePage } from './page.ts';
import { createPlaybill } from './playbill.ts';
import { isScenarioFile, loadScenario, refusalOf, scenarioAdditions } from './scenario-files.ts';

/** Puts the first room on the stage, and wires the showcase's parts together. */
export async function startShowcase(venue: Venue, billing: Billing): Promise<Showcase> {
  const { app, render } = venue;
  const isPageOpen = (): boolean => app.getSnapshot().matches({ menu: { open: 'showcase' } });
  const news = createNews(venue, isPageOpen);
  let camera: FreeCamera | undefined;

  function complain(text: string): void {
    // The free camera shows no notices.
    camera?.close();
    news.complain(text);
  }

  const billed =
    billing.scenario && (await loadScenario(billing.scenario).catch((error) => complain(refusalOf(error))));
  const usualRoom = billing.usualRoom ?? (siteDefaults().get('room') || SHIPPED_ROOMS[0].id);
  const itsRoom = billed && !billing.room ? billed.room : undefined;
  const gallery = await openGallery(venue, billing.room ?? itsRoom ?? usualRoom, complain);
  const playbill = createPlaybill(venue, gallery, complain);
  if (billed) playbill.openWith(billed, itsRoom && usualRoom);
  const demo = createDemo(venue, gallery, playbill, () => camera?.close());
  const downloads = createDownloads(news, () => [
    roomAdditions(gallery.room()),
    scenarioAdditions(playbill.current()),
    { files: {}, defaults: demo.isOn() ? { demo: '' } : {} },
  ]);
  const kinds: FileKind[] = [
    {
      wanted: 'a .glb, or a .gltf with its side files',
      matches: isRoomFile,
      async open(file, all): Promise<void> {
        news.say(`Loading ${file.name}…`);
        if (!(await gallery.showRoom(pickedSource(file, all)))) return;
        demo.adopt();
        news.say(`Now in ${gallery.room().title}.${isPageOpen() ? '' : " The menu's Showcase has its report."}`);
      },
    },
    {
      wanted: 'a scenario’s .json',
      matches: isScenarioFile,
      async open(file, all): Promise<void> {
        // News of a room that came with it, or of why that was refused, is still true.
        const hasRoom = all.some(isRoomFile);
        if (!hasRoom) news.say(undefined);
        if (await playbill.open(file, hasRoom)) demo.adopt();
      },
    },
  ];
  const take = (files: readonly File[]): void => void takeFiles(files, kinds, complain);
  // No file type is asked for: side files may be of any, and phones grey out the types that they do not know.
  const openFiles = (): void => pickFiles({ multiple: true }, take);

  async function chooseRoom(id: string): Promise<void> {
    news.say('Loading the room…');
    if (!(await gallery.showRoom(id))) return;
    news.say(undefined);
    // With no room to remember, the next visit starts without the showcase's code.
    app.send({ type: 'prefer', changes: { room: id === SHIPPED_ROOMS[0].id ? undefined : id } });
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
    news: news.latest(),
    toSee: [
      { label: 'Scenarios', onPress: playbill.browse },
      { label: 'Free Camera', onPress: freeCamera },
      demo.isOn() ? { label: 'Stop Demo', onPress: demo.stop } : { label: 'Start Demo', onPress: demo.start },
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
