import type { Page } from '@playwright/test';
import { advance, chanceFor, type Game, newGame } from '../../src/play/game.ts';
import type { GameTypes } from '../../src/play/rules.ts';
import { chooseMove } from '../../src/play/seats.ts';
import { loadStrategy, type Table } from '../../src/play/table.ts';
import { bluffAndBlade } from '../../src/tables/bluff-and-blade/table.ts';
import { chamberDeck } from '../../src/tables/chamber-deck/table.ts';
import { pokerRogue } from '../../src/tables/poker-rogue/table.ts';
import { untilStaged } from '../../tests/bench/meter/staged.ts';
import { saving } from '../../tests/bench/saves.ts';
import { passTime, stopTime, VIRTUAL_TIME_SCRIPT } from './virtual-time.ts';

/** A real game, saved one tap before something big. */
export interface BigMoment {
  readonly tableId: string;
  /** Runs before the page's own scripts. */
  readonly prelude: string;
  readonly button: RegExp;
  /** For a game whose next move is not the end of it: the moment is over once the page's phase is this. */
  readonly endPhase?: string;
}

interface Search<G extends GameTypes> extends Pick<BigMoment, 'endPhase'> {
  readonly player: string;
  readonly matches: number;
  /** The start of the name of the move's button, if the move is of use. */
  buttonFor(move: G['move']): string | false;
  /** How big the events of a move are. */
  sizeOf(events: readonly G['event'][]): number;
}

/** Plays seeded games, so that the moments follow the rules as they change, and keeps the player's biggest move. */
async function biggestAt<G extends GameTypes>(table: Table<G>, search: Search<G>): Promise<BigMoment> {
  const { rules, defaultSetup: setup } = table;
  const player = await loadStrategy(table, search.player, setup);
  const seats = { player, opponent: setup.opponent ? await loadStrategy(table, setup.opponent, setup) : undefined };
  let best: { size: number; game: Game<G>; name: string } | undefined;
  for (let match = 1; match <= search.matches; match++) {
    for (let game = newGame(rules, setup, 'film', match); !rules.result(game.state); ) {
      const move = chooseMove(rules, seats, game.state, chanceFor(game, 'seats'), game.events);
      const next = advance(rules, game, move);
      const name = rules.toMove(game.state) === 'player' && search.buttonFor(move);
      const size = search.sizeOf(next.events.slice(game.events.length));
      if (name && size > (best?.size ?? 0)) best = { size, game, name };
      game = next;
    }
  }
  if (!best) throw new Error(`No game of ${table.id} had a big moment.`);
  const button = new RegExp(`^${best.name.replaceAll('-', '.')}`, 'i');
  return { tableId: table.id, prelude: saving(table, best.game), button, endPhase: search.endPhase };
}

/** A live round for the dealer, the hardest blow of a duel, and the hardest that wins a fight. */
export function bigMoments(): Promise<BigMoment[]> {
  return Promise.all([
    biggestAt(chamberDeck, {
      player: 'sharp',
      matches: 5,
      endPhase: 'dealerThink',
      buttonFor: (move) => move.type === 'shoot' && move.target === 'opponent' && 'Shoot Dealer',
      sizeOf: (events) =>
        Number(events.some((event) => event.type === 'fired' && event.live && event.effect === 'hit')) -
        Number(events.some(({ type }) => type === 'ended')),
    }),
    biggestAt(bluffAndBlade, {
      player: 'master',
      matches: 20,
      buttonFor: (move) => move.type === 'play' && move.card,
      sizeOf: (events) =>
        Math.max(...events.map((event) => (event.type === 'clashed' && event.hurt === 'opponent' ? event.damage : 0))),
    }),
    biggestAt(pokerRogue, {
      player: 'skilled',
      matches: 3,
      buttonFor: (move) => move.type === 'act' && move.action,
      sizeOf: (events) =>
        Math.max(...events.map((event) => (event.type === 'hp' && event.side !== 'player' ? -event.amount : 0))),
    }),
  ]);
}

/** Opens the game, with all of its staging loaded and at rest, and time stopped. */
export async function openAtRest(page: Page, url: string, prelude = ''): Promise<void> {
  await page.addInitScript(`${VIRTUAL_TIME_SCRIPT} ${prelude}`);
  await page.goto(url);
  await untilStaged(page);
  await stopTime(page);
  for (let second = 0; second < 6; second++) await passTime(page, 1000);
}

export function openAt(page: Page, site: string, { tableId, prelude }: BigMoment): Promise<void> {
  return openAtRest(page, `${site}?table=${tableId}`, prelude);
}

/** Taps the moment's button, and calls `atFrame` every `stepMs` until it is over. `atFrame` is given the passing of that time. */
export async function playOut(
  page: Page,
  { button, endPhase }: BigMoment,
  stepMs: number,
  atFrame: (draw: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const LONGEST_MS = 20_000;
  const box = await page.getByRole('button', { name: button, disabled: false }).first().boundingBox();
  if (!box) throw new Error(`No button is called ${button}.`);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const ending = page.locator(`[data-move]:enabled, [role=dialog], main[data-phase="${endPhase}"]`);
  for (let ms = 0; (await ending.count()) === 0; ms += stepMs) {
    if (ms > LONGEST_MS) throw new Error(`What followed ${button} never ended.`);
    await atFrame(() => passTime(page, stepMs));
  }
}
