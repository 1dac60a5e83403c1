import { happens } from '../../../play/chance.ts';
import { FOES } from '../content/foes.ts';
import { ACTIONS, type FoeId } from '../content/ids.ts';
import { become, percentOf } from '../content/kit.ts';
import { MIRROR_COPIES } from '../content/mirror-copies.ts';
import { RESOURCES, RUN } from '../content/numbers.ts';
import { DECK } from '../poker/cards.ts';
import { type Draft, emit, fightOf } from './draft.ts';
import { drawSome } from './draws.ts';
import { applyEffect, runHooks } from './effects.ts';
import { actOf } from './map.ts';
import { nowOf, sourcesOf, tweak } from './sources.ts';
import type { Fight, Hand, Run } from './types.ts';

function enemyHpOf(run: Run, enemy: FoeId, rank: Fight['rank']): number {
  const byAct = RUN.enemyHp + RUN.enemyHpPerAct * (actOf(run) - 1);
  const growth = { fight: byAct, elite: byAct + RUN.eliteHp, boss: 0 }[rank];
  return percentOf(FOES[enemy].hp + growth, 100 + tweak(sourcesOf(run), 'enemyHp'));
}

/** The intent and the trick are rolled blind to the cards. */
function drawHand(
  draft: Draft,
  { enemy, rank, enemyHp }: Pick<Fight, 'enemy' | 'rank' | 'enemyHp'>,
  last?: Hand,
): Hand {
  const { chance, run } = draft;
  const { aggression, cowardice, trickery, mirrors } = FOES[enemy];
  const cards = drawSome(chance, 'card', DECK, 9);
  const bonus = enemyHp === 0;
  const hand: Hand = {
    number: (last?.number ?? 0) + 1,
    hole: cards.slice(0, 2),
    enemyHole: cards.slice(2, 4),
    board: cards.slice(4),
    faceUp: 3,
    discards: [],
    enemyDiscards: [],
    intent: bonus ? 'guard' : chance.pick('intent', ACTIONS, [aggression, 100 - aggression - cowardice, cowardice]),
    trick: !bonus && happens(chance, 'trick', (trickery + (rank === 'elite' ? RUN.eliteTrickery : 0)) / 100),
    copies: mirrors && last && !bonus ? last.played : [],
    bonus,
    played: [],
    banked: null,
    outcome: null,
  };
  run.stats.hands++;
  emit(draft, { type: 'dealt', hand: hand.number, hole: hand.hole, flop: hand.board.slice(0, 3) });
  return hand;
}

/** Lets content bend the deal, then shows the intent, which from here on is always carried out. */
function openHand(draft: Draft): void {
  const now = nowOf(draft.run);
  runHooks(draft, now, (hooks) => hooks.onDeal?.(now));
  const { hand, enemy, statuses } = fightOf(draft.run);
  if (hand.trick) hand.intent = FOES[enemy].trick?.intent?.(hand) ?? hand.intent;
  if (hand.intent === 'strike' && statuses.opponent.stun) hand.intent = 'guard';
  for (const skill of hand.copies) hand.intent = MIRROR_COPIES[skill].intent ?? hand.intent;
  emit(draft, { type: 'intent', action: hand.intent, trick: hand.trick });
}

export function startFight(draft: Draft, enemy: FoeId, rank: Fight['rank']): void {
  const { run } = draft;
  emit(draft, { type: 'entered', kind: rank, enemy });
  const enemyHp = enemyHpOf(run, enemy, rank);
  run.scene = {
    kind: 'fight',
    enemy,
    rank,
    enemyHp,
    enemyMaxHp: enemyHp,
    focus: RESOURCES.focus.start,
    grit: RESOURCES.grit.start,
    tempo: RESOURCES.tempo.start,
    shield: 0,
    statuses: { player: {}, opponent: {} },
    readyAt: {},
    lastAction: null,
    hand: drawHand(draft, { enemy, rank, enemyHp }),
    end: null,
  };
  run.stats.fights++;
  for (const omen of run.omens) applyEffect(draft, omen, become(omen));
  run.omens = [];
  const now = nowOf(run);
  runHooks(draft, now, (hooks) => hooks.onFightStart?.(now));
  openHand(draft);
}

export function dealNextHand(draft: Draft): void {
  const fight = fightOf(draft.run);
  fight.hand = drawHand(draft, fight, fight.hand);
  openHand(draft);
}
