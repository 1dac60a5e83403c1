import { waitFor } from 'xstate';
import type { GameTypes } from '../../play/rules.ts';
import type { TableView } from '../../ui/table-view.ts';
import { chooseGame, type Deal } from '../deal.ts';
import type { Premises } from './door.ts';

/** Waits for any deal that is under way, and says whether a sandbox then has the table. */
export async function sandboxDealt({ app, standIns, session }: Premises): Promise<boolean> {
  await waitFor(
    app,
    (state) => !state.matches({ table: 'loading' }) && !state.matches({ table: { seated: 'preparing' } }),
  );
  return standIns.isOn('sandbox') && session.seating()?.standIn?.kind === 'sandbox';
}

/**
 * Puts a sandbox on, in place of any other, and waits for it to be dealt. It opens with `first`, or else with a fresh
 * game. False if something has ended it meanwhile.
 */
export function enterSandbox(premises: Premises, view: TableView<GameTypes>, first?: Deal): Promise<boolean> {
  const { standIns, session } = premises;
  const profile = session.seating()?.view.table.id === view.table.id ? session.profile() : undefined;
  standIns.enter({
    kind: 'sandbox',
    view,
    autoplay: undefined,
    profile,
    deal: (request) =>
      first && !request.saved && request.opening.type !== 'newMatch' ? first : chooseGame({ ...request, link: {} }),
  });
  return sandboxDealt(premises);
}
