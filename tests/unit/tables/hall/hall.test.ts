import { describe, expect, it, vi } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { randomStrategy } from '../../../../src/play/seats.ts';
import { coinsFor } from '../../../../src/tables/hall/view/coins.ts';
import { says } from '../../levels/support.ts';
import { sitAt } from '../../play/sit-at.ts';
import { measureWithRealFonts } from '../../ui/fit.ts';
import { widgetsOf } from '../../ui/fit-screens.ts';
import { shapeFor } from '../../ui/fit-shapes.ts';
import { stop, viewOf } from './support.ts';

measureWithRealFonts();

const SHORT = {
  purse: 20,
  debt: 100,
  edges: [
    { gives: 'guard', price: 15 },
    { gives: 'heart', price: 10 },
  ],
  steps: [{ title: 'Ten', stops: [stop({ double: { terms: 'Two live rounds.', start: { rules: 'high-stakes' } } })] }],
};

/** The hall as a player has it: a screen, and its controls to press. */
async function enter(file, actions) {
  const view = await viewOf(file, actions);
  const { open, clock } = await sitAt(view.table);
  let selection = {};
  const select = (next) => (selection = next);
  function send(move, next = {}) {
    select(next);
    open.send(move);
  }
  const ui = () => ({
    shape: shapeFor({ width: 390, height: 844 }),
    notices: [],
    menuButton: {},
    need() {},
    selection,
    select,
    send,
  });
  function widgets() {
    const { base, dialog } = view.screen(open.viewState(), ui());
    return widgetsOf(dialog ?? base).filter(({ semantics }) => semantics?.role !== 'none');
  }
  const controls = () => widgets().flatMap(({ control }) => control ?? []);
  const find = (label, all = controls()) => all.find((control) => control.label.startsWith(label));
  return {
    ...{ open, clock, controls, find },
    words: () =>
      widgets()
        .flatMap(({ text }) => text ?? [])
        .join('\n'),
    inMenu: (label) =>
      find(
        label,
        view
          .menu(open.viewState(), ui())
          .flatMap(widgetsOf)
          .flatMap(({ control }) => control ?? []),
      ),
    press(...labels) {
      for (const label of labels) {
        find(label).onPress();
        while (clock.hurry());
      }
    },
    finish(result) {
      open.actor.send({ type: 'finish', result });
      while (clock.hurry());
    },
  };
}

describe('the hall’s statechart', () => {
  it('keeps the room until the camera is through the door', async () => {
    const hall = await enter({ room: 'parlour', steps: [{ title: 'Ten', stops: [stop({ room: 'vault' })] }] });
    hall.find('A Match').onPress();
    expect(hall.open.viewState()).toMatchObject({ tags: ['passing'], moves: [], view: { room: 'parlour' } });
    hall.clock.hurry();
    expect(hall.open.viewState()).toMatchObject({ phase: 'threshold', view: { room: 'vault' } });
  });

  it('finds each of its states again from the context alone', async () => {
    const { table } = await viewOf({ ...SHORT, opening: says('Come in.') });
    const { open, clock } = await sitAt(table, { player: randomStrategy(), opponent: randomStrategy() });
    const seen = new Set();
    do {
      const { game, shown } = open.actor.getSnapshot().context;
      const { states } = open.viewState();
      expect((await sitAt(table, { ...game, shown })).open.viewState().states).toEqual(states);
      seen.add(states.at(-1));
    } while (clock.hurry());
    expect([...seen]).toEqual([
      'opening',
      'choosing',
      'passing',
      'threshold',
      'playing',
      'counting',
      'deciding',
      'closing',
      'over',
    ]);
  });
});

describe('the hall’s screens', () => {
  it('lead to the end of the Night by random moves, and show every line on the way', async () => {
    const [hall, chance] = [await enter('night'), seededChance('taps')];
    const [written, read] = [new Set(), new Set()];
    for (let taps = 0; !hall.find('Play Again'); taps++) {
      expect(taps).toBeLessThan(400);
      const [{ phase, view }, words] = [hall.open.viewState(), hall.words()];
      for (const { says } of view.lines) written.add(says);
      for (const { says } of view.lines) if (words.includes(says)) read.add(says);
      const moves = hall.controls().filter(({ move, disabled }) => move && !disabled);
      if (phase === 'playing') hall.finish(view.past.length % 6 === 3 ? 'opponent' : 'player');
      else hall.press(chance.pick('tap', moves).label);
    }
    expect([...read]).toEqual([...written]);
    expect(hall.open.viewState().view.past.length).toBeGreaterThan(8);
  });

  it('offer no seat until the last line is on show', async () => {
    const before = [{ says: 'Sit.' }, { says: 'Now.' }, { who: 'usher', says: 'Mind the rule.' }];
    const hall = await enter({ steps: [{ title: 'Ten', stops: [stop({ before })] }] });
    hall.press('A Match');
    expect([hall.words().includes('Sit. Now.'), hall.find('Sit Down'), hall.find('Skip')]).toEqual([
      true,
      undefined,
      undefined,
    ]);
    hall.press('Next');
    expect(hall.words()).toContain('Mind the rule.');
    expect(hall.find('Sit Down').move).toBe(true);
  });

  it('say why an edge is too dear, and do not count giving one back as a move', async () => {
    const hall = await enter(SHORT);
    hall.press('A Match', 'A Guard: buy for 15');
    expect(hall.find('A Heart').disabled).toBe('It costs 10, and you have 5.');
    expect(hall.find('A Guard: give back')).toMatchObject({ move: false, pressed: true });
    hall.press('A Guard');
    expect(hall.find('A Heart').disabled).toBeUndefined();
  });

  it.each([
    ['player', 120, 'Then 20 to spare'],
    ['opponent', 20, 'Lose −50'],
  ])('promise what a double then does when the %s wins it', async (result, purse, promise) => {
    const hall = await enter(SHORT);
    hall.press('A Match', 'Sit Down');
    hall.finish('player');
    for (const words of ['Two live rounds.', promise]) expect(hall.words()).toContain(words);
    hall.press('Double to 100', 'Sit Down');
    hall.finish(result);
    expect(hall.open.viewState().view).toMatchObject({ purse, lives: 3 });
  });

  const CHAIRS = {
    purse: 20,
    debt: 200,
    edges: [{ gives: 'guard', price: 15 }],
    steps: [
      { title: 'Ten', stops: [stop({ title: 'Poor', stake: 10 }), stop({ title: 'Rich', stake: 90 })] },
      {
        title: 'Dawn',
        mustWin: true,
        stops: [stop({ title: 'Soft', stake: 30 }), stop({ title: 'Hard', stake: 100 })],
      },
    ],
  };

  it('warn of a door or an edge that puts the debt out of reach', async () => {
    const hall = await enter(CHAIRS);
    expect(hall.find('Poor').label).toContain('At best: 70 short.');
    expect(hall.find('Rich').label).not.toContain('At best');
    hall.press('Rich', 'A Guard');
    expect(hall.words()).toContain('At best: 5 short.');
    hall.press('A Guard');
    expect(hall.words()).not.toContain('At best');
    hall.press('Sit Down');
    hall.finish('player');
    expect(hall.words()).toContain('90 short, with 30 to 100 still to play for.');
    hall.press('Go On');
    for (const words of ['If you win: 60 short.', 'If you win: 10 to spare.']) expect(hall.words()).toContain(words);
  });

  it('count a double as within reach, and its stake only once', async () => {
    const hall = await enter({ ...SHORT, debt: 121 });
    expect(hall.words()).toContain('At best: 1 short.');
    hall.press('A Match', 'Sit Down');
    hall.finish('player');
    hall.press('Double');
    expect(hall.words()).toContain('If you win: 1 short.');
  });

  it('list what each step has paid and can pay, with one that must be played again', async () => {
    const hall = await enter(CHAIRS);
    hall.press('What Lies Ahead');
    expect(hall.words()).toContain('Winning every match from here pays 40 to 190');
    hall.press('Close', 'Rich', 'Sit Down');
    hall.finish('player');
    hall.press('Go On', 'Hard', 'Sit Down');
    hall.finish('opponent');
    hall.press('What Lies Ahead');
    expect(hall.words()).toContain('Ten\n+90\nDawn\nmust be won\n30 to 100');
  });

  it.each([
    [{ best: 70, endings: ['Out'] }, 'Your best yet', '1 of 3 endings found. Finish with 100 for another.'],
    [{ best: 120, endings: ['Paid', 'Out'] }, 'Best: 120', '2 of 3 endings found. Finish with 150 for another.'],
  ])('end with the best score and the endings found, given %j', async (record, best, found) => {
    const wins = [
      { title: 'Rich', wins: true, when: { purse: 150 } },
      { title: 'Paid', wins: true, when: { purse: 100 } },
    ];
    const hall = await enter({ ...SHORT, endings: [...wins, { title: 'Out', wins: false }] }, { record: () => record });
    hall.press('A Match', 'Sit Down');
    hall.finish('player');
    hall.press('Keep');
    for (const words of [best, found]) expect(hall.words()).toContain(words);
  });

  it('say what every edge of the Night does on a phone, without a press', async () => {
    const hall = await enter('night');
    const tables = new Set();
    while (!hall.find('Play Again')) {
      const { phase, view } = hall.open.viewState();
      for (const { text } of view.edges) expect(hall.words()).toContain(text);
      if (view.edges.length > 0) tables.add(view.door.tableId);
      const moves = hall.controls().filter(({ move, label }) => move && !/buy|^Double/.test(label));
      if (phase === 'playing') hall.finish('player');
      else hall.press((moves.find(({ label }) => label.includes('PokerRogue')) ?? moves[0]).label);
    }
    expect([...tables]).toContain('poker-rogue');
  });

  it('ask before starting over', async () => {
    const playAgain = vi.fn();
    const hall = await enter(SHORT, { playAgain, record: () => ({ endings: [] }) });
    hall.inMenu('Start Over').onPress();
    hall.press('Keep Playing');
    expect(playAgain).not.toHaveBeenCalled();
    hall.inMenu('Start Over').onPress();
    hall.press('Start Over');
    expect(playAgain).toHaveBeenCalledOnce();
  });
});

it('covers the IOU with coins only when the purse covers the debt', () => {
  expect([0, 1, 500, 999, 1000].map((purse) => coinsFor(purse, 1000))).toEqual([0, 1, 32, 63, 64]);
});
