import { DUEL_TABLES, type DuelTable } from '../../friend/terms.ts';
import type { Duel } from '../../modes/friend/duel.ts';
import { friendMachine } from '../../modes/friend/machine.ts';
import { type DuelStore, duelOnOneDevice } from '../../modes/friend/one-device/duel.ts';
import { DUEL_FORMAT, newDuel } from '../../modes/friend/one-device/stored.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { pageSlot } from '../../storage/page-slot.ts';
import type { Shape } from '../../ui/shape.ts';
import type { OpenPage } from '../../ui/widget.ts';
import { hasGuest } from '../state.ts';
import type { System } from '../system.ts';
import { startPlayByLink } from './link/start.ts';
import { type Choice, FIRST_CHOICE, friendPage } from './page.ts';

/** What `friend=` holds during a duel on one device. */
const HERE = 'here';
/** How long the first table waits to hear which one an invitation is for. */
const SERVER_PATIENCE_MS = 1500;
const DUEL_KEY = 'duel:here';

export interface Friends {
  /** The Play a Friend page has been opened. */
  showFirstPage(): void;
  page(shape: Shape): OpenPage;
  /** Takes what `friend=` holds. */
  follow(option: string): unknown;
}

/** For a demo's visitor, who must neither see nor replace the owner's duel. */
function scratchStore(): DuelStore {
  let kept: ReturnType<DuelStore['load']> = null;
  return {
    load: () => kept,
    isStale: () => false,
    save(duel): void {
      kept = duel;
    },
  };
}

export function startFriends({ app, presenter, redraw }: System, localStore: LocalStore): Friends {
  const visitorsStore = scratchStore();
  const isVisiting = (): boolean => hasGuest(app.getSnapshot().context);
  const store = (): DuelStore => (isVisiting() ? visitorsStore : pageSlot(localStore, DUEL_KEY, DUEL_FORMAT));
  let choice = FIRST_CHOICE;

  /** Starts the mode. `address` is what `friend=` holds meanwhile, so that a reload comes back to it. */
  function play(tableId: DuelTable, duel: Duel, address: string): void {
    const deps = { machine: friendMachine, input: duel };
    app.send({ type: 'openFriend', tableId, address: isVisiting() ? undefined : address, deps });
  }

  function resume(): void {
    const kept = store().load();
    if (kept) play(kept.table, duelOnOneDevice(store(), kept), HERE);
    else app.send({ type: 'friends' });
  }

  function begin(): void {
    const { table, rules, mask, friendsMask } = choice;
    // Looked at first, because a slot will not write over what it has not seen.
    store().load();
    store().save(newDuel(table, rules, { player: mask, opponent: friendsMask }));
    resume();
  }

  function choose(changes: Partial<Choice>): void {
    choice = { ...choice, ...changes };
    redraw();
  }

  const isOpen = app.select(({ value: { menu } }) => typeof menu === 'object' && menu.open === 'friends');
  const byLink = startPlayByLink({ localStore, play, redraw, choice: () => choice, isOpen: isOpen.get });
  isOpen.subscribe((now) => now || byLink.reset());

  function follow(option: string): unknown {
    if (option === HERE) return resume();
    app.send({ type: 'friends' });
    return Promise.race([byLink.open(option), new Promise((wake) => setTimeout(wake, SERVER_PATIENCE_MS))]);
  }

  return {
    follow,
    showFirstPage(): void {
      const table = DUEL_TABLES.find((id) => id === presenter.game()?.view.table.id);
      const rules = presenter.viewState()?.setup.rules ?? FIRST_CHOICE.rules;
      choose({ isFriendPicking: false, ...(table && { table, rules }) });
    },
    page: (shape) =>
      byLink.page(shape) ??
      friendPage({
        shape,
        choice,
        choose,
        kept: store().load(),
        byLink: byLink.onFirstPage(shape),
        begin,
        resume,
        close: () => app.send({ type: 'close' }),
      }),
  };
}
