import { openHeldSeats } from '../../../friend/link/seats.ts';
import type { Invitation } from '../../../friend/protocol.ts';
import { type DuelTable, MASKS, type Mask } from '../../../friend/terms.ts';
import type { Duel } from '../../../modes/friend/duel.ts';
import { duelServer } from '../../../site/duel-server.ts';
import type { LocalStore } from '../../../storage/local-store.ts';
import { button } from '../../../ui/kit.ts';
import type { Shape } from '../../../ui/shape.ts';
import { COLOR } from '../../../ui/theme.ts';
import type { Child, OpenPage } from '../../../ui/widget.ts';
import type { Choice, FriendPage } from '../page.ts';
import type { Arrival, Arrivals } from './arrival.ts';
import { alertLine, codeEntry, framed, joining, linkWays, REFUSALS, seatBanner } from './pages.ts';

const RETRY_MS = 2000;
const MOST_LISTED = 3;
/** Far longer than any id or code. */
const LONGEST_INVITATION = 64;

type Step =
  | { readonly name: 'asking' | 'allDuels' }
  | { readonly name: 'code'; readonly typed: string; readonly problem?: string }
  | { readonly name: 'invited'; readonly invitation: Invitation; readonly mask: Mask }
  | { readonly name: 'refused'; readonly problem: string; readonly retry?: () => void };

export interface LinkParts {
  readonly localStore: LocalStore;
  choice(): Choice;
  /** False once the Play a Friend page has been closed. */
  isOpen(): boolean;
  play(tableId: DuelTable, duel: Duel, address: string): void;
  redraw(): void;
}

export interface PlayByLink {
  /** In place of the first page, on the way to a seat. */
  page(shape: Shape): OpenPage | undefined;
  onFirstPage(shape: Shape): FriendPage['byLink'];
  /** Takes a duel's id or its code. */
  open(invitation: string): Promise<void>;
  reset(): void;
}

export function startPlayByLink({ localStore, choice, isOpen, play, redraw }: LinkParts): PlayByLink {
  const [server, seats] = [duelServer(), openHeldSeats(localStore)];
  let step: Step | undefined;

  function goTo(next?: Step): void {
    step = next;
    redraw();
  }

  /** `typed` is a code, which stays to be put right if it is refused. */
  async function arrive(ask: (arrivals: Arrivals) => Promise<Arrival>, typed?: string): Promise<void> {
    if (!server) return goTo({ name: 'refused', problem: REFUSALS['no-server'] });
    const asking: Step = { name: 'asking' };
    goTo(asking);
    const arrival = await import('./arrival.ts').then(
      ({ createArrivals }) => ask(createArrivals(server, seats)),
      (): Arrival => ({ refused: 'unavailable' }),
    );
    if (step !== asking || !isOpen()) return void ('abandon' in arrival && arrival.abandon());
    if ('state' in arrival) {
      step = undefined;
      return play(arrival.state.table, arrival.open(), arrival.state.duel);
    }
    if ('invitation' in arrival) {
      const { invitation } = arrival;
      const mask = [choice().mask, ...MASKS].find((each) => each !== invitation.mask) ?? choice().mask;
      return goTo({ name: 'invited', invitation, mask });
    }
    const problem = REFUSALS[arrival.refused];
    if (typed !== undefined) return goTo({ name: 'code', typed, problem });
    const isFinal = arrival.refused === 'full' || arrival.refused === 'unknown';
    goTo({ name: 'refused', problem, retry: isFinal ? undefined : () => void arrive(ask) });
  }

  async function open(given: string, typed?: string): Promise<void> {
    // People paste the whole link where the code goes.
    const invitation = (/friend=([\w-]+)/i.exec(given)?.[1] ?? given).trim().slice(0, LONGEST_INVITATION);
    if (invitation) await arrive((arrivals) => arrivals.open(invitation), typed);
    // Someone who has a seat there gets it back as soon as the server does come back.
    const failed = step;
    if (failed?.name === 'refused' && failed.retry && seats.find(invitation))
      setTimeout(() => step === failed && open(given), RETRY_MS);
  }

  function invite(): void {
    const { table, rules, mask } = choice();
    void arrive((arrivals) => arrivals.invite({ table, rules, mask }));
  }

  const banners = (shape: Shape): Child[] =>
    (server ? seats.all() : []).map((seat) => seatBanner(shape, seat, () => open(seat.duel)));

  function contents(shape: Shape, now: Step): [title: string, children: Child[]] {
    switch (now.name) {
      case 'asking':
        return ['By Link', [alertLine('Reaching the server…', COLOR.gold)]];
      case 'allDuels':
        return ['Your Duels', banners(shape)];
      case 'code': {
        const type = (typed: string): void => goTo({ name: 'code', typed });
        const entry = codeEntry(shape, now.typed, type, () => open(now.typed, now.typed));
        return ['Enter a Code', [...entry, !!now.problem && alertLine(now.problem)]];
      }
      case 'invited': {
        const { invitation, mask } = now;
        const join = (): void => void arrive((arrivals) => arrivals.join(invitation, mask));
        return ['You Are Invited', joining(shape, invitation, mask, (worn) => goTo({ ...now, mask: worn }), join)];
      }
      case 'refused': {
        const { problem, retry } = now;
        return [
          'By Link',
          [alertLine(problem), retry && button(shape, { label: 'Try Again', tone: 'primary', onPress: retry })],
        ];
      }
    }
  }

  return {
    open: (invitation) => open(invitation),
    reset: () => goTo(),
    page(shape) {
      if (!step) return undefined;
      const [title, children] = contents(shape, step);
      return framed(shape, title, () => goTo(), children);
    },
    onFirstPage(shape) {
      const duels = banners(shape);
      const more = { label: `All ${duels.length} Duels by Link`, onPress: () => goTo({ name: 'allDuels' }) };
      return {
        duels: duels.length > MOST_LISTED ? [...duels.slice(0, MOST_LISTED - 1), button(shape, more)] : duels,
        ways: linkWays(shape, server ? { invite, enterCode: () => goTo({ name: 'code', typed: '' }) } : undefined),
      };
    },
  };
}
