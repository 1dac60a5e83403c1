import { Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../../../../play/lists.ts';
import { EYE } from '../../../../../stage/camera.ts';
import { easeInOut } from '../../../../../stage/tweens.ts';
import type { StagingKit } from '../../../../../ui/staging.ts';
import { entranceOf, heatOf } from '../../../beats.ts';
import { total } from '../../../rules/clash.ts';
import type { Rogue } from '../../../rules/game-types.ts';
import type { RogueEvent } from '../../../rules/types.ts';
import type { FightView } from '../../../rules/view-types.ts';
import { CARD_BACK, cardFace } from '../../card-art.ts';
import { lightingAt } from '../felt.ts';
import type { FightUi } from '../fight-ui.ts';
import { cardsOf, countsIn, markOn, ROWS, type Row } from '../rows.ts';
import { createCardAtlas } from './card-atlas.ts';
import { createCardMesh } from './card-mesh.ts';
import { createDealtCard, type DealtCard, FLIGHT_MS } from './dealt-card.ts';
import { type FightPart, IMPACT_MS, isCloseUp, isLanding, stepOf } from './part.ts';
import { eyeOf, seatAt } from './seat.ts';

/** Farthest first, which is the order that they are drawn in. */
const PLACES: readonly (readonly [Row, number])[] = [
  ['enemy', 2],
  ['board', 5],
  ['hole', 2],
];
/** When each row's first card is thrown, counted in cards. */
const FIRST_THROWN: Readonly<Record<Row, number>> = { hole: 0, enemy: 2, board: 4 };
/** The cards lie flat once the camera is this far from the seat. */
const FLAT_FROM = 0.5;
export const DEAL = { sweep: 160, stagger: 52, cards: 9 };

export interface Cards extends FightPart {
  /** Brings the faces and their lighting up to date with the screen, on which a board card is `width` wide. */
  paint(rogue: FightUi, width: number): void;
}

/** The hand's cards as things on the felt. */
export function createCards({ stage }: StagingKit<Rogue>): Cards {
  const atlas = createCardAtlas(stage);
  const mesh = createCardMesh(stage, atlas);
  const cards = PLACES.flatMap(([row, count]) => times(count, (index) => ({ row, index, count }))).map(
    ({ row, index, count }, cell) => createDealtCard(stage.tweens, row, index, count, cell),
  );
  const river = cards.findLast(({ row }) => row === 'board');
  const lowered = stage.tweens.tween(0);
  /** Above 0 until the first card of a deal is thrown. */
  const waiting = stage.tweens.tween(0);
  let shown: FightView | undefined;
  let eye = EYE;
  let wasAway = 0;
  let isStale = true;

  const faceOf = (fight: FightView, { row, index }: DealtCard): string | undefined => cardsOf(fight)[row][index];

  function deal(fight: FightView): void {
    const start = entranceOf(fight.rank, fight.hand) + DEAL.sweep;
    waiting.play(1, 0, { ms: start });
    for (const card of cards) {
      const delay = start + (FIRST_THROWN[card.row] + card.index) * DEAL.stagger;
      card.deal(fight.hand > 1 ? DEAL.sweep : 0, delay);
      if (faceOf(fight, card)) card.turnUp(delay + FLIGHT_MS / 3);
    }
  }

  function answer(event: RogueEvent, fight: FightView): void {
    for (const [order, card] of cards.entries()) {
      const face = cardsOf(fight)[card.row][card.index];
      if (isLanding(event)) {
        const strength = 0.25 + 4 * heatOf(total(fight.tally)) ** 2;
        card.jump(strength, IMPACT_MS + order * 14);
      } else if (event.type === 'counted' && face) {
        if (event.card === face) card.jump(1);
        else if (event.cause === 'rank' && fight.showdown && countsIn(fight, face)) card.jump(0.6, order * 22);
      }
    }
  }

  return {
    show(fight, viewState, news): void {
      const before = shown;
      [shown, isStale] = [fight, true];
      lowered.to(Number(isCloseUp(viewState) && !stage.isCalm()), { ms: 450, easing: easeInOut });
      const isDealing = viewState.tags.includes('dealing');
      // Staging that loaded part of the way through an entrance is still waiting to deal when the move is offered.
      const isLaidOut = before?.hand === fight.hand && (isDealing || waiting.value() === 0);
      if (!isDealing) waiting.play(0, 0, { ms: 0 });
      if (!isLaidOut && isDealing) deal(fight);
      else {
        for (const card of cards) {
          const face = faceOf(fight, card);
          if (!isLaidOut || !face) card.lay(!!face);
          else if (face !== faceOf(before, card)) card.turnUp(card.row === 'enemy' ? card.index * 70 : 0);
        }
      }
      river?.tease(stepOf(fight, viewState) === 'turn');
      for (const event of news) answer(event, fight);
    },
    paint(rogue, width): void {
      const { view, fight, shape } = rogue;
      const faces = cards.map(({ row, index }) => {
        const card = cardsOf(fight)[row][index];
        const art = card ? cardFace(card, 'plain', markOn(view, fight, card)) : CARD_BACK;
        return { art, width: (width * ROWS[row].width) / ROWS.board.width };
      });
      atlas.paint([...faces, { art: CARD_BACK, width }], width * shape.zoom * stage.viewport().density);
      for (const card of cards) card.light(lightingAt(rogue, card.row, card.index));
      isStale = true;
    },
    pose(): void {
      const [isCalm, isSeated, now] = [stage.isCalm(), stage.isSeated(), eyeOf(stage)];
      const hasMoved = !!shown && isSeated && lowered.value() === 0 && !now.equalsWithEpsilon(eye);
      if (hasMoved) eye = now;
      // The free camera holds the game's clock, so off the seat it is distance that lays the cards down.
      const away = isSeated || !shown ? 0 : Math.max(0.01, Math.min(1, Vector3.Distance(now, eye) / FLAT_FROM));
      // The camera is aimed after this, so what depends on it is a frame behind.
      if (hasMoved || away !== wasAway) stage.requestFrame();
      const isMoving = stage.tweens.isMoving() || hasMoved || away !== wasAway;
      if (!isStale && !isMoving) return;
      // One more frame is owed after a motion, to show it at rest.
      [wasAway, isStale] = [away, isMoving];
      const [seat, flat] = [seatAt(eye), Math.max(away, lowered.value())];
      mesh.draw(shown ? cards.map((card) => card.pose(seat, flat, isCalm)) : [], cards.length);
    },
    leave(): void {
      [shown, isStale] = [undefined, true];
    },
    dispose(): void {
      mesh.dispose();
      atlas.dispose();
    },
  };
}
