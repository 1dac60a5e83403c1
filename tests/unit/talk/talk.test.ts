import { describe, expect, it } from 'vitest';
import { FONTS } from '../../../assets/source/fonts.ts';
import { loadStrategy } from '../../../src/play/table.ts';
import { OPPONENT_IDS } from '../../../src/tables/bluff-and-blade/rules/types.ts';
import { bluffAndBlade } from '../../../src/tables/bluff-and-blade/table.ts';
import { talk as bluffTalk } from '../../../src/tables/bluff-and-blade/view/talk/talk.ts';
import { ALL_DEALER_IDS, HABIT_IDS } from '../../../src/tables/chamber-deck/rules/types.ts';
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
const ONLY_FOR = { lastEntrance: ['proprietor'], lastWords: ['proprietor'], habit: HABIT_IDS };
const linesOf = ({ lines }) => Object.values(lines).flat();
const idsOf = (scripts) => scripts.map(({ id }) => id);

describe('the scripts', () => {
  it('give everyone 20 lines, and those met again and again 40 and a line for every occasion', () => {
    expect(idsOf(SCRIPTS.filter((script) => linesOf(script).length < 20))).toEqual([]);
    expect(idsOf(DUELLISTS.filter((script) => linesOf(script).length < 40))).toEqual([]);
    for (const { id, lines, talk } of DUELLISTS) {
      const owed = Object.keys(talk.eagerness).filter((occasion) => ONLY_FOR[occasion]?.includes(id) ?? true);
      expect(Object.keys(lines).sort(), id).toEqual(owed.sort());
    }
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

/** Which of its fights in a run the speaker is in. It is always 0 for a host, and at a duel. */
const meetingOf = ({ speaker, viewState }) =>
  viewState.events.filter(({ type, enemy }) => type === 'entered' && enemy === speaker).length;

// Any change to PokerRogue deals each seed afresh, and one run's share of remarks is anywhere from 0.3 to 0.75.
describe.each([
  { table: chamberDeck, talk: chamberTalk, games: 12, options: {}, moves: ['played', 'fired'] },
  { table: bluffAndBlade, talk: bluffTalk, games: 12, options: {}, moves: ['played', 'skipped', 'clashed'] },
  { table: pokerRogue, talk: rogueTalk, games: 6, options: { player: skilled }, moves: ['entered', 'dealt', 'acted'] },
])('at $table.id', ({ table, talk, games, options, moves }) => {
  it('they speak now and then, to the end, and repeat a line only as a foe that is met again', async () => {
    const count = { remarks: 0, moves: 0 };
    for (let seed = 0; seed < games; seed++) {
      const viewStates = await watch(table, { seed: `${seed}`, ...options });
      const said = await transcriptOf(talk, viewStates);
      const { events } = viewStates.at(-1);
      const words = said.map((remark) => `${meetingOf(remark)} ${remark.words}`);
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

it.each([
  ['proprietor', 'high-stakes', 'greeting', 'lost'],
  ['proprietor', 'three-live', 'lastEntrance', 'lastWords'],
  ['sharp', 'three-live', 'greeting', 'lost'],
])('%s, beaten under %s, begins with a line for %s and ends with one for %s', async (opponent, rules, first, last) => {
  const atDealer = {
    sees: 'view',
    choose: (_, moves) => moves.find(({ target }) => target === 'opponent') ?? moves[0],
  };
  const viewStates = await watch(chamberDeck, { setup: { opponent, rules }, player: atDealer, opponent: atDealer });
  const said = await transcriptOf(chamberTalk, viewStates);
  const { lines } = await chamberTalk.scriptOf(opponent);
  expect(lines[first]).toContain(said[0].words);
  expect(lines[last]).toContain(said.at(-1).words);
});

it('a dealer remarks on the first shot of each turn that its habit binds, three times in a match', () => {
  const shot = (side, target) => ({ type: 'fired', side, target, effect: 'none' });
  const [dare, miss, own] = [shot('player', 'player'), shot('player', 'opponent'), shot('opponent', 'opponent')];
  const events = [miss, own, dare, own, own, dare, own, dare, own, dare, own];
  const view = { sides: { player: { health: 3 }, opponent: { health: 3 } } };
  const remarksOf = (opponent) =>
    chamberTalk
      .promptsOf({ events, view, setup: { opponent } })
      .flatMap(({ at, occasions }) => (occasions[0] === 'habit' ? at : []));
  expect(['magistrate', 'showman', 'abbess', 'sharp'].map(remarksOf)).toEqual([[3, 6, 8], [1], [], []]);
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
