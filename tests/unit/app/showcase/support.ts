import { vi } from 'vitest';
import { createDemo } from '../../../../src/app/showcase/demo.ts';
import { createNews } from '../../../../src/app/showcase/news.ts';
import { createPlaybill } from '../../../../src/app/showcase/playbill.ts';
import { createRoomChoice } from '../../../../src/app/showcase/room-choice.ts';
import { FileProblem } from '../../../../src/play/file-problem.ts';

export const PAGE = 'http://127.0.0.1/game/';

/** Shows any room at once, unless its name says that it is misspelt or gone. */
function instantGallery() {
  let room = null;
  return {
    room: () => room,
    direct() {},
    async showRoom(wanted, onShown) {
      const { name = wanted, title = name } = wanted;
      if (/valt|gone/.test(name)) throw new FileProblem('There is none.');
      const files = new Map(typeof wanted === 'string' ? [] : [[name, new Uint8Array()]]);
      room = { name, title, files, stops: [{ caption: 'Here' }] };
      onShown(room);
      return true;
    },
  };
}

/** The showcase's parts around an app, with nothing drawn. `site` is a downloaded site's default room. */
export function showcaseIn({ app, standIns }, site) {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('KeyboardEvent', class {});
  vi.stubGlobal('location', new URL(PAGE));
  const venue = { app, standIns, stage: {}, render() {} };
  const news = createNews(venue, () => app.getSnapshot().matches({ menu: { open: 'showcase' } }));
  const gallery = instantGallery();
  const rooms = createRoomChoice(gallery, news.complain, site);
  const playbill = createPlaybill(venue, rooms, news);
  return { page, news, gallery, rooms, playbill, demo: createDemo(venue, gallery, playbill, () => {}) };
}
