import { expect, test } from 'vitest';
import { chamberRules } from '../../../../src/tables/chamber-deck/rules/rules.ts';
import { DEALER_IDS, HABIT_IDS } from '../../../../src/tables/chamber-deck/rules/types.ts';
import {
  DEALERS,
  dealerStatus,
  drumText,
  hintFor,
  logOf,
  named,
} from '../../../../src/tables/chamber-deck/view/words.ts';
import { position } from './position.ts';

const [YOU, DEALER] = ['player', 'opponent'];
const played = (side, card, findings) => ({ type: 'played', side, card, ...findings });
const aimed = (side, target) => ({ type: 'aimed', side, target });
const fired = (target, live, effect, more) => ({ type: 'fired', side: YOU, target, live, effect, ...more });

function viewState(events, { tags = ['pickingCard'], ...changes } = {}) {
  return { tags, events, setup: { opponent: 'house' }, view: chamberRules.view(position(changes), YOU) };
}

test.each([
  [played(YOU, 'read-tell', { foundLive: true }), 'Read Tell: you see that the next chamber is LIVE.'],
  [played(YOU, 'read-tell', { foundLive: false }), 'Read Tell: you see that the next chamber is blank.'],
  [played(DEALER, 'read-tell'), 'Read Tell: the dealer has seen the next chamber.'],
  [played(YOU, 'steel-nerve'), 'Steel Nerve: you are now guarded.'],
  [played(DEALER, 'steel-nerve'), 'Steel Nerve: the dealer is now guarded.'],
  [played(YOU, 'wild-spin'), 'Wild Spin: you send the drum whirling.'],
  [played(DEALER, 'wild-spin'), 'Wild Spin: the dealer sends the drum whirling.'],
  [played(YOU, 'stack-odds'), 'Stack Odds: the live round shifted one slot on.'],
  [played(DEALER, 'stack-odds'), 'Stack Odds: the live round shifted one slot on.'],
  [played(YOU, 'blood-wager'), 'Blood Wager: your shot will hurt even if blank.'],
  [played(DEALER, 'blood-wager'), 'Blood Wager: even the dealer’s blank will hurt.'],
  [played(YOU, 'cold-read', { stole: true }), 'Cold Read: the dealer’s guard is now yours.'],
  [played(YOU, 'cold-read', { stole: false }), 'Cold Read: the dealer gave nothing.'],
  [played(DEALER, 'cold-read', { stole: true }), 'Cold Read: the dealer takes your guard.'],
  [played(DEALER, 'cold-read', { stole: false }), 'Cold Read: you gave the dealer nothing.'],
  [aimed(YOU, YOU), 'You face the chamber yourself.'],
  [aimed(YOU, DEALER), 'You turn the chamber on the dealer.'],
  [aimed(DEALER, YOU), 'The chamber turns to face you.'],
  [aimed(DEALER, DEALER), 'The dealer faces the chamber.'],
  [fired(YOU, false, 'none'), 'Click. Blank chamber. Nobody gets hit.'],
  [fired(YOU, true, 'hit'), 'Bang. Live round. You lose a heart.'],
  [fired(DEALER, true, 'blocked'), 'Bang. Live round. The dealer’s guard takes it.'],
  [fired(DEALER, false, 'hit'), 'A wagered blank. The dealer loses a heart.'],
  [fired(YOU, false, 'blocked'), 'A wagered blank. Your guard takes it.'],
  [fired(YOU, false, 'none', { keepsTurn: true }), 'You keep the turn.'],
  [fired(DEALER, false, 'none', { side: DEALER, keepsTurn: true }), 'The dealer keeps the turn.'],
  [{ type: 'pocketed', side: DEALER, card: 'cold-read' }, 'The dealer pockets Cold Read.'],
  [{ type: 'disclosed', slot: 2, live: true }, 'The tell is out: chamber 2 is LIVE.'],
  [{ type: 'reloaded', round: 2 }, 'Round 2. The drum is loaded afresh.'],
  [{ type: 'ended', winner: YOU }, 'The dealer’s last heart is gone. You win.'],
  [{ type: 'ended', winner: DEALER }, 'Your last heart is gone. The dealer wins.'],
  [{ type: 'dealt', side: YOU, hand: [] }, 'Pick a card, then decide where the shot goes.'],
])('log line %#', (event, line) => {
  expect(logOf(viewState([event])).at(-1)).toBe(line);
  for (const opponent of Object.keys(DEALERS)) {
    const { length } = named({ setup: { opponent } }, line);
    expect(length, 'what one line holds on the smallest phone').toBeLessThanOrEqual(50);
  }
});

test.each([
  ['house', 'Shoot Dealer. The dealer’s guard takes it.'],
  ['proprietor', 'Shoot House. The House’s guard takes it.'],
  ['magistrate', 'Shoot Magistrate. The court’s guard takes it.'],
])('the %s goes by its own name', (opponent, words) => {
  expect(named({ setup: { opponent } }, 'Shoot Dealer. The dealer’s guard takes it.')).toBe(words);
});

test('High Stakes speaks of two rounds', () => {
  const { view, ...rest } = viewState([played(YOU, 'stack-odds')], { rules: 'high-stakes' });
  expect(logOf({ view, ...rest }).at(-1)).toContain('both live rounds');
  expect(drumText(view)).toContain('two live rounds');
});

test('a shot stays the last line until it has been read', () => {
  const events = [fired(YOU, true, 'hit'), { type: 'ended', winner: DEALER }];
  expect(logOf(viewState(events, { tags: ['resolving', 'fired'] })).at(-1)).toBe('Bang. Live round. You lose a heart.');
});

test('the dealer shows its intent', () => {
  const thinking = { tags: ['opponentsTurn'], turn: DEALER };
  expect(dealerStatus(viewState([], thinking))).toBe('Thinking…');
  expect(dealerStatus(viewState([], { ...thinking, played: 'read-tell' }))).toBe('Plays Read Tell');
  expect(dealerStatus(viewState([aimed(DEALER, DEALER)], { tags: ['resolving'] }))).toBe('Dealer risked a self-shot.');
});

test('the drum is described by what is known, and no more', () => {
  expect(drumText(viewState([], { slot: 5, possibleLoads: [[5], [6]] }).view)).toBe(
    'The drum holds one live round and points at slot 5. Slots: 1 blank, 2 blank, 3 blank, 4 blank, 5 unknown, 6 unknown.',
  );
});

test('the ends of matches lead from the house dealer to every other, and the picker says who has a habit', () => {
  const from = (id) => (id ? [id, ...from(DEALERS[id].next)] : []);
  expect(from('house')).toEqual(DEALER_IDS);
  expect(DEALER_IDS.filter((id) => DEALERS[id].summary.includes('habit'))).toEqual(HABIT_IDS);
});

test.each([
  ['standard', 'The turn passes, whoever you shoot.'],
  ['three-live', 'A blank at yourself keeps the turn.'],
])('under %s rules, a newcomer is told what a shot at themselves is for', (rules, hint) => {
  expect(hintFor(viewState([fired(DEALER, false, 'none')], { tags: ['pickingTarget'], rules }), {})).toBe(hint);
});
