import { at } from '../../../play/lists.ts';
import { hasRank, inSuit, sortHole } from '../content/card-changes.ts';
import { FOES } from '../content/foes.ts';
import type { SkillId } from '../content/ids.ts';
import { countOf } from '../content/kit.ts';
import { type Card, RANK, rankOf, suitOf } from '../poker/cards.ts';
import { hits } from '../poker/hands.ts';
import type { RogueMove } from '../rules/types.ts';
import type { FightView, RogueView } from '../rules/view-types.ts';
import { best } from './best.ts';
import type { Read } from './reading.ts';

/** When to change the cards, by rules of thumb. */

interface Spot {
  readonly view: RogueView;
  readonly fight: FightView;
  readonly wins: number;
}

/** How much a card helps this hand. A flop card that pairs nothing of ours helps only the enemy, most of all a high one. */
function helpOf(card: Card, { view, fight: { hole, board, enemy } }: Spot): number {
  const inHole = hole.includes(card);
  const others = (inHole ? [...hole, ...board] : hole).filter((other) => other !== card);
  const suited = countOf([...hole, ...board], inSuit(suitOf(card))) >= 4;
  const poker = (hasRank(others, rankOf(card)) ? 30 : 0) + (suited ? 15 : 0) + (inHole ? rankOf(card) : -rankOf(card));
  return (FOES[enemy].lowball ? -poker : poker) + (inHole && view.marks[card] ? 8 : 0);
}

/** Each gives the worth of using it on this card. It is used where that is above 0. */
type Urge = (spot: Spot, index: number) => number;
const MOST_HELP = 100;
const replacing =
  (place: 'hole' | 'board', below: number): Urge =>
  (spot, index) =>
    spot.wins < below ? MOST_HELP - helpOf(at(spot.fight[place], index), spot) : 0;
const unlessLowball =
  (urge: Urge): Urge =>
  (spot, index) =>
    FOES[spot.fight.enemy].lowball || hits(spot.fight.hole, spot.fight.board) ? 0 : urge(spot, index);

const URGES: Readonly<Partial<Record<SkillId | 'lucky', Urge>>> = {
  lucky: replacing('hole', 0.55),
  nudge: unlessLowball(({ fight: { hole, board } }, index) =>
    Number(hasRank([...hole, ...board], (rankOf(at(hole, index)) + 1) % (RANK.ace + 1))),
  ),
  'ink-blot': ({ fight }) => {
    const suited = countOf([...fight.hole, ...fight.board], inSuit(suitOf(sortHole(fight).highCard)));
    return Number(!FOES[fight.enemy].lowball && suited < 5 && (suited >= 3 || fight.focus > 2));
  },
  forgery: unlessLowball(replacing('hole', 0.6)),
  'inside-job': unlessLowball(replacing('board', 0.6)),
  'tear-up': (spot, index) => (spot.view.marks[at(spot.fight.hole, index)] ? 0 : replacing('hole', 0.5)(spot, index)),
  mulligan: ({ wins }) => Number(wins < 0.42),
  reroll: replacing('hole', 0.45),
  'burn-card': replacing('board', 0.55),
  shiner: ({ wins, fight }) => Number(wins > 0.3 && (wins < 0.7 || fight.focus > 2)),
};

export function bendCards(
  view: RogueView,
  fight: FightView,
  { wins }: Read,
  shunned: readonly string[],
): RogueMove | undefined {
  for (const { id, plays } of [{ id: 'lucky' as const, plays: fight.lucky }, ...fight.skills]) {
    const urge = shunned.includes(id) ? undefined : URGES[id];
    const options = plays.flatMap(({ move, refusal }) => {
      const worth = urge && !refusal ? urge({ view, fight, wins }, ('card' in move && move.card) || 0) : 0;
      return worth > 0 ? { move, worth } : [];
    });
    if (options.length > 0) return best(options, ({ worth }) => worth).move;
  }
  return undefined;
}
