import { happens } from '../../../play/chance.ts';
import { foeIn } from '../content/foes.ts';
import { ACTIONS, type Action, type FoeId, type SkillId } from '../content/ids.ts';
import { become } from '../content/kit.ts';
import { MIRROR_COPIES } from '../content/mirror-copies.ts';
import { RESOURCES, RUN } from '../content/numbers.ts';
import { type Card, DECK } from '../poker/cards.ts';
import { type Draft, emit, fightOf } from './draft.ts';
import { drawSome } from './draws.ts';
import { applyEffect, runHooks } from './effects.ts';
import { enemyHpAt } from './enemy-hp.ts';
import { intentChances, isStrong, tellChance } from './reads.ts';
import { marksOn, nowOf, tweak } from './sources.ts';
import type { Fight, Hand } from './types.ts';

/** The skills of a hand that can be copied in the next. The enemy has one intent, and never DODGEs twice running. */
function copiesOf({ played, intent: lastIntent }: Hand): SkillId[] {
  const intentOf = (skill: SkillId): Action | undefined => MIRROR_COPIES[skill].intent;
  const allowed = played.filter((skill) => lastIntent !== 'dodge' || intentOf(skill) !== 'dodge');
  const intent = allowed.map(intentOf).findLast(Boolean);
  return allowed.filter((skill) => (intentOf(skill) ?? intent) === intent);
}

/** The hole comes from the player's deck, and all else from the other 50 cards. The intent follows in `openHand`. */
function drawHand(draft: Draft, fight: Pick<Fight, 'enemy' | 'rank' | 'enemyHp' | 'phase'>, last?: Hand): Hand {
  const { chance, run } = draft;
  const { trickery, mirrors } = foeIn(fight);
  const hole = drawSome(chance, 'hole', run.deck, 2);
  const cards = drawSome(
    chance,
    'card',
    DECK.filter((card) => !hole.includes(card)),
    7,
  );
  const onCredit = fight.enemyHp === 0;
  // A run opens with plain poker, so that a newcomer has one thing to learn at a time.
  const isPlain = fight.rank === 'fight' && run.path.length === 1;
  const tricky = isPlain ? 0 : trickery + (fight.rank === 'elite' ? RUN.eliteTrickery : 0);
  const hand: Hand = {
    number: (last?.number ?? 0) + 1,
    hole,
    enemyHole: cards.slice(0, 2),
    board: cards.slice(2),
    faceUp: 3,
    discards: [],
    enemyDiscards: [],
    intent: 'guard',
    trick: !onCredit && happens(chance, 'trick', tricky / 100),
    tell: false,
    isRead: false,
    copies: mirrors && last && !onCredit ? copiesOf(last) : [],
    onCredit,
    played: [],
    banked: null,
    outcome: null,
  };
  run.stats.hands++;
  emit(draft, { type: 'dealt', hand: hand.number, hole, flop: hand.board.slice(0, 3) });
  return hand;
}

export function runDealtMarks(draft: Draft, cards: readonly Card[]): void {
  const now = nowOf(draft.run);
  for (const { cause, hooks, card } of marksOn(now, cards))
    for (const effect of hooks.onDealt?.(now, card) ?? []) applyEffect(draft, cause, effect);
}

function chooseIntent({ chance, run }: Draft, mayDodge: boolean): Action {
  const fight = fightOf(run);
  const { hand, statuses } = fight;
  const foe = foeIn(fight);
  const rolled = chance.pick('intent', ACTIONS, intentChances(foe, isStrong(fight), mayDodge));
  const ruled = hand.onCredit ? null : (hand.trick ? foe.trick : foe)?.intent?.(fight);
  const own = ruled ?? rolled;
  const copied = hand.copies.map((skill) => MIRROR_COPIES[skill].intent).findLast(Boolean);
  const isBarred = own === 'strike' ? statuses.opponent.stun : ruled === 'dodge' && !mayDodge;
  return copied ?? (isBarred ? 'guard' : own);
}

/** Lets content bend the deal. The enemy then bets on the cards as they lie, and always carries that intent out. */
function openHand(draft: Draft, lastIntent?: Action): void {
  const now = nowOf(draft.run);
  const fight = fightOf(draft.run);
  const { hand } = fight;
  runHooks(draft, now.sources, (hooks) => hooks.onDeal?.(now));
  runDealtMarks(draft, hand.hole);
  // A run's very first hand always has a showdown to offer.
  hand.intent = chooseIntent(draft, lastIntent !== 'dodge' && !hand.onCredit && draft.run.stats.hands !== 1);
  hand.betStrong = isStrong(fight);
  hand.tell = happens(
    draft.chance,
    'tell',
    tellChance(foeIn(fight), hand.betStrong, tweak(now.sources, 'trueTells') > 0),
  );
  emit(draft, { type: 'intent', action: hand.intent, trick: hand.trick, tell: hand.tell });
}

export function startFight(draft: Draft, enemy: FoeId, rank: Fight['rank'], hp?: number): void {
  const { run } = draft;
  emit(draft, { type: 'entered', kind: rank, enemy });
  const enemyHp = hp ?? enemyHpAt(run, run.path.length - 1, enemy, rank);
  run.scene = {
    kind: 'fight',
    enemy,
    rank,
    enemyHp,
    enemyMaxHp: enemyHp,
    phase: 1,
    wonWith: [],
    focus: RESOURCES.focus.start,
    grit: RESOURCES.grit.start,
    tempo: RESOURCES.tempo.start,
    shield: 0,
    statuses: { player: {}, opponent: {} },
    readyAt: {},
    lastAction: null,
    hand: drawHand(draft, { enemy, rank, enemyHp, phase: 1 }),
    end: null,
  };
  run.stats.fights++;
  for (const omen of run.omens) applyEffect(draft, omen, become(omen));
  run.omens = [];
  const now = nowOf(run);
  runHooks(draft, now.sources, (hooks) => hooks.onFightStart?.(now));
  openHand(draft);
}

export function dealNextHand(draft: Draft): void {
  const fight = fightOf(draft.run);
  const last = fight.hand;
  fight.hand = drawHand(draft, fight, last);
  openHand(draft, last.intent);
}
