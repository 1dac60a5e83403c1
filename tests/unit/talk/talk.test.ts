import { describe, expect, it } from 'vitest';
import { FONTS } from '../../../assets/source/fonts.ts';
import { loadStrategy } from '../../../src/play/table.ts';
import { OPPONENT_IDS } from '../../../src/tables/bluff-and-blade/rules/types.ts';
import { bluffAndBlade } from '../../../src/tables/bluff-and-blade/table.ts';
import { talk as bluffTalk } from '../../../src/tables/bluff-and-blade/view/talk/talk.ts';
import { ALL_DEALER_IDS } from '../../../src/tables/chamber-deck/rules/types.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { talk as chamberTalk } from '../../../src/tables/chamber-deck/view/talk/talk.ts';
import { FOES } from '../../../src/tables/poker-rogue/content/foes.ts';
import { FOE_IDS } from '../../../src/tables/poker-rogue/content/ids.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { talk as rogueTalk } from '../../../src/tables/poker-rogue/view/talk/talk.ts';
import { remarkNow } from '../../../src/talk/pick.ts';
import { heardIn, transcriptOf, watch } from './support.ts';

const HOSTS = ['croupier', 'merchant', 'madam', 'gentleman'];
const scriptsOf = (talk, ids) => Promise.all(ids.map(async (id) => ({ id, talk, ...(await talk.scriptOf(id)) })));
const DUELLISTS = [...(await scriptsOf(chamberTalk, ALL_DEALER_IDS)), ...(await scriptsOf(bluffTalk, OPPONENT_IDS))];
const ROGUES = await scriptsOf(rogueTalk, FOE_IDS);
const SCRIPTS = [...DUELLISTS, ...ROGUES, ...(await scriptsOf(rogueTalk, HOSTS))];
const linesOf = ({ lines }) => Object.values(lines).flat();
const idsOf = (scripts) => scripts.map(({ id }) => id);

describe('the scripts', () => {
  it('give everyone 20 lines, and those met again and again 40 and a line for every occasion', () => {
    expect(idsOf(SCRIPTS.filter((script) => linesOf(script).length < 20))).toEqual([]);
    expect(idsOf(DUELLISTS.filter((script) => linesOf(script).length < 40))).toEqual([]);
    for (const { lines, talk } of DUELLISTS)
      expect(Object.keys(lines).sort()).toEqual(Object.keys(talk.eagerness).sort());
  });

  it('share no line and no voice', () => {
    for (const all of [SCRIPTS.flatMap(linesOf), SCRIPTS.map(({ voice }) => JSON.stringify(voice))])
      expect(all.filter((each, index) => all.indexOf(each) !== index)).toEqual([]);
  });

  it('are short, in letters that load with the game, and name a figure only where there is one', () => {
    const isAmiss = (line) => line.length > 52 || [...line].some((letter) => !FONTS.barlow.characters.includes(letter));
    expect(SCRIPTS.flatMap(linesOf).filter(isAmiss)).toEqual([]);
    const others = SCRIPTS.flatMap(({ lines }) => linesOf({ lines: { ...lines, hugeHit: [] } }));
    expect(others.filter((line) => line.includes('{'))).toEqual([]);
  });

  it('give each foe an entrance, last words and a line for its trick, and each boss one for its second phase', () => {
    for (const { id, name, lines } of ROGUES) {
      const { trick, second } = FOES[id];
      const owed = [
        'greeting',
        'beaten',
        'victory',
        'timeUp',
        ...(trick ? ['trick'] : []),
        ...(second ? ['phase'] : []),
      ];
      expect(Object.keys(lines), id).toEqual(expect.arrayContaining(owed));
      expect(name).toBe(FOES[id].name);
    }
  });
});

describe('the picking', () => {
  const script = { name: 'A', lines: { owed: ['a', 'b'], idle: ['x', 'y', 'z'], hit: ['{n}!'] } };
  const talk = {
    eagerness: { owed: 1, idle: 0.9, hit: 1, unwritten: 1 },
    promptsOf: ({ events }) =>
      events.flatMap(({ occasions, figure }, at) => (occasions ? { at, occasions, figure } : [])),
    movesOn: ({ type }) => type === 'move',
  };
  const saidThrough = (events) =>
    events.map((_, index) => remarkNow(talk, script, { events: events.slice(0, index + 1) })?.words);
  const prompts = (count, ...occasions) => Array(count).fill({ occasions });

  it('says each line once, and then keeps quiet', () => {
    expect(saidThrough(prompts(40, 'idle')).filter(Boolean).sort()).toEqual(['x', 'y', 'z']);
  });

  it('always says what is owed, and repeats a line only when all have been said', () => {
    const said = saidThrough(prompts(4, 'owed'));
    expect([said.slice(0, 2).sort(), said.slice(2).sort()]).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
  });

  it('takes the first occasion that it has a line for, and fills in the figure', () => {
    expect(saidThrough([{ occasions: ['unwritten', 'hit', 'owed'], figure: '12,345' }])).toEqual(['12,345!']);
  });

  it('lets a remark go once play has moved on', () => {
    expect(saidThrough([{ occasions: ['hit'], figure: '1' }, { type: 'aside' }, { type: 'move' }])).toEqual([
      '1!',
      '1!',
      undefined,
    ]);
  });
});

const skilled = await loadStrategy(pokerRogue, 'skilled', pokerRogue.defaultSetup);

describe.each([
  { table: chamberDeck, talk: chamberTalk, games: 12, options: {}, moves: ['played', 'fired'] },
  { table: bluffAndBlade, talk: bluffTalk, games: 12, options: {}, moves: ['played', 'skipped', 'clashed'] },
  { table: pokerRogue, talk: rogueTalk, games: 1, options: { player: skilled }, moves: ['entered', 'dealt', 'acted'] },
])('at $table.id', ({ table, talk, games, options, moves }) => {
  it('they speak now and then, to the end, and never say a line twice in a game', async () => {
    const count = { remarks: 0, moves: 0 };
    for (let seed = 0; seed < games; seed++) {
      const viewStates = await watch(table, { seed: `${seed}`, ...options });
      const said = await transcriptOf(talk, viewStates);
      const { events } = viewStates.at(-1);
      const words = said.map((remark) => remark.words);
      expect(words.filter((each, index) => words.indexOf(each) !== index)).toEqual([]);
      expect(events.slice(said.at(-1).at + 1).filter(({ type }) => moves.includes(type))).toEqual([]);
      count.remarks += said.length;
      count.moves += events.filter(({ type }) => moves.includes(type)).length;
    }
    expect(count.remarks / count.moves).toBeGreaterThan(0.2);
    expect(count.remarks / count.moves).toBeLessThan(0.65);
  });

  it('nobody speaks before the first move', async () => {
    const [opening] = await watch(table, { player: 'human', setup: { ...table.defaultSetup, first: 'player' } });
    expect(await heardIn(talk, [opening])).toEqual([undefined]);
  });
});

it('the dealer is silent in the held breath, and a named opponent always', async () => {
  const viewStates = await watch(chamberDeck, { seed: 'breath' });
  const aiming = viewStates.filter(({ tags }) => tags.includes('aiming'));
  expect(aiming.length).toBeGreaterThan(3);
  expect(aiming.every(chamberTalk.isHushed)).toBe(true);
  expect((await heardIn(chamberTalk, aiming)).filter(Boolean)).toEqual([]);
  for (const talk of [chamberTalk, bluffTalk])
    expect(talk.speakerOf({ ...viewStates[0], opponentName: 'Sam' })).toBeUndefined();
});
