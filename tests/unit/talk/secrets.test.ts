import { describe, expect, it } from 'vitest';
import { advance, newGame } from '../../../src/play/game.ts';
import { moveFor } from '../../../src/tables/bluff-and-blade/rules/actions.ts';
import { bluffAndBlade } from '../../../src/tables/bluff-and-blade/table.ts';
import { talk as bluffTalk } from '../../../src/tables/bluff-and-blade/view/talk/talk.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { talk as chamberTalk } from '../../../src/tables/chamber-deck/view/talk/talk.ts';
import { FOE_IDS } from '../../../src/tables/poker-rogue/content/ids.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { talk as rogueTalk } from '../../../src/tables/poker-rogue/view/talk/talk.ts';
import { sitAt } from '../play/sit-at.ts';
import { position as duel } from '../tables/bluff-and-blade/position.ts';
import { position as drum } from '../tables/chamber-deck/position.ts';
import { act, LOSING, split, WINNING } from '../tables/poker-rogue/position.ts';
import { heardIn } from './support.ts';

/** Each view state while two people make these moves, and the chances to speak and what is said in each. */
async function witnessed(table, talk, options, moves, isShown = () => false) {
  const { open, clock, viewStates } = await sitAt(table, { opponent: 'human', ...options });
  for (const [index, move] of moves.entries()) {
    while (clock.hurry());
    open.send(move);
    expect(open.game().moves).toHaveLength(index + 1);
  }
  while (clock.hurry());
  const end = viewStates.findIndex(isShown);
  const before = viewStates.slice(0, end < 0 ? undefined : end);
  return { heard: await heardIn(talk, before), prompts: before.map(talk.promptsOf) };
}

const wordsIn = ({ heard }) => heard.filter(Boolean).map(({ words }) => words);
const occasionsIn = ({ prompts }) => prompts.at(-1).at(-1).occasions;

describe('two games that differ only in a secret have the same talk, at the same moments', () => {
  it('where the live round is, what the dealer saw of it, and what it holds', async () => {
    const moves = [
      { type: 'play', card: 'read-tell' },
      { type: 'shoot', target: 'player' },
    ];
    const hasFired = ({ events }) => events.some(({ type }) => type === 'fired');
    const heard = (state, seed, until) =>
      witnessed(
        chamberDeck,
        chamberTalk,
        { seed, events: [], state: drum({ turn: 'opponent', ...state }) },
        moves,
        until,
      );
    const live = { load: [1], opponent: { hand: ['read-tell', 'wild-spin', 'cold-read'] } };
    const blank = await heard({}, 'one', hasFired);
    expect(wordsIn(blank)).not.toEqual([]);
    expect(await heard(live, 'other', hasFired)).toEqual(blank);
    expect(occasionsIn(await heard(live, 'one'))).toEqual(['iHit']);
    expect(occasionsIn(await heard({}, 'one'))).toEqual(['iMissed']);
  });

  const fencing = (state, actions) =>
    witnessed(bluffAndBlade, bluffTalk, { state: duel(state) }, actions.split(' ').map(moveFor));
  const attacked = (will = 5) => ({ attacker: 'opponent', opponent: { will, wills: [3, 4, 5] } });

  it.each([
    ['a blocked Bluff Attack', [attacked(), 'attack defend skip'], [attacked(), 'bluff-attack defend skip']],
    ['a Bluff Attack that hits', [attacked(), 'attack weak-defend'], [attacked(), 'bluff-attack weak-defend']],
    ['a Bluff Defend', [{}, 'attack defend skip'], [{}, 'attack bluff-defend skip']],
    ['the duellist’s Will', [attacked(3), 'attack defend skip'], [attacked(5), 'attack defend skip']],
  ])('%s', async (_, one, other) => {
    const heard = await fencing(...one);
    expect(wordsIn(heard)).not.toEqual([]);
    expect(await fencing(...other)).toEqual(heard);
  });

  it('and a bluff is an occasion only once it is called, even the player’s own', async () => {
    expect((await fencing({}, 'bluff-attack defend skip')).prompts).toEqual(
      (await fencing({}, 'attack defend skip')).prompts,
    );
    expect(occasionsIn(await fencing(attacked(), 'bluff-attack insight'))).toEqual(['caught']);
    expect(occasionsIn(await fencing(attacked(), 'attack insight'))).toEqual(['honest']);
  });

  const { rules, defaultSetup } = pokerRogue;
  const { state: run } = advance(rules, newGame(rules, defaultSetup, 'talk', 1), { type: 'travel', lane: 0 });

  function poker(enemy, hand, action, until) {
    const events = [
      { type: 'entered', kind: 'fight', enemy },
      { type: 'dealt', hand: 1, hole: hand.hole, flop: hand.board.slice(0, 3) },
      { type: 'intent', action: 'strike', trick: false, tell: false },
    ];
    const dealt = { ...run.scene.hand, ...hand, intent: 'strike', trick: false };
    const state = { ...run, scene: { ...run.scene, enemy, enemyHp: 5000, enemyMaxHp: 5000, hand: dealt } };
    return witnessed(pokerRogue, rogueTalk, { state, events }, [act(action)], until);
  }
  const isShowdown = ({ events }) => events.some(({ type }) => type === 'showdown');
  const kings = { ...WINNING, enemyHole: split('KdKh') };

  it('any foe’s cards, until the showdown', async () => {
    for (const foe of FOE_IDS) {
      const heard = await poker(foe, WINNING, 'strike', isShowdown);
      expect(wordsIn(heard)).not.toEqual([]);
      expect(await poker(foe, kings, 'strike', isShowdown)).toEqual(heard);
    }
  });

  it('any card, after a DODGE', async () => {
    const other = { ...kings, board: split('Ks9h4d8d8c') };
    expect(await poker('witch', other, 'dodge')).toEqual(await poker('witch', WINNING, 'dodge'));
  });

  it.each([
    ['a called bluff', WINNING, ['bluffCalled', 'youWon']],
    ['a plain loss', LOSING, ['iWon']],
    ['a river that saves the player', { ...kings, board: split('Ks9h4d3cAc') }, ['riverYours', 'youWon']],
    ['a river that saves the foe', { ...WINNING, enemyHole: split('JdJh') }, ['riverMine', 'iWon']],
  ])('but once the cards are shown, %s is remarked on', async (_, hand, occasions) => {
    expect(occasionsIn(await poker('witch', hand, 'strike')).filter((each) => each !== 'hugeHit')).toEqual(occasions);
  });
});
