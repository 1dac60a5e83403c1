import { times } from '../../../src/play/lists.ts';
import { DECK, rankOf, suitOf } from '../../../src/tables/poker-rogue/poker/cards.ts';
import type { Part } from '../kit/glb.ts';
import { letter } from '../kit/lettering.ts';
import { tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, pair, place, type Shape } from '../kit/shape.ts';
import { arc, block, lay, lozenge, polygon } from '../kit/solids.ts';
import { points, shadow } from './stops/pieces.ts';

const [WIDTH, DEPTH] = [0.24, 0.335];
const [IVORY, BLACK, RED] = [0xf2ead6, 0x15161f, 0xc4142c];
/** Rows of cards, by how many each holds and how near the player it lies. */
const ROWS = { enemy: [2, -0.42], board: [5, 0.02], hole: [2, 0.46] } as const;

const lobe = (x: number, y: number, radius: number): Shape => polygon(arc([x, y], [radius, radius], 0, 330, 11));
const heart = (): Shape => pair(polygon([[0, -0.07], ...arc([0.033, 0.028], [0.035, 0.035], -40, 160, 7)]));
const stem = (): Shape => polygon(points(0, 0, -2.6, -7.5, 2.6, -7.5));
/** In the order of `suitOf`. */
const PIPS = [
  tint(BLACK, place(heart(), { at: [0, 0.008, 0], turn: [0, 0, 180], scale: 0.92 }), stem()),
  tint(RED, heart()),
  tint(RED, lozenge(0.056, 0.075)),
  tint(BLACK, lobe(0, 0.038, 0.034), pair(lobe(0.036, -0.016, 0.034)), lobe(0, 0, 0.02), stem()),
];

function index(rank: string): Shape {
  const digit = (character: string, x: number): Shape =>
    place(letter(character, 0.19), { at: [x, 0, 0], scale: [0.8, 1, 1] });
  return rank === 'T' ? join(digit('1', -0.025), digit('0', 0.045)) : letter(rank, 0.19);
}

/** Cards of this thickness, face down. */
function backs(thickness: number): Shape {
  return join(
    tint(IVORY, block(WIDTH, thickness, DEPTH)),
    tint(0x7c1626, place(block(WIDTH - 0.03, 0.002, DEPTH - 0.03), { at: [0, thickness, 0] })),
    tint(PALETTE.brass, lay(lozenge(0.07, 0.11), [0, thickness + 0.004, 0])),
  );
}

export function deck(): Part {
  const shapes = { leather: backs(0.06), glow: shadow(0.31) };
  return { name: 'Deck', at: [0.64, 0, -0.42], turn: [0, -22, 0], scale: 0.84, shapes };
}

/** A place for each card of a hand, and the prints that `view/scene/dealt-cards.ts` copies onto them. */
export function playingCards(): Part[] {
  const places = Object.entries(ROWS).flatMap(([row, [count, z]]) =>
    times(
      count,
      (card): Part => ({
        name: `${row} ${card}`,
        at: [(card - (count - 1) / 2) * (WIDTH + 0.04), 0.008, z],
        turn: [0, 3 * Math.sin(card * 5 + count + z * 9), 0],
      }),
    ),
  );
  const print = (name: string, leather: Shape): Part => ({ name: `${name} print`, shapes: { leather } });
  const indices = DECK.filter((card) => suitOf(card) < 2).map((card) =>
    print(
      `${suitOf(card) ? 'red' : 'black'} ${rankOf(card)}`,
      tint(suitOf(card) ? RED : BLACK, lay(index(card.charAt(0)), [-0.045, 0.007, -0.075])),
    ),
  );
  const suits = PIPS.map((pip, suit) =>
    print(`suit ${suit}`, join(tint(IVORY, block(WIDTH, 0.004, DEPTH)), lay(pip, [0.03, 0.007, 0.075]))),
  );
  return [
    { name: 'StillLife', parts: places },
    { name: 'Prints', parts: [print('back', backs(0.004)), ...indices, ...suits] },
  ];
}
