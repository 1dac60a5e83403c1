import type { AssetContainer } from '@babylonjs/core/pure.js';
import { times } from '../../../../play/lists.ts';
import { otherSide, type Side } from '../../../../play/rules.ts';
import { sound } from '../../../../sound/sound.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import { along, mix, plus } from '../../../../stage/staging/points.ts';
import { easeInOut, easeOut, linear } from '../../../../stage/tweens.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import { SLOTS } from '../../rules/drum.ts';
import { cardOnShow, type TurnCards } from '../../rules/turn.ts';
import { CARD_IDS, type CardId, type Chamber, type EventOf } from '../../rules/types.ts';
import { DRUM, STATIONS } from '../places.ts';
import { newsOf } from './aim.ts';
import { LIGHT } from './colors.ts';

export const LAYING_MS = 340;
const HANDS: Readonly<Record<Side, Triple>> = { player: [0.2, 0.45, 1.35], opponent: [0.45, 0.16, -0.85] };

/** The top of the drum at rest, this many slots on from the pointer. */
function overDrum(slots: number, radius: number = DRUM.orbit): Triple {
  const angle = (slots / SLOTS) * 2 * Math.PI;
  return [radius * Math.cos(angle), DRUM.top + 0.05, radius * Math.sin(angle)];
}

/** A card from the pocket lies beside the place of the turn's card. */
function placeOf(side: Side, isFromPocket: boolean): Triple {
  return plus(STATIONS[side].card, [0.17, -0.003, side === 'player' ? -0.14 : 0.14], Number(isFromPocket));
}

/** This turn's cards, which lie on the felt until its shot, and the light that they throw. */
export function createCards({ stage, effects }: StagingKit<Chamber>, extras: AssetContainer): Staging<Chamber> {
  const { emit } = effects;
  const cards = CARD_IDS.map((id) => ({ id, joint: jointOf(extras, id) }));
  const [laid, cleared] = [stage.tweens.tween(1), stage.tweens.tween(1)];
  let shown: (TurnCards & { readonly last: CardId; readonly side: Side }) | undefined;

  const FLOURISHES: Readonly<Record<CardId, (event: EventOf<'played'>) => void>> = {
    // What the dealer finds is not in the event, so only the player's own look can show red.
    'read-tell': ({ foundLive }) =>
      emit('ring', plus(overDrum(0), [0, 0.15, 0]), {
        color: LIGHT[foundLive ? 'crimson' : 'cold'],
        size: 0.36,
        delay: 320,
      }),
    'steel-nerve': ({ side }) =>
      emit('glints', plus(STATIONS[side].ring, [0, 0.3, 0]), { color: LIGHT.guard, size: 0.25, delay: 250 }),
    'wild-spin'(): void {
      for (const step of times(4, (index) => index * 1.5)) {
        const [x, y, z] = overDrum(step, DRUM.radius);
        emit('sparks', [x, y, z], {
          size: 0.12,
          count: 7,
          drift: [z * 1.6, 0.1, -x * 1.6],
          delay: 80 + step * 50,
          ms: 550,
        });
      }
    },
    'stack-odds'(): void {
      for (let slot = 0; slot < SLOTS; slot++)
        emit('glints', overDrum(slot), {
          size: 0.02,
          count: 1,
          drift: plus(overDrum(slot + 1), overDrum(slot), -1),
          delay: 200 + slot * 60,
          ms: 500,
        });
    },
    'blood-wager'({ side }): void {
      const at = plus(STATIONS[side].wager, [0, 0.06, 0]);
      emit('ring', at, { color: LIGHT.crimson, size: 0.32, delay: 200 });
      emit('glints', at, { color: LIGHT.crimson, size: 0.14, drift: [0, 0.2, 0], delay: 150 });
    },
    'cold-read': ({ side, stole }) =>
      emit('smoke', plus(STATIONS[otherSide(side)].ring, [0, 0.1, 0]), {
        color: LIGHT.cold,
        size: stole ? 0.13 : 0.1,
        count: 5,
        ms: 1100,
      }),
  };

  /** Light runs between the two cards of a combination as the second lands. */
  function combine(side: Side): void {
    const between = along(placeOf(side, true), placeOf(side, false), 0.5);
    emit('ring', between, { size: 0.42, delay: LAYING_MS });
    emit('glints', between, { size: 0.2, count: 9, drift: [0, 0.3, 0], delay: LAYING_MS });
    sound.play('brass', { delay: LAYING_MS, step: 7 });
  }

  return {
    show({ view }, news): void {
      const { played, fromPocket, turn } = view;
      const event = newsOf(news, 'played');
      const last = cardOnShow(view);
      if (last) shown = { last, fromPocket, played, side: turn };
      cleared.to(Number(!last), { ms: last ? 0 : 300, delay: last ? 0 : 450, easing: easeInOut });
      if (!event) return;
      laid.play(0, 1, { ms: LAYING_MS, easing: linear });
      FLOURISHES[event.card](event);
      if (played && fromPocket) combine(turn);
    },
    pose(): void {
      for (const { id, joint } of cards) {
        const isLaid = id === shown?.played || id === shown?.fromPocket;
        joint.scale(isLaid ? 1 - cleared.value() : 0);
        if (!shown || !isLaid) continue;
        const flown = stage.isCalm() || id !== shown.last ? 1 : easeOut(laid.value());
        const isDealers = shown.side === 'opponent';
        joint.move(along(HANDS[shown.side], placeOf(shown.side, id !== shown.played), flown, 0.16));
        joint.turn([
          0,
          mix(isDealers ? -0.5 : 0.9, isDealers ? -0.3 : 0.25, flown),
          isDealers ? (1 - flown) * Math.PI : 0,
        ]);
      }
    },
    reset(): void {
      shown = undefined;
    },
  };
}
