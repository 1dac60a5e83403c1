import { at } from '../../../../play/lists.ts';
import { HEART, illustration } from '../../../../ui/art.ts';
import { COLOR, fade } from '../../../../ui/theme.ts';
import type { Art } from '../../../../ui/widget.ts';
import type { Rarity } from '../../content/numbers.ts';
import { RELICS } from '../../content/relics.ts';
import { skillOf } from '../../content/skills.ts';
import { type Card, cardOf, RANK } from '../../poker/cards.ts';
import { HAND_RANKING } from '../../poker/hands.ts';
import type { Edit, Offer, OwnedSkill } from '../../rules/types.ts';
import { CARD_ASPECT, CARD_BACK, cardFace } from '../card-art.ts';
import { struckOut } from '../deck-cards.ts';
import { type Face, offerFace } from '../entries.ts';
import { pathOf } from '../pictures.ts';
import {
  BRASS,
  type Canvas,
  casting,
  circle,
  darker,
  drum,
  fill,
  inBox,
  lighter,
  placed,
  pool,
  roundSheen,
  shaded,
  stand,
  stroke,
} from './painting.ts';

/** The rarer the relic, the finer its metal and its stand. */
const MOUNTS: Readonly<Record<Rarity, { metal: string; plinth: string; velvet: string }>> = {
  common: { metal: '#e0a566', plinth: '#6b3d1e', velvet: '#7a1c28' },
  uncommon: { metal: '#b9e2ea', plinth: '#2b3440', velvet: '#146a78' },
  rare: { metal: '#ffc93f', plinth: '#2a1838', velvet: '#5b2d96' },
};
const CARDS_IN_RANK = [1, 2, 4, 3, 5, 5, 5, 4, 5];
const PLUS = 'M208 80h96v128h128v96H304v128h-96V304H80v-96h128Z';

function bellJar(canvas: Canvas): void {
  const glass = 'M-37-10V-60a37 33 0 0 1 74 0V-10a37 12 0 0 1-74 0Z';
  fill(
    canvas,
    glass,
    shaded(canvas.createLinearGradient(-37, 0, 37, 0), ['#ffffff40', '#ffffff08', '#ffffff00', '#ffffff26']),
  );
  stroke(canvas, glass, '#f0e6ff88', 0.9);
  stroke(canvas, 'M-31-34V-60q1-17 14-24', '#ffffffa0', 2);
  fill(canvas, circle(0, -96, 3.6), roundSheen(canvas, 4, BRASS));
}

function relic(canvas: Canvas, face: Face, rarity: Rarity): void {
  const { metal, plinth, velvet } = MOUNTS[rarity];
  const isRare = rarity === 'rare';
  const radius = isRare ? 38 : 32;
  drum(canvas, 0, radius, 3, BRASS);
  drum(canvas, 3, radius - 2, 7, plinth);
  drum(canvas, 10, radius - 6, 2, BRASS, velvet);
  pool(canvas, -12, 18, '#000000a0');
  pool(canvas, -50, 40, isRare ? '#4a1f88d0' : '#04100c70', 1);
  stroke(canvas, 'M0-13V-36', darker(BRASS, 0.35), 2.4);
  placed(canvas, 0, -50, 0, () => casting(canvas, pathOf(face), isRare ? 58 : 68, metal, 3));
  if (isRare) bellJar(canvas);
}

/** A wax seal that says what is done to the cards behind it. */
function seal(canvas: Canvas, x: number, y: number, icon: string, hue: string, radius = 18): void {
  placed(canvas, x, y, 0, () => {
    pool(canvas, 2, radius + 5, '#000000a0', 1);
    fill(canvas, circle(0, 0, radius), roundSheen(canvas, radius * 1.4, BRASS));
    fill(canvas, circle(0, 0, radius - 2), darker(hue, 0.78));
    casting(canvas, icon, radius * 1.3, hue, 0);
  });
}

function skillCard(canvas: Canvas, face: Face, owned: OwnedSkill): void {
  const [cost] = skillOf(owned).cost;
  stroke(canvas, 'M-12-40-24 5M12-40 24 5', darker(BRASS, 0.3), 3);
  placed(canvas, 0, -4, -0.04, () => {
    const paper = new Path2D();
    paper.roundRect(-33, -92, 66, 92, 6);
    placed(canvas, 2, 1.5, 0, () => fill(canvas, paper, '#00000090'));
    const stock = owned.upgraded ? ['#fff0b8', BRASS] : ['#fffdf6', '#d8cbae'];
    fill(canvas, paper, shaded(canvas.createLinearGradient(-33, -92, 33, 0), stock));
    placed(canvas, 0, -17, 0, () => stand(canvas, illustration(pathOf(face), face.hue), 58, 71));
    for (let pip = 0; pip < cost; pip++)
      fill(canvas, `M${(pip - (cost - 1) / 2) * 10}-14l4 5-4 5-4-5Z`, darker(face.hue, 0.5));
  });
  stroke(canvas, 'M-30-2H30', roundSheen(canvas, 40, BRASS), 4);
  if (owned.upgraded) seal(canvas, 30, -84, PLUS, COLOR.gold, 13);
}

/** The last card is on top. */
function fan(canvas: Canvas, cards: readonly Art[]): void {
  const width = cards.length > 3 ? 44 : 47;
  const gaps = Math.max(2, cards.length - 1);
  for (const [index, card] of cards.entries()) {
    const fromMiddle = index - (cards.length - 1) / 2;
    placed(canvas, (fromMiddle * 18) / gaps, -6, (fromMiddle * 0.42) / gaps, () =>
      stand(canvas, card, width, width / CARD_ASPECT),
    );
  }
}

/** Cards that stand for what an edit does. */
function samplesOf(edit: Edit): Art[] {
  const faces = (...cards: Card[]): Art[] =>
    cards.map((card) => cardFace(card, 'plain', edit.kind === 'mark' ? edit.mark : undefined));
  switch (edit.kind) {
    case 'remove':
      return [CARD_BACK, CARD_BACK, struckOut('2c', undefined)];
    case 'promote':
      return faces('5d', '8d', 'Jd');
    case 'dye':
      return faces(...[RANK.four, RANK.seven, RANK.nine].flatMap((rank) => cardOf(rank, edit.suit) ?? []));
    case 'mark':
      return [CARD_BACK, CARD_BACK, ...faces('As')];
  }
}

/** A rank's example, without its kickers. */
function madeCardsOf(rank: number): Art[] {
  const made = at(HAND_RANKING, rank).example.slice(0, at(CARDS_IN_RANK, rank));
  return made.toReversed().map((card) => cardFace(card));
}

function drink(canvas: Canvas): void {
  placed(canvas, -10, -2, 0, () => {
    const bottle = 'M-20 0V-48q0-13 14-19V-88H6V-67q14 6 14 19V0a20 7 0 0 1-40 0Z';
    fill(canvas, bottle, roundSheen(canvas, 20, '#c2641a'));
    stroke(canvas, bottle, '#2a1204', 0.8);
    fill(canvas, 'M-20-42a20 6 0 0 0 40 0V-12a20 6 0 0 1-40 0Z', roundSheen(canvas, 30, '#f4e8c8'));
    placed(canvas, 0, -21, 0, () => casting(canvas, HEART, 19, '#c4142c', 0));
    stroke(canvas, 'M-14-45q1-11 11-17V-80', '#ffffff90', 1.8);
    drum(canvas, 84, 7.5, 11, '#9c1c2c');
  });
  placed(canvas, 25, 6, 0, () => {
    pool(canvas, 0, 18, '#00000080');
    drum(canvas, 2, 11, 12, '#d98a24');
    const tumbler = 'M-13-24-12 0a12 4 0 0 0 24 0L13-24a13 4.5 0 0 0-26 0 13 4.5 0 0 0 26 0';
    fill(canvas, tumbler, '#ffffff22');
    stroke(canvas, tumbler, '#ffffffa0', 0.9);
  });
}

function coins(canvas: Canvas): void {
  const stacks = [
    [2, -10, 11],
    [-24, -2, 6],
    [25, 0, 8],
    [-2, 7, 3],
  ] as const;
  for (const [x, y, count] of stacks)
    for (let coin = 0; coin < count; coin++)
      placed(canvas, x + Math.sin(coin * 2.4) * 1.3, y, 0, () =>
        drum(canvas, coin * 4.6, 15, 4, '#e6b03a', lighter('#e6b03a', 0.5)),
      );
}

function paintOffer(canvas: Canvas, offer: Offer, face: Face): void {
  const fanned = (cards: readonly Art[], icon: string): void => {
    fan(canvas, cards);
    seal(canvas, -22, -9, icon, face.hue);
  };
  if (offer.kind === 'relic') relic(canvas, face, RELICS[offer.id].rarity);
  else if (offer.kind === 'heal') drink(canvas);
  else if (offer.kind === 'gold') coins(canvas);
  else if (offer.kind === 'edit') fanned(samplesOf(offer.edit), pathOf(face));
  else if (offer.kind === 'cards')
    fanned(
      offer.cards.map((card) => cardFace(card, 'plain', offer.mark)),
      PLUS,
    );
  else if (offer.kind === 'level') fanned(madeCardsOf(offer.rank), pathOf(face));
  else skillCard(canvas, face, { id: offer.id, upgraded: offer.kind === 'upgrade' });
}

/** An offer as a thing on the table. */
export function wareArt(offer: Offer): Art {
  const face = offerFace(offer);
  return inBox(`ware ${JSON.stringify(offer)} ${pathOf(face).length}`, (canvas) => paintOffer(canvas, offer, face));
}

/** The felt under a ware: its shadow, or a pool of light once it is lifted. */
export function spotArt(isLifted: boolean, hue: string): Art {
  return inBox(`spot ${isLifted && hue}`, (canvas) => {
    if (isLifted) pool(canvas, 0, 50, fade(hue, 0.6), 0.3);
    pool(canvas, isLifted ? 0 : 2, isLifted ? 26 : 48, '#000000a8', 0.3);
  });
}
