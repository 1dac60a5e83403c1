import type { Direction, Gesture, Reach } from '../../../../cast/direction.ts';
import type { Side } from '../../../../play/rules.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import type { Figure } from '../../../../stage/figure.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import type { Staging } from '../../../../ui/staging.ts';
import { CARDS } from '../../rules/cards.ts';
import { clashOf } from '../../rules/clash.ts';
import type { Bluff, BluffEvent } from '../../rules/types.ts';
import { CARD_PLACES } from '../card-places.ts';
import { laidCardOf } from '../laid-cards.ts';
import { sideUnderInsight } from '../words.ts';
import type { Fencer } from './fencer.ts';
import { knucklesOf } from './orient.ts';

// The duellist goes by what both sides know. It gives away no card of its own, and knows none of the player's.

type Attitude = Pick<Direction, 'stance' | 'mood'> & { readonly watches?: 'own sword' | 'their sword' | 'their card' };

function attitudeFor(viewState: ViewState<Bluff>): Attitude {
  const { tags, view } = viewState;
  const { result, attacker, sides } = view;
  if (result === 'player' || sides.opponent.health === 0) return { stance: 'beaten' };
  if (result) return { stance: result === 'opponent' ? 'triumphant' : 'watching' };
  const isExposed = tags.includes('exposed');
  const underInsight = sideUnderInsight(viewState);
  if (underInsight === 'opponent' && isExposed) return { stance: 'braced', mood: 'shocked', watches: 'own sword' };
  if (underInsight === 'player' && isExposed) return { stance: 'triumphant', mood: 'pleased' };
  if (underInsight && tags.includes('peering'))
    return underInsight === 'player'
      ? { stance: 'thinking', watches: 'their sword' }
      : { stance: 'braced', mood: 'calm' };
  if (underInsight) return { stance: 'watching', mood: underInsight === 'player' ? 'worried' : 'pleased' };
  if (tags.includes('clashing')) {
    const hurt = clashOf(view)?.hurt;
    if (hurt) return hurt === 'player' ? { stance: 'triumphant' } : { stance: 'braced', mood: 'shocked' };
    return attacker === 'opponent'
      ? { stance: 'braced', mood: 'angry', watches: 'own sword' }
      : { stance: 'acting', mood: 'pleased' };
  }
  if (tags.includes('swinging')) {
    const isWooden = (side: Side): boolean => !!laidCardOf(view, side)?.isExposed;
    if (isWooden('opponent')) return { stance: 'acting', mood: 'worried', watches: 'own sword' };
    if (isWooden('player')) return { stance: 'acting', mood: 'pleased' };
    return attacker === 'opponent' ? { stance: 'acting', mood: 'angry' } : { stance: 'braced', watches: 'their sword' };
  }
  if (tags.includes('opponentsTurn'))
    return { stance: viewState.mask ? 'poring' : 'thinking', watches: sides.player.card ? 'their card' : undefined };
  if (sides.opponent.card) return { stance: attacker === 'opponent' ? 'acting' : 'braced' };
  return { stance: 'watching', mood: sides.opponent.health === 1 ? 'worried' : undefined };
}

/** A gesture, and how long after the event it comes. */
function reactionTo(event: BluffEvent): readonly [Gesture, number] | undefined {
  if (event.type === 'skipped' && event.side === 'opponent') return [event.step === 'challenge' ? 'nod' : 'shrug', 0];
  if (event.type === 'revealed' && CARDS[event.card].bluff)
    return event.side === 'opponent' ? ['flinch', 0] : ['gloat', 200];
  if (event.type === 'clashed' && event.hurt) return event.hurt === 'opponent' ? ['flinch', 0] : ['gloat', 400];
  return event.type === 'ended' && event.result === 'opponent' ? ['gloat', 700] : undefined;
}

/** Has the figure act its part, with its hands on what `own` holds. */
export function directDuellist(figure: Figure, own: Fencer, rival: Fencer): Staging<Bluff> {
  const gripOn = (hand: 'sword' | 'offHand'): Reach => ({
    at: () => own[hand]().at.asArray(),
    grip: 'fist',
    axes() {
      const { along } = own[hand]();
      return { thumb: along.asArray(), fingers: knucklesOf(along, 'opponent').asArray() };
    },
    ms: 90,
  });
  const [onSword, onOther] = [gripOn('sword'), gripOn('offHand')];
  const bladeOf = (fencer: Fencer) => (): Triple => fencer.sword().along.scale(0.45).add(fencer.sword().at).asArray();
  const sights = { 'own sword': bladeOf(own), 'their sword': bladeOf(rival), 'their card': CARD_PLACES.player };
  let hands: Pick<Direction, 'left' | 'right'> = {};

  return {
    show(viewState, news): void {
      const { stance, mood, watches } = attitudeFor(viewState);
      figure.direct({ stance, mood, gaze: watches && sights[watches] });
      for (const reaction of news.map(reactionTo)) if (reaction) figure.play(...reaction);
    },
    pose(): void {
      const [left, right] = [own.uses('sword') ? onSword : undefined, own.uses('offHand') ? onOther : undefined];
      if (left === hands.left && right === hands.right) return;
      hands = { left, right };
      figure.direct(hands);
    },
    dispose: () => figure.direct({ left: undefined, right: undefined, gaze: undefined }),
  };
}
