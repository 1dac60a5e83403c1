import type { Side } from '../../../play/rules.ts';
import { foeIn } from '../content/foes.ts';
import { type Action, STATUS_IDS } from '../content/ids.ts';
import { MIRROR_COPIES } from '../content/mirror-copies.ts';
import { FIGHT } from '../content/numbers.ts';
import type { Card } from '../poker/cards.ts';
import { bestFive, categoryOf, handName } from '../poker/hands.ts';
import { edgeOf, planClash, rakeOf } from './clash.ts';
import { oddsOf } from './odds.ts';
import { luckyPlays, refuse, skillPlays } from './plays.ts';
import { previewAction, previewSkill } from './preview.ts';
import { isStrong } from './reads.ts';
import { type Now, nowOf, seizedRelics, tweak } from './sources.ts';
import type { Hand, Run } from './types.ts';
import type { FightView, PlayView, ShowdownView, ShownHand, StatusView } from './view-types.ts';

function showdownOf({ outcome, hole, enemyHole, board }: Readonly<Hand>): ShowdownView | null {
  if (!outcome?.showdown) return null;
  // The board comes first, so that a hole card lights only when it matters.
  const shown = (held: readonly Card[]): ShownHand => ({
    name: handName([...board, ...held]),
    five: bestFive([...board, ...held]),
  });
  return { ...outcome.showdown, enemyHole, hands: { player: shown(hole), opponent: shown(enemyHole) } };
}

function trickOf({ fight, hand }: Now): string | null {
  if (hand.trick) return foeIn(fight).trick?.text ?? null;
  return hand.copies.map((skill) => MIRROR_COPIES[skill].text).join(' ') || null;
}

export function fightView(run: Run): FightView {
  const now = nowOf(run);
  const { fight, hand } = now;
  const { kind, enemy, rank, enemyHp, enemyMaxHp, phase, focus, grit, tempo, shield, end } = fight;
  const { onCredit, intent, hole, discards, banked, outcome } = hand;
  const board = hand.board.slice(0, hand.faceUp);
  const known = [...hole, ...board];
  const { edge, modifiers } = outcome ? { edge: outcome.edge, modifiers: [] } : edgeOf(now);
  const statusesOf = (side: Side): StatusView[] =>
    STATUS_IDS.filter((id) => fight.statuses[side][id]).map((id) => ({ id, hands: fight.statuses[side][id] ?? 0 }));
  const actionView = (action: Action): PlayView => {
    const refusal = refuse(now, action);
    return { move: { type: 'act', action }, refusal, preview: refusal ? null : previewAction(now, action) };
  };
  return {
    kind,
    enemy,
    rank,
    enemyHp,
    enemyMaxHp,
    phase,
    focus,
    grit,
    tempo,
    shield,
    end,
    statuses: { player: statusesOf('player'), opponent: statusesOf('opponent') },
    hand: hand.number,
    handsLeft: FIGHT.maxHands + 1 - hand.number,
    rake: rank === 'boss' ? null : rakeOf(now),
    onCredit,
    intent,
    tell: hand.tell ? foeIn(fight).tell : null,
    known: hand.isRead ? (isStrong(fight) ? 'strong' : 'weak') : null,
    seized: seizedRelics(run),
    marksAreOff: tweak(now.sources, 'marksOff') > 0,
    trick: trickOf(now),
    hole,
    board,
    discards,
    handName: handName(known),
    category: categoryOf(known),
    odds: now.odds(),
    // Counted when read, as only a screen does.
    get liveOdds(): number {
      return oddsOf(fight, 'player');
    },
    edge,
    modifiers,
    pot: outcome?.pot ?? planClash(now, 'dodge').pot,
    banked,
    actions: { strike: actionView('strike'), guard: actionView('guard'), dodge: actionView('dodge') },
    skills: run.skills.map((owned) => {
      const { refusal, uses } = skillPlays(now, owned);
      const plays = uses.map((use) => ({ ...use, preview: use.refusal ? null : previewSkill(now, use.move) }));
      const wait = Math.max(0, (fight.readyAt[owned.id] ?? 0) - hand.number);
      return { id: owned.id, upgraded: owned.upgraded, wait, refusal, plays };
    }),
    lucky: luckyPlays(now).map((move) => ({ move, refusal: null, preview: null })),
    committed: outcome?.action ?? null,
    showdown: showdownOf(hand),
    tally: outcome?.tally ?? [],
  };
}
