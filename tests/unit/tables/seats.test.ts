import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seenFrom } from '../../../src/play/rules.ts';
import { randomStrategy } from '../../../src/play/seats.ts';
import { bluffAndBladeView } from '../../../src/tables/bluff-and-blade/view/view.ts';
import { SOLUTIONS } from '../../../src/tables/chamber-deck/solver/solver.ts';
import { reviewScreen } from '../../../src/tables/chamber-deck/view/solved/review.ts';
import { chamberDeckView } from '../../../src/tables/chamber-deck/view/view.ts';
import { shapeOf } from '../../../src/ui/shape.ts';
import { wordsOf } from '../../../src/ui/widget.ts';
import { sitAt } from '../play/sit-at.ts';

const UI = {
  shape: shapeOf({ width: 1280, height: 720, safeArea: { top: 0, right: 0, bottom: 0, left: 0 } }, true),
  isNewcomer: true,
  notices: [],
  invitation: () => undefined,
  menuButton: {},
  switches: {},
  selection: {},
  record() {},
};
const PEOPLE = { player: 'human', opponent: 'human' };
const settled = () => new Promise((resolve) => setImmediate(resolve));

async function playedAtRandom(table, options) {
  const sitting = await sitAt(table, { player: randomStrategy(), opponent: randomStrategy(), ...options });
  while (sitting.clock.hurry());
  return sitting;
}

/** The table with its sides' names swapped: the same seed deals the opponent what it dealt the player. */
function mirrored({ rules, ...table }) {
  const swap = (data) => seenFrom('opponent', data);
  const start = (setup, chance) => swap(rules.start(setup, chance));
  return { ...table, rules: { ...rules, start } };
}

describe.each([chamberDeckView, bluffAndBladeView])('$table.id', async (view) => {
  const { table } = view;
  const { musicFor, cuesFor } = await view.loadSounds();
  const outputOf = (viewState, ui = UI) =>
    JSON.stringify([
      view.screen(viewState, ui),
      view.log(viewState),
      musicFor(viewState),
      viewState.events.map((event) => cuesFor(event, viewState)),
    ]);

  it('shows the opponent of a mirrored game just what it showed the player, and takes the same presses', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string(), async (seed) => {
        const { moves } = (await playedAtRandom(table, { seed })).open.game();
        const near = await sitAt(table, { seed, ...PEOPLE });
        const far = await sitAt(mirrored(table), { seed, ...PEOPLE, side: 'opponent' });
        for (const { open, clock } of [near, far]) {
          for (const move of moves) {
            open.send(move);
            while (clock.hurry());
          }
        }
        expect(far.open.game().moves).toEqual(seenFrom('opponent', moves));
        // The props are given no more than this.
        const drawn = ({ side: _, moves: offered, ...viewState }) => [viewState, new Set(offered)];
        expect(far.viewStates.map(drawn)).toEqual(near.viewStates.map(drawn));
        expect(far.viewStates.map((each) => outputOf(each))).toEqual(near.viewStates.map((each) => outputOf(each)));
        expect(far.open.viewState().tags).toEqual(['over']);
      }),
      { seed: 1, numRuns: 6 },
    );
  });

  it('calls the other side by the name that it is given', async () => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const { viewStates } = await playedAtRandom(table, { seed, side: 'opponent', opponentName: 'Sam $&' });
      // A mode with a named opponent puts its own buttons in place of those that offer another strategy.
      const ui = { ...UI, aside: { isRetry: true, actions: (own) => own, ending: [] } };
      const output = viewStates.map((each) => outputOf(each, ui).replace(/"key":"[^"]*"/g, '')).join();
      expect(output).toContain('Sam $&');
      expect(output).not.toMatch(/dealer|duellist|the Sam/i);
    }
  });

  it('offers only the shown side’s moves, and never takes a tap for a strategy’s move', async () => {
    const setup = { ...table.defaultSetup, first: 'opponent' };
    for (const opponent of ['human', randomStrategy()]) {
      const { open } = await sitAt(table, { setup, opponent });
      expect(open.viewState().moves).toEqual([]);
      open.send(table.rules.legalMoves(open.game().state)[0]);
      expect(open.game().moves).toHaveLength(opponent === 'human' ? 1 : 0);
    }
  });

  describe.each(['player', 'opponent'])('a %s who answers later', (side) => {
    async function asked() {
      const late = {};
      const choose = (_view, moves) =>
        new Promise((resolve, reject) =>
          Object.assign(late, { answer: (move = moves[0]) => resolve(move), fail: reject }),
        );
      const setup = { ...table.defaultSetup, first: side };
      const sitting = await sitAt(table, { setup, ...PEOPLE, [side]: { sees: 'view', choose } });
      return { ...sitting, ...late, made: () => sitting.open.game().moves.length };
    }

    it('moves when the answer comes, if the pause is over', async () => {
      const { clock, answer, made } = await asked();
      expect([clock.hurry(), clock.hurry(), made()]).toEqual([true, false, 0]);
      answer();
      await settled();
      expect(made()).toBe(1);
    });

    it('waits out the pause after an early answer, and shows nothing meanwhile', async () => {
      const { clock, answer, made, viewStates } = await asked();
      answer();
      await settled();
      expect([made(), viewStates.length]).toEqual([0, 1]);
      clock.hurry();
      await settled();
      expect(made()).toBe(1);
    });

    it('is ignored once the game has stopped', async () => {
      const { open, clock, answer, made, crashes } = await asked();
      clock.hurry();
      open.close();
      answer();
      await settled();
      expect([made(), crashes]).toEqual([0, []]);
    });

    it('stops the game with an illegal move, which would leave it waiting for ever', async () => {
      const { clock, answer, made, crashes } = await asked();
      clock.hurry();
      answer({ type: 'play', card: 'joker' });
      await settled();
      expect([made(), `${crashes}`]).toEqual([0, expect.stringContaining('illegal move')]);
    });

    it('stops the game with its error', async () => {
      const { fail, crashes } = await asked();
      const error = new Error('No answer');
      fail(error);
      await settled();
      expect(crashes).toEqual([error]);
    });
  });
});

describe('the opponent’s screen keeps the player’s secrets', () => {
  async function seenAfter(table, changes, move) {
    const { open, clock, viewStates } = await sitAt(table, { ...PEOPLE, side: 'opponent', ...changes });
    open.send(move);
    while (clock.hurry());
    expect(open.game().moves).toEqual([move]);
    return viewStates;
  }

  it('at Chamber Deck, the hand, the load and what Read Tell found', async () => {
    const { table } = chamberDeckView;
    const { state } = (await sitAt(table)).open.game();
    const peek = (load, ...cards) => {
      const player = { ...state.sides.player, hand: ['read-tell', ...cards] };
      const changes = {
        state: { ...state, load, sides: { ...state.sides, player } },
        events: [{ type: 'dealt', side: 'player', hand: player.hand }],
      };
      return seenAfter(table, changes, { type: 'play', card: 'read-tell' });
    };
    expect(await peek([1], 'wild-spin', 'cold-read')).toEqual(await peek([4], 'steel-nerve', 'stack-odds'));
  });

  it('at Bluff & Blade, whether a card is a bluff', async () => {
    const { table } = bluffAndBladeView;
    const attack = (card) =>
      seenAfter(table, { setup: { rules: 'standard', opponent: 'classic', first: 'player' } }, { type: 'play', card });
    expect(await attack('bluff-attack')).toEqual(await attack('attack'));
  });
});

it('a Chamber Deck review grades the shown side’s turns, under the other side’s name', async () => {
  const game = (await playedAtRandom(chamberDeckView.table)).open.game();
  const turn = (index, side) => {
    const ui = { ...UI, selection: { turn: `${index}` } };
    return wordsOf(reviewScreen(SOLUTIONS.standard.now(), game, ui, { side, opponentName: 'Sam' }).dialog);
  };
  expect(turn(0, 'player')).toMatch(/Turn 1 of \d+: yours/);
  expect(turn(0, 'opponent')).toMatch(/Turn 1 of \d+: Sam’s/);
  expect(turn(1, 'opponent')).toMatch(/Turn 2 of \d+: yours.*(Win chance|Cost)/s);
  expect(turn(1, 'opponent')).not.toMatch(/dealer/i);
});
