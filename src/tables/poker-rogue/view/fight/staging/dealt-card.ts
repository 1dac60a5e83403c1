import { Vector3 } from '@babylonjs/core/pure.js';
import { mix } from '../../../../../stage/staging/points.ts';
import { easeInOut, easeOut, linear, type Tweens } from '../../../../../stage/tweens.ts';
import { CARD_ASPECT, type Lighting } from '../../card-art.ts';
import { CARD_GAP, ROWS, type Row } from '../rows.ts';
import { axesOf, type CardPose } from './card-mesh.ts';
import type { Seat } from './seat.ts';

/** The top of the deck, as it is modelled. */
export const DECK = { at: new Vector3(0.64, 0.06, -0.42), heading: -0.38, width: 0.2 };
export const FLIGHT_MS = 300;
const FLIP_MS = 260;
/** A card leans back this far from facing the seat, so that it reads as a thing on the table and loses little height. */
const RECLINE = 0.3;
/** How high each row's bottom edge is. The player's own cards are held over the rail. */
const HEIGHTS: Readonly<Record<Row, number>> = { enemy: 0.02, board: 0.02, hole: 0.17 };
/** Off the seat, the cards lie flat at this width and these distances towards the player. */
const FLAT = { width: 0.25, enemy: -0.42, board: 0.02, hole: 0.46 };

/** One of the nine places of a hand, and the card's every motion in it. */
export interface DealtCard {
  readonly row: Row;
  readonly index: number;
  /** Goes back to the deck over `sweep`, if it was out, and is thrown from there after `delay`. */
  deal(sweep: number, delay: number): void;
  /** Puts it in its place at once. */
  lay(isFaceUp: boolean): void;
  turnUp(delay?: number): void;
  light(lighting: Lighting): void;
  /** Lifts it, trembling, as if it were about to be turned. */
  tease(isTeased: boolean): void;
  /** `strength` 1 is a cause of the count. From 2 it turns over in the air. */
  jump(strength: number, delay?: number): void;
  /** `flat` is from 0, propped up for the seat, to 1. */
  pose(seat: Seat, flat: number, isCalm: boolean): CardPose;
}

export function createDealtCard({ tween }: Tweens, row: Row, index: number, count: number, cell: number): DealtCard {
  const [swept, thrown, faceUp, teased, jumped] = [tween(1), tween(1), tween(0), tween(0), tween(1)];
  const [glow, shade] = [tween(0), tween(0)];
  const offset = index - (count - 1) / 2;
  /** No two lie quite straight. */
  const askew = Math.sin(cell * 5.3 + 1);
  let leap = 0;

  function rest(seat: Seat, flat: number): Pick<CardPose, 'at' | 'width' | 'heading' | 'lean' | 'spin'> {
    const { width, bottom } = ROWS[row];
    const { at, scale } = seat.behind(offset * (width + CARD_GAP), bottom, HEIGHTS[row]);
    const lean = Math.PI / 2 - seat.pitch - RECLINE;
    const propped = at.add(axesOf(seat.heading, lean)[1].scale((width * scale) / CARD_ASPECT / 2));
    return {
      at: Vector3.Lerp(propped, new Vector3(offset * (FLAT.width + 0.035), 0.012, FLAT[row]), flat),
      width: mix(width * scale * 1.02, FLAT.width, flat),
      heading: seat.heading * (1 - flat),
      lean: lean * (1 - flat),
      spin: row === 'board' ? askew * mix(0.008, 0.05, flat) : -offset * 0.07,
    };
  }

  return {
    row,
    index,
    deal(sweep, delay): void {
      swept.play(sweep > 0 ? 0 : 1, 1, { ms: sweep, easing: easeInOut });
      thrown.play(0, 1, { ms: FLIGHT_MS, delay, easing: easeOut });
      for (const each of [faceUp, glow, shade, teased]) each.play(0, 0, { ms: 0 });
    },
    lay(isFaceUp): void {
      for (const each of [swept, thrown, jumped]) each.play(1, 1, { ms: 0 });
      faceUp.play(Number(isFaceUp), Number(isFaceUp), { ms: 0 });
    },
    turnUp: (delay = 0) => faceUp.play(0, 1, { ms: FLIP_MS, delay, easing: easeInOut }),
    light(lighting): void {
      glow.to(Number(lighting === 'lit'), { ms: 220, delay: 60 + cell * 20 });
      shade.to(Number(lighting === 'dim'), { ms: 260, delay: 60 });
    },
    tease: (isTeased) => teased.to(Number(isTeased), isTeased ? { ms: 330, delay: 300, easing: linear } : { ms: 260 }),
    jump(strength, delay = 0): void {
      leap = strength;
      jumped.play(0, 1, { ms: 240 + 110 * strength, delay, easing: linear });
    },
    pose(seat, flat, isCalm): CardPose {
      const home = rest(seat, flat);
      const out = swept.value() < 1 ? 1 - swept.value() : thrown.value();
      const turn = faceUp.value();
      const look = { cell, glow: glow.value(), brightness: 0.97 - 0.34 * shade.value() };
      // Under reduced motion a card fades in where it lies, and changes its face there.
      if (isCalm) return { ...home, ...look, flip: turn < 0.5 ? Math.PI : 0, opacity: out };

      const [air, lifted] = [jumped.value(), teased.value()];
      const hop = 4 * air * (1 - air) * leap;
      const rise = Math.sin(turn * Math.PI) * 0.13 + lifted * 0.06 + hop * 0.075 + Math.sin(out * Math.PI) * 0.16;
      const somersault = leap >= 2 ? 2 * Math.PI * easeInOut(air) : 0;
      return {
        ...look,
        at: Vector3.Lerp(DECK.at, home.at, out).addInPlaceFromFloats(0, rise, 0),
        width: mix(DECK.width, home.width, out) * (1 + 0.1 * Math.min(1, hop) + 0.05 * lifted),
        heading: mix(DECK.heading, home.heading, out),
        lean: home.lean * out * out,
        flip: Math.PI * (1 - turn) + somersault - lifted * 0.45 * (1 - turn),
        spin: home.spin + (1 - out) * Math.PI + hop * 0.07 * askew + Math.sin(lifted * 28) * 0.025 * lifted,
        glow: Math.max(look.glow, leap === 1 ? hop : 0),
        opacity: Math.min(1, out * 12),
      };
    },
  };
}
