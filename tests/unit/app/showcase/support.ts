import { vi } from 'vitest';
import { createNews } from '../../../../src/app/showcase/news.ts';
import { createScenarioPlayer } from '../../../../src/app/showcase/scenario-player.ts';
import { onActivity, onTakeover } from '../../../../src/modes/demo/visitors.ts';
import { FileProblem } from '../../../../src/play/file-problem.ts';
import { createRoomChoice } from '../../../../src/rooms/room-choice.ts';
import { DEMO_START } from '../starts.ts';

export const PAGE = 'http://127.0.0.1/game/';

/** Shows any room at once, unless its name says that it is misspelt or gone. */
function instantSwitcher() {
  let room = null;
  const listeners = [];
  return {
    room: () => room,
    onChange: (listener) => listeners.push(listener),
    async showRoom(wanted, onShown) {
      const { name = wanted, title = name } = wanted;
      if (/valt|gone/.test(name)) throw new FileProblem('There is none.');
      const files = new Map(typeof wanted === 'string' ? [] : [[name, new Uint8Array()]]);
      room = { name, title, files, stops: [{ caption: 'Here' }] };
      onShown(room);
      for (const listener of listeners) listener(room);
      return true;
    },
  };
}

/** The showcase's parts around an app, with nothing drawn. `site` is a downloaded site's default room. */
export function showcaseIn({ app, pageClock }, site) {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  for (const name of ['KeyboardEvent', 'Element']) vi.stubGlobal(name, class {});
  vi.stubGlobal('location', new URL(PAGE));
  const news = createNews(
    app,
    () => {},
    () => app.getSnapshot().matches({ menu: { open: 'showcase' } }),
  );
  const switcher = instantSwitcher();
  const rooms = createRoomChoice(switcher, news.complain, site);
  const scenarios = createScenarioPlayer(app, rooms, news);
  const deps = {
    onActivity,
    onTakeover: (callback) => onTakeover({}, pageClock.isHeld, { areOnShow: () => false }, callback),
    markShow: scenarios.markShow,
    tour: { ...DEMO_START.deps.tour, stopCount: () => switcher.room()?.stops.length ?? 0 },
  };
  const tell = (type) => () => app.getSnapshot().children.demo.send({ type });
  const demo = {
    start: (welcome) => app.send({ type: 'startDemo', deps: { ...deps, welcome } }),
    stop: tell('leave'),
    adopt: tell('adopt'),
    backToTour: tell('tour'),
    tourStop: () => switcher.room().stops[app.system.get('tour')?.getSnapshot().context.stop],
  };
  return { page, news, switcher, rooms, scenarios, demo };
}
