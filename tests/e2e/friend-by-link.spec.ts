import { expectAccessible } from './support/axe.ts';
import { tap } from './support/input.ts';
import { follow } from './support/menu.ts';
import { control, logOf, moves, phaseOf } from './support/mirror.ts';
import { builtSite, test } from './support/static-host.ts';
import { expect, open, playable, reload, SMALL_PHONE } from './support/test.ts';

test.use({ viewport: SMALL_PHONE, serviceWorkers: 'block' });

const shows = (page, words) => expect(page.locator('main')).toContainText(words);

/** A copy of the game on an origin of its own, and so with its own storage. */
function staticSite(serve, defaults) {
  const site = builtSite();
  const meta = `<meta name="chamber-deck-defaults" content="${defaults}" /><title>`;
  return serve({ ...site, 'index.html': `${site['index.html']}`.replace('<title>', meta) });
}

async function visit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await playable(page);
  return page;
}

/** Runs in the page: makes the first move on offer until the match is over. */
async function playOn() {
  const main = document.querySelector('main');
  while (main.dataset.phase !== 'matchOver') {
    main.querySelector('[data-move]:enabled')?.click();
    await new Promise((wake) => setTimeout(wake, 20));
  }
}

test('two friends play by link, through a lost line and a reload, and a third is turned away', async ({
  page: host,
  context,
  serve,
  baseURL,
}) => {
  const lines = [];
  await host.routeWebSocket(/duels/, (line) => lines.push([line, line.connectToServer()]));
  await open(host);
  await follow(host, 'Menu', 'Play a Friend', 'Invite by Link');
  const link = await host.getByRole('textbox', { name: 'Invite link' }).inputValue();
  const code = await host.getByText(/^\w{3}-\w{3}-\w{3}$/).textContent();
  await expectAccessible(host);

  const site = await staticSite(serve, `server=${baseURL}`);
  const friend = await visit(context, `${site.url}?speed=instant`);
  await follow(friend, 'Menu', 'Play a Friend', 'Enter a Code');
  await expect(friend.getByRole('textbox', { name: 'Invite code' })).toBeFocused();
  await friend.keyboard.type(`${code.toLowerCase().replaceAll('-', ' ')}\n`);
  await shows(friend, 'masked as Harlequin, invites you to Chamber Deck');
  await follow(friend, 'Witch', 'Sit Down');
  await shows(host, 'Your move. Witch is online.');
  await shows(friend, 'Waiting for Harlequin, who is online.');
  await expect(moves(friend)).toHaveCount(0);
  await follow(friend, 'Gesture', 'Wave');
  await shows(host, 'Witch waves.');

  // The move is made while the line is down.
  for (const end of lines.flat()) await end.close();
  await shows(host, 'Reconnecting…');
  await tap(moves(host).first());
  await expect.poll(() => phaseOf(host)).toBe('targetPick');
  const log = await logOf(friend);
  await reload(friend);
  await expect.poll(() => logOf(friend)).toEqual(log);

  await Promise.all([host, friend].map((each) => each.evaluate(playOn)));
  await follow(host, 'Rematch');
  // A click on the button that the offer replaces would be lost.
  await follow(friend, 'Rematch Offered');
  await shows(friend, /Harlequin (1 – 0|0 – 1) You/);
  await shows(friend, 'Your move.');

  const other = await staticSite(serve, `server=${baseURL}`);
  await friend.goto(other.url + new URL(link).search);
  await shows(friend, 'That table is full');
  await shows(host, 'Waiting for Witch, who is offline.');
});

test('a static site with no server says so, and takes none from a link', async ({ page, serve, baseURL }) => {
  const lines = [];
  page.on('websocket', (line) => lines.push(line.url()));
  const site = await staticSite(serve, '');
  await page.goto(`${site.url}?friend=97ed8ebd3d364e7175d95322&server=${baseURL}`);
  await playable(page);
  await shows(page, 'Play by link needs a server');
  await follow(page, 'Back');
  await expect(control(page, 'Play on One Device')).toBeEnabled();
  await expect(control(page, 'Invite by Link')).toHaveCount(0);
  expect(lines).toEqual([]);
});
