import starterUrl from '../../../assets/rooms/starter.glb?url';
import { download } from '../../stage/gltf.ts';
import { isRoomFile, pickedSource } from '../../stage/rooms/files.ts';
import { SHIPPED_ROOMS } from '../../stage/rooms/shipped.ts';
import { downloadBlob } from '../../ui/download.ts';
import type { ButtonOptions } from '../../ui/kit.ts';
import { messageOf } from '../notices.ts';
import { roomAdditions } from '../ship/room-folder.ts';
import { createDemo } from './demo.ts';
import type { Billing, Showcase, Venue } from './door.ts';
import { type FreeCamera, openFreeCamera } from './free-camera.ts';
import { openGallery } from './gallery.ts';
import { type FileKind, pickFiles, takeFiles } from './intake.ts';
import { cameraScreen, tourScreen } from './overlays.ts';
import { showcasePage } from './page.ts';
import { createPlaybill } from './playbill.ts';
import { isScenarioFile, loadScenario, refusalOf, scenarioAdditions } from './scenario-files.ts';

/** Puts the first room on the stage, and wires the showcase's parts together. */
export async function startShowcase(venue: Venue, billing: Billing): Promise<Showcase> {
  const { app, render } = venue;
  const isPageOpen = (): boolean => app.getSnapshot().matches({ menu: { open: 'showcase' } });
  let camera: FreeCamera | undefined;
  let isPacking = false;
  let said: string | undefined;
  let problem: string | undefined;

  /** Each piece of news replaces the one before, which it has made untrue. */
  function say(text: string | undefined): void {
    if (said) app.send({ type: 'dismiss', notice: { text: said } });
    [said, problem] = [text, undefined];
    if (text) venue.say(text);
  }

  function complain(text: string): void {
    // The page covers the notices, and the free camera has none.
    camera?.close();
    say(isPageOpen() ? undefined : text);
    problem = text;
    render();
  }

  const billed =
    billing.scenario && (await loadScenario(billing.scenario).catch((error) => complain(refusalOf(error))));
  const itsRoom = billed && !billing.room ? billed.room : undefined;
  const gallery = await openGallery(venue, billing.room ?? itsRoom ?? billing.usualRoom, complain);
  const playbill = createPlaybill(venue, gallery, complain);
  if (billed) playbill.openWith(billed, itsRoom && (billing.usualRoom ?? SHIPPED_ROOMS[0].id));
  const demo = createDemo(venue, gallery, () => camera?.close(), playbill.brief);
  const kinds: FileKind[] = [
    {
      wanted: 'a .glb, or a .gltf with its side files',
      matches: isRoomFile,
      async open(file, all): Promise<void> {
        say(isPageOpen() ? undefined : `Loading ${file.name}…`);
        const isShown = await gallery.showRoom(pickedSource(file, all));
        if (isShown)
          say(isPageOpen() ? undefined : `Now in ${gallery.onShow().room.title}. The menu's Showcase has its report.`);
      },
    },
    {
      wanted: 'a scenario’s .json',
      matches: isScenarioFile,
      open(file, all): Promise<void> {
        // News of a room that came with it, or of why that was refused, is still true.
        const hasRoom = all.some(isRoomFile);
        if (!hasRoom) say(undefined);
        return playbill.open(file, hasRoom);
      },
    },
  ];
  const take = (files: readonly File[]): void => void takeFiles(files, kinds, complain);

  async function chooseRoom(id: string): Promise<void> {
    say(undefined);
    // With no room to remember, the next visit starts without the showcase's code.
    if (await gallery.showRoom(id))
      app.send({ type: 'prefer', changes: { room: id === SHIPPED_ROOMS[0].id ? undefined : id } });
  }

  function saveStarter(): void {
    download(starterUrl).then(
      (bytes) => downloadBlob('starter.glb', new Blob([bytes])),
      (error) => complain(`The starter could not be saved. ${messageOf(error)}`),
    );
  }

  async function saveSite(): Promise<void> {
    say(undefined);
    isPacking = true;
    render();
    try {
      const { downloadSite } = await import('../ship/download-site.ts');
      await downloadSite(roomAdditions(gallery.onShow().room), scenarioAdditions(playbill.current()), {
        files: {},
        defaults: demo.isOn() ? { demo: '' } : {},
      });
    } catch (error) {
      complain(`The site could not be saved. ${messageOf(error)}`);
    }
    isPacking = false;
    render();
  }

  function freeCamera(): void {
    camera = openFreeCamera(venue, gallery, () => {
      camera = undefined;
      render();
    });
    app.send({ type: 'close' });
  }

  const actions = (): ButtonOptions[] => [
    { label: 'Scenarios', onPress: playbill.browse },
    { label: 'Open File', onPress: () => pickFiles(take) },
    { label: 'Save Starter', onPress: saveStarter },
    { label: 'Free Camera', onPress: freeCamera },
    demo.isOn() ? { label: 'Stop Demo', onPress: demo.stop } : { label: 'Start Demo', onPress: demo.start },
    { label: 'Download Site', onPress: saveSite, disabled: isPacking ? 'The site is being packed.' : undefined },
  ];

  if (billing.demo) demo.start();
  return {
    take,
    dress(shape, screen) {
      const [onShow, stop] = [gallery.onShow(), demo.tourStop()];
      if (camera) return cameraScreen(shape, camera);
      if (stop) return tourScreen(shape, onShow.room, stop, problem);
      if (!isPageOpen()) return screen;
      const back = (): void => app.send({ type: 'menu' });
      return {
        ...screen,
        ...(playbill.page(shape, problem) ??
          showcasePage(shape, { onShow, problem, actions: actions(), chooseRoom, back })),
      };
    },
  };
}
