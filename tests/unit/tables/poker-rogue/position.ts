import { seededChance } from '../../../../src/play/chance.ts';
import { advance, chanceFor, newGame } from '../../../../src/play/game.ts';
import { chooseMove } from '../../../../src/play/seats.ts';
import { LOADOUT_IDS, MARK_IDS, RELIC_IDS, SKILL_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { LOCKED_IDS } from '../../../../src/tables/poker-rogue/content/unlocks.ts';
import { DECK } from '../../../../src/tables/poker-rogue/poker/cards.ts';
import { drawSome } from '../../../../src/tables/poker-rogue/rules/draws.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { pokerRogue } from '../../../../src/tables/poker-rogue/table.ts';

export const split = (text) => text.match(/../g);
export const WINNING = { hole: split('AsAh'), enemyHole: split('7c2d'), board: split('Ks9h4d3cJc') };
export const LOSING = { ...WINNING, hole: WINNING.enemyHole, enemyHole: WINNING.hole };
export const TIED = { ...WINNING, hole: split('7s2h') };
export const act = (action) => ({ type: 'act', action });
export const skill = (id, choice) => ({ type: 'skill', skill: id, ...choice });
export const CONTINUE = { type: 'continue' };

export const newRun = (changes) => ({ ...rules.start(pokerRogue.defaultSetup, seededChance('run')).state, ...changes });

/** Hand 3 of a fight that the player, at Odds 88, is about to win, against a guarding enemy with no trick. */
export function fight({ hand, skills = [], player = {}, opponent = {}, run, ...changes } = {}) {
  return newRun({
    path: [0],
    hp: 200,
    maxHp: 200,
    skills: skills.map((id) => ({ id, upgraded: false })),
    scene: {
      kind: 'fight',
      enemy: 'goblin-maniac',
      rank: 'fight',
      enemyHp: 200,
      enemyMaxHp: 200,
      phase: 1,
      wonWith: [],
      focus: 2,
      grit: 1,
      tempo: 0,
      shield: 0,
      statuses: { player, opponent },
      readyAt: {},
      lastAction: null,
      end: null,
      hand: {
        number: 3,
        ...WINNING,
        faceUp: 3,
        discards: [],
        enemyDiscards: [],
        intent: 'guard',
        trick: false,
        copies: [],
        tell: false,
        isRead: false,
        onCredit: false,
        played: [],
        banked: null,
        outcome: null,
        ...hand,
      },
      ...changes,
    },
    ...run,
  });
}

export function play(state, ...moves) {
  return moves.reduce((before, move, index) => {
    const after = rules.apply(before, move, seededChance('play', index)).state;
    if (after === before) throw new Error(`Illegal: ${JSON.stringify(move)}`);
    return after;
  }, state);
}

export const sceneOf = (state) => rules.view(state, 'player').scene;

/** Moves at random, but seldom reorders: most of the moves on a map are reorderings. */
const wanderer = {
  sees: 'view',
  choose: (_view, moves, chance) =>
    chance.pick(
      'move',
      moves,
      moves.map(({ type }) => (type === 'shift' ? 0.02 : 1)),
    ),
};

/** Every move of a seeded run with everything unlocked. `changes` may make it last longer. It cashes out after a win. */
export function* steps(seed, { player = wanderer, ...changes } = {}) {
  const setup = { loadout: LOADOUT_IDS[seed % LOADOUT_IDS.length], difficulty: seed % 4 ? 0 : 5, unlocked: LOCKED_IDS };
  let game = newGame(rules, setup, `${seed}`, 1);
  game = { ...game, state: { ...game.state, ...changes } };
  while (rules.toMove(game.state)) {
    const isWon = game.state.scene.kind === 'victory' && !game.state.edit;
    const move = isWon ? CONTINUE : chooseMove(rules, { player }, game.state, chanceFor(game, 'seats'));
    const next = advance(rules, game, move);
    yield { game, move, next, before: game.state, after: next.state, events: next.events.slice(game.events.length) };
    game = next;
  }
}

/** Random play seldom gets far, so every other run starts with a drawn build. */
const build = (seed) => ({
  relics: drawSome(seededChance(seed), 'relic', RELIC_IDS, seed % 30),
  deck: DECK,
  marks: Object.fromEntries(
    drawSome(seededChance(seed), 'card', DECK, seed % 26).map((card, index) => [
      card,
      MARK_IDS[(seed + index) % MARK_IDS.length],
    ]),
  ),
  skills: drawSome(seededChance(seed), 'skill', SKILL_IDS, 4).map((id, slot) => ({
    id,
    upgraded: (seed + slot) % 4 < 2,
  })),
  hp: 300,
  maxHp: 300,
});

const played = [];

/** Test files that share a process share these too. */
export const variedRuns = (count) =>
  Array.from({ length: count }, (_, seed) => {
    played[seed] ??= [...steps(seed, seed % 2 ? build(seed) : {})];
    return played[seed];
  });

export const playsIn = ({ actions, skills, lucky }) => [
  ...Object.values(actions),
  ...skills.flatMap(({ plays }) => plays),
  ...lucky,
];
