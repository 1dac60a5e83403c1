import { SLOTS, shiftLoad } from '../../rules/drum.ts';
import { RULE_SETS } from '../../rules/rule-sets.ts';
import type { CardId, ChamberMove, ChamberView } from '../../rules/types.ts';
import { liveChance } from '../../solver/position.ts';
import type { Decision } from '../../solver/review.ts';
import { CARD_FACES } from '../card-faces.ts';
import { percent } from './figures.ts';

function chamberAt(live: number): string {
  if (live === 0) return 'certainly blank';
  return live === 1 ? 'certainly live' : `${percent(live)} live`;
}

const liveNow = ({ possibleLoads, slot }: ChamberView): number => liveChance(possibleLoads, slot);

function wager(view: ChamberView): string {
  const { guard, health } = view.sides.opponent;
  const heart = health === 1 ? 'the dealer’s last heart' : 'a heart';
  if (!guard) return `let this shot take ${heart}, live or blank`;
  if (RULE_SETS[view.rules].guardAbsorbsWager || liveNow(view) === 1)
    return 'let you break the dealer’s guard for certain';
  return `let a blank past the dealer’s guard, with this chamber ${chamberAt(liveNow(view))}`;
}

/** What a card does in this position, to follow "would have". Null where it does nothing. */
const DEEDS: Readonly<Record<CardId, (view: ChamberView) => string | null>> = {
  'read-tell': (view) =>
    liveNow(view) % 1 === 0 ? null : `shown you this chamber before you aimed, when it was ${chamberAt(liveNow(view))}`,
  'steel-nerve': ({ sides, rules }) =>
    sides.player.guard
      ? null
      : `guarded you against the next live round${RULE_SETS[rules].guardAbsorbsWager ? ' or wager' : ''}`,
  'wild-spin'(view) {
    const after = RULE_SETS[view.rules].liveRounds / SLOTS;
    return after === liveNow(view)
      ? 'scrambled the drum, and so changed when the live rounds fall due'
      : `scrambled the drum, taking this chamber from ${chamberAt(liveNow(view))} to ${chamberAt(after)}`;
  },
  'stack-odds'(view) {
    const after = liveChance(view.possibleLoads.map(shiftLoad), view.slot);
    if (after === liveNow(view)) return `kept this chamber ${chamberAt(after)} and moved the load on by a slot`;
    return after % 1 === 0
      ? `made this chamber ${chamberAt(after)}`
      : `taken this chamber from ${chamberAt(liveNow(view))} to ${chamberAt(after)}`;
  },
  'blood-wager': wager,
  'cold-read': ({ sides }) =>
    sides.opponent.guard
      ? sides.player.guard
        ? 'stripped the dealer’s guard'
        : 'taken the dealer’s guard for you'
      : null,
};

function cardReason({ view, made, best }: Decision, card: CardId): string {
  const { name } = CARD_FACES[card];
  const deed = DEEDS[card](view);
  if (made === best)
    return deed ? `${name} ${pastOf(deed)}.` : `${name} changed nothing, and no other card did better.`;
  return deed
    ? `${name} would have ${deed}.`
    : `${name} would have left the table as it was, which suited you better than ${nameOf(made.move)}.`;
}

/** The two deeds whose past tense differs from their participle. */
const pastOf = (deed: string): string => deed.replace(/^shown/, 'showed').replace(/^taken/, 'took');

function aimReason({ view }: Decision, target: string): string {
  const live = liveNow(view);
  const chamber = `This chamber was ${chamberAt(live)}`;
  const keepsTurn = RULE_SETS[view.rules].blankAtSelfKeepsTurn;
  if (target === 'player') {
    if (!keepsTurn || live === 1) return `${chamber}, and aiming at the dealer had nothing more to gain.`;
    const cover = view.sides.player.guard && live > 0 ? ', while your guard stops a live round' : '';
    return `${chamber}, and a blank at yourself keeps the turn${cover}.`;
  }
  if (view.played === 'blood-wager') return 'With Blood Wager armed, even a blank counts against whoever faces it.';
  if (live === 0)
    return keepsTurn
      ? `${chamber}, but the next turn was no better yours than the dealer’s.`
      : `${chamber}, so either aim was safe.`;
  return keepsTurn && live < 1
    ? `${chamber}, too great a risk to take for another turn.`
    : `${chamber}, and facing it yourself gains nothing.`;
}

export function nameOf(move: ChamberMove): string {
  if (move.type === 'play') return CARD_FACES[move.card].name;
  return move.target === 'player' ? 'Shoot Yourself' : 'Shoot Dealer';
}

/** One plain sentence on why the best move was best, from what the player knew. */
export function reasonFor(decision: Decision): string {
  const { move } = decision.best;
  return move.type === 'play' ? cardReason(decision, move.card) : aimReason(decision, move.target);
}
