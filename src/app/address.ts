import { pageQuery } from '../site/defaults.ts';
import { readQuery } from '../site/query.ts';
import type { AppActor } from './machine.ts';
import { hasGuest, walkIn } from './state.ts';

const LINK_OPTIONS = ['seed', 'rules', 'opponent'];

interface Shown {
  /** The player's own table. */
  readonly tableId: string;
  /** The options that open the modes that are on. */
  readonly options: Readonly<Record<string, string>>;
}

/**
 * The address's options once `shown` has taken the place of `before`. Only what changed is touched, so an option that
 * could not be used stays for a reload to try again. `first` is the page as it was opened, and its link speaks only of
 * its table.
 */
function queryAfter(
  search: string,
  before: Shown,
  shown: Shown,
  first: { readonly search: string; readonly tableId: string },
): URLSearchParams {
  const query = readQuery(search);
  if (shown.tableId !== before.tableId) query.set('table', shown.tableId);
  // Beside a level, a seed would be the level's.
  if (shown.tableId !== before.tableId || shown.options.level !== before.options.level) {
    const link = readQuery(shown.tableId === first.tableId && !shown.options.level ? first.search : '');
    for (const option of LINK_OPTIONS) {
      const value = link.get(option);
      if (value) query.set(option, value);
      else query.delete(option);
    }
  }
  for (const option of Object.keys(before.options)) if (!(option in shown.options)) query.delete(option);
  return query;
}

let href: string;
const show = (): void => history.replaceState(history.state, '', href);

function showQuery(query: URLSearchParams): void {
  href = Object.assign(new URL(href), { search: `${query}`.replace(/=(?=&|$)/g, '') }).href;
  show();
}

/** For an option that no longer says what is on show. */
export function dropFromAddress(option: string): void {
  const query = readQuery(new URL(href).search);
  if (!query.has(option)) return;
  query.delete(option);
  showQuery(query);
}

/** Keeps the address in step with what is on show, so that a reload or a copied link gives the same. */
export function followInAddress(app: AppActor): void {
  const first = { search: pageQuery().get('level') ? '' : location.search, tableId: app.getSnapshot().context.tableId };
  let before: Shown = { tableId: first.tableId, options: {} };
  href = location.href;

  function follow(): void {
    const { context, value } = app.getSnapshot();
    // On the way between a level's tables, a reload gives the next one.
    const walk = walkIn(app)?.getSnapshot().context.isLed === false && !hasGuest(context) && { walk: '' };
    const edit = value.editor === 'open' && { edit: '' };
    const shown: Shown = {
      // A reload must give the next visitor the owner's table.
      tableId: hasGuest(context) ? before.tableId : context.tableId,
      options: Object.assign({}, ...context.modes.map(({ options }) => options), walk, edit),
    };
    if (JSON.stringify(shown) === JSON.stringify(before)) return;
    const url = new URL(href);
    const query = queryAfter(url.search, before, shown, first);
    // What the site's defaults give already need not be said.
    for (const [option, value] of Object.entries(shown.options))
      if (pageQuery(`${query}`).get(option) !== value) query.set(option, value);
    before = shown;
    if (`${query}` === `${readQuery(url.search)}`) return;
    showQuery(query);
  }

  follow();
  app.subscribe(follow);
  // Back closes a page by going to an earlier entry, whose address may be out of date.
  addEventListener('popstate', () => location.hash === new URL(href).hash && show());
}
