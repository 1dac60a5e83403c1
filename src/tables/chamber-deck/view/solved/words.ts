import { SLOTS, shiftLoad } from '../../rules/drum.ts';
import { RULE_SETS } from '../../rules/rule-sets.ts';
import { hasPockets, isWagering } from '../../rules/turn.ts';
import type { CardId, ChamberMove, ChamberView } from '../../rules/types.ts';
import { liveChance } from '../../solver/position.ts';
import type { Decision } from '../../solver/review.ts';
import { CARD_FACES } from '../card-faces.ts';

type Reasoned = Pick<Decision, 'view' | 'made' | 'best'>;

/** Said wherever the solver's values are shown. */
export function caveatFor(view: Pick<ChamberView, 'sides'>): string {
  return hasPockets(view)
    ? 'With a pocket, win chances are estimates.'
    : 'Win chances assume a fair, perfect opponent.';
}

/** Never rounds to a certainty that is not one. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return '<1%';
  return whole === 100 && chance < 1 - 1e-9 ? '>99%' : `${whole}%`;
}

/** A difference in win chance. */
export function points(cost: number): string {
  return cost < 0.0005 ? 'under 0.1 points' : `${(cost * 100).toFixed(1)} points`;
}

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
const EFFECTS: Readonly<Record<CardId, (view: ChamberView) => string | null>> = {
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

function cardReason({ view, made, best }: Reasoned, card: CardId): string {
  const { name } = CARD_FACES[card];
  const effect = EFFECTS[card](view);
  if (made === best)
    return effect ? `${name} ${pastOf(effect)}.` : `${name} changed nothing, and no other card did better.`;
  return effect
    ? `${name} would have ${effect}.`
    : `${name} would have left the table as it was, which suited you better than ${nameOf(made.move, view)}.`;
}

/** The two effects whose past tense differs from their participle. */
const pastOf = (effect: string): string => effect.replace(/^shown/, 'showed').replace(/^taken/, 'took');

function aimReason({ view }: Reasoned, target: string): string {
  const live = liveNow(view);
  const chamber = `This chamber was ${chamberAt(live)}`;
  const keepsTurn = RULE_SETS[view.rules].blankAtSelfKeepsTurn;
  if (target === 'player') {
    if (!keepsTurn || live === 1) return `${chamber}, and aiming at the dealer had nothing more to gain.`;
    const cover = view.sides.player.guard && live > 0 ? ', while your guard stops a live round' : '';
    return `${chamber}, and a blank at yourself keeps the turn${cover}.`;
  }
  if (isWagering(view)) return 'With Blood Wager armed, even a blank counts against whoever faces it.';
  if (live === 0)
    return keepsTurn
      ? `${chamber}, but the next turn was no better yours than the dealer’s.`
      : `${chamber}, so either aim was safe.`;
  return keepsTurn && live < 1
    ? `${chamber}, too great a risk to take for another turn.`
    : `${chamber}, and facing it yourself gains nothing.`;
}

/** Only asked where the pocket can be played, so it holds a card. */
const pocketed = ({ sides }: ChamberView): CardId => sides.player.pocket as CardId;

export function nameOf(move: ChamberMove, view: ChamberView): string {
  if (move.type === 'play') return CARD_FACES[move.card].name;
  if (move.type === 'pocket') return `Pocket ${CARD_FACES[move.card].name}`;
  if (move.type === 'playPocket') return `${CARD_FACES[pocketed(view)].name} from the Pocket`;
  return move.target === 'player' ? 'Shoot Yourself' : 'Shoot Dealer';
}

/** One plain sentence on why the best move was best, from what the player knew. */
export function reasonFor(decision: Reasoned): string {
  const { move } = decision.best;
  if (move.type === 'shoot') return aimReason(decision, move.target);
  if (move.type === 'play') return cardReason(decision, move.card);
  if (move.type === 'pocket')
    return `Pocketing is free, and ${CARD_FACES[move.card].name} was the spare card most worth keeping.`;
  const effect = EFFECTS[pocketed(decision.view)](decision.view) ?? 'made room in the pocket for a better card';
  const does = decision.made === decision.best ? pastOf(effect) : `would have ${effect}`;
  return `${CARD_FACES[pocketed(decision.view)].name} ${does}, with this turn’s card still to play.`;
}
