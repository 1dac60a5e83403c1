import { describe, expect, it, vi } from 'vitest';
import { replayStart } from '../../../src/app/options.ts';
import { appScreen } from '../../../src/app/screen.ts';
import { readReplay, writeReplay } from '../../../src/play/replay.ts';
import { readMatch } from '../../../src/play/retry.ts';
import { bluffAndBladeView } from '../../../src/tables/bluff-and-blade/view/view.ts';
import { notation } from '../../../src/tables/chamber-deck/notation.ts';
import { reviewOf } from '../../../src/tables/chamber-deck/solver/review.ts';
import { SOLUTIONS } from '../../../src/tables/chamber-deck/solver/solver.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { reviewScreen } from '../../../src/tables/chamber-deck/view/solved/review.ts';
import { chamberDeckView } from '../../../src/tables/chamber-deck/view/view.ts';
import { shapeOf } from '../../../src/ui/shape.ts';
import { wordsOf } from '../../../src/ui/widget.ts';
import KEPT from '../../fixtures/v1/replays.json' with { type: 'json' };
import { parlour } from '../app/parlour.ts';
import { playedOut } from '../play/played-out.ts';

const shape = shapeOf({ width: 390, height: 844, safeArea: { top: 0, right: 0, bottom: 0, left: 0 } }, false);
const controlsOf = ({ control, children = [] }) => [...(control ? [control] : []), ...children.flatMap(controlsOf)];

async function opened({ table, screen, menu, log }, from) {
  const watched = vi.fn(screen);
  const room = await parlour(table, { view: { screen: watched, menu, log } });
  const own = room.game();
  await room.send(replayStart(KEPT[table.id].link, from));
  function top() {
    const { dialog, base } = appScreen(shape, room, undefined);
    return dialog ?? base;
  }
  return {
    room,
    own,
    words: () => wordsOf(top()),
    labels: () => controlsOf(top()).map(({ label }) => label),
    press: (name) =>
      controlsOf(top())
        .find(({ label }) => label === name)
        .onPress(),
    ui: () => top() && watched.mock.lastCall[1],
  };
}

// A dealer answers later until its rules are solved, and these tests only hurry the clock.
SOLUTIONS['high-stakes'].now();

describe.each([
  ['Chamber Deck', chamberDeckView, 'Rules: High Stakes. Opponent: Sharp.', ['Review', 'Share']],
  ['Bluff & Blade', bluffAndBladeView, 'Rules: Standard. Opponent: Master.', ['Share']],
])('a replay of %s', (_name, view, setup, looksBack) => {
  it('never asks a newcomer who watches it to play', async () => {
    const { room, words, press, ui } = await opened(view);
    expect(ui().isNewcomer).toBe(true);
    const seen = [];
    for (const _move of KEPT[view.table.id].moves.split(' ')) {
      seen.push(words());
      press('Next Move');
      do seen.push(words());
      while (room.clock.hurry());
    }
    expect(room.viewState().phase).toBe('matchOver');
    expect(
      seen.join(' ').match(/\b(Tap|Hold|Pick|choose|Play one|Block it|Count their|or Skip\?)(\s|$).{0,20}/g),
    ).toBeNull();
  });

  it('has a menu that says what is on show, starts no match, and leads back', async () => {
    const { room, own, words, press } = await opened(view);
    press('Menu');
    await expect.poll(words, { timeout: 20_000 }).toContain(`You are watching a replay ${setup}`);
    expect(words()).not.toMatch(/new match|won, /);
    press('Leave Replay');
    await room.playing();
    expect(room.game()).toEqual(own);
    expect(room.app.getSnapshot().value.menu).toBe('closed');
  });

  it('opens at its end with the result', async () => {
    const { words, labels } = await opened(view, 'end');
    expect(words()).toContain('You Lost');
    expect(labels()).toEqual(expect.arrayContaining(['Watch Again', 'Leave', ...looksBack]));
  });
});

it('a link that cannot be read gives the player’s game back, and says why', async () => {
  const room = await parlour(chamberDeck);
  const own = room.game();
  await room.send(replayStart('c1-nonsense'));
  expect([room.modes(), room.game(), room.context().notices]).toEqual([
    [],
    own,
    [{ text: expect.stringContaining('link') }],
  ]);
});

describe('a review', () => {
  const reviewed = (match, ui = {}) =>
    reviewScreen(SOLUTIONS['high-stakes'].now(), match, { shape, selection: {}, ...ui }).dialog;

  it('covers the retried match, and so does that of a retry of a retry', async () => {
    const { room, ui, press, words } = await opened(chamberDeckView, 4);
    for (let retries = 0; retries < 2; retries++) {
      await room.play(1000);
      const [played, { match, replay }] = [room.game(), ui()];
      expect(readMatch(chamberDeck, notation, match).at(-1)).toEqual(played);
      const turns = played.moves.length / 2;
      const lastTurn = reviewed(match, { selection: { turn: `${turns - 1}` }, replay });
      expect(wordsOf(lastTurn)).toContain(`Turn ${turns} of ${turns}`);
      controlsOf(lastTurn)
        .find(({ label }) => label === 'Retry from Here')
        .onPress();
      await room.playing();
      expect(room.game().moves).toEqual(played.moves.slice(0, -2));
    }
    press('Menu');
    expect(words()).toContain('You are retrying a match');
  });

  it('opens at the costliest turn, even when another holds the worst decision', () => {
    const peak = (costs) => costs.indexOf(Math.max(...costs));
    let differing = 0;
    for (let seed = 0; seed < 40; seed++) {
      const game = playedOut(chamberDeck, { rules: 'high-stakes', opponent: 'house' }, `${seed}`);
      const stages = readReplay(chamberDeck, notation, writeReplay(chamberDeck.rules, notation, game));
      const costs = reviewOf(SOLUTIONS['high-stakes'].now(), stages).map(({ decisions: [card, aim] }) =>
        card ? [card.cost, aim.cost] : [0, 0],
      );
      const costliest = peak(costs.map(([card, aim]) => card + aim));
      expect(wordsOf(reviewed(game))).toContain(`Turn ${costliest + 1} of`);
      if (costliest !== peak(costs.map((pair) => Math.max(...pair)))) differing++;
    }
    expect(differing).toBeGreaterThan(0);
  });
});
