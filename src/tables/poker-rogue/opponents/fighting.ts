import { at } from '../../../play/lists.ts';
import { FOES } from '../content/foes.ts';
import type { SkillId } from '../content/ids.ts';
import { FIGHT, RESOURCES } from '../content/numbers.ts';
import { skillOf } from '../content/skills.ts';
import { type Card, rankOf, suitOf } from '../poker/cards.ts';
import type { RogueMove } from '../rules/types.ts';
import type { FightView, PlayView, Preview, RogueView } from '../rules/view-types.ts';
import { best } from './best.ts';
import { costToFinish, LOST_RUN, WINNERS_EDGE } from './outlook.ts';

/** A card skill is used on Odds below these. */
const BEND_BELOW: Partial<Record<SkillId | 'lucky', number>> = { lucky: 52, reroll: 46, 'burn-card': 50, forgery: 55 };
/** What a skill is worth beyond its preview, in HP. */
const SIDE_BENEFIT: Partial<Record<SkillId, (view: RogueView, fight: FightView) => number>> = {
  'paper-cut': (_view, fight) => (fight.handsLeft > 1 && !bleeds(fight, 2) ? 5 : 0),
  'twist-the-knife': (_view, fight) => (fight.handsLeft > 1 ? fight.odds / 25 : 0),
  'second-wind': ({ hp, maxHp }) => (maxHp - hp > 15 ? 14 : 0),
  'time-stop': (_view, { odds }) => (odds > 35 ? 5 : 0),
  'clean-fold': (_view, { tempo, handsLeft }) => tempo * TEMPO_WORTH + (handsLeft > 1 ? 5 : 0),
  shakedown: () => 1,
};
const TEMPO_WORTH = 0.8;
const PRESSURE_WORTH = 2.5;
/** About how often the next hand lands a hit. */
const SHIELD_WORTH = 0.3;

function bleeds({ statuses }: FightView, hands = 1): boolean {
  return statuses.opponent.some((status) => status.id === 'bleed' && status.hands >= hands);
}

/** How much a card helps this hand. A flop card that pairs nothing of ours helps only the enemy, most of all a high one. */
function helpOf(card: Card, { hole, board }: FightView): number {
  const inHole = hole.includes(card);
  const others = (inHole ? [...hole, ...board] : hole).filter((other) => other !== card);
  const pairs = others.some((other) => rankOf(other) === rankOf(card));
  const suited = [...hole, ...board].filter((other) => suitOf(other) === suitOf(card)).length >= 4;
  return (pairs ? 30 : 0) + (suited ? 15 : 0) + (inHole ? rankOf(card) : -rankOf(card));
}

function bendCards(fight: FightView): RogueMove | undefined {
  const options = [{ id: 'lucky' as const, plays: fight.lucky }, ...fight.skills];
  const chosen = options.find(({ id, plays }) => plays.length > 0 && fight.odds < (BEND_BELOW[id] ?? 0));
  if (!chosen) return undefined;
  const { lowball } = FOES[fight.enemy];
  if (lowball && chosen.id === 'forgery') return undefined;
  const cards = chosen.id === 'burn-card' ? fight.board : fight.hole;
  return best(
    chosen.plays.filter(({ refusal }) => !refusal),
    ({ move }) => helpOf(at(cards, ('card' in move && move.card) || 0), fight) * (lowball ? 1 : -1),
  ).move;
}

/** The expected cost of a play in HP: this hand's losses, and what the enemy's remaining HP will cost after it. */
function expectedCost(view: RogueView, fight: FightView, { showdown, win, loss }: Preview): number {
  const isBoss = fight.rank === 'boss';
  const power = 1 + view.relics.length * 0.05;
  const bleed = bleeds(fight) ? FIGHT.bleed : 0;
  const later = (dealt: number): number =>
    costToFinish((fight.enemyHp - dealt - bleed) / power, fight.handsLeft - 1, isBoss);
  const typical = loss.min + ((loss.max - loss.min) * WINNERS_EDGE) / 100;
  const fatalShare =
    fight.hand < FIGHT.minHands ? 0 : Math.max(0, Math.min(1, (loss.max - view.hp + 1) / (loss.max - loss.min + 1)));
  // HP counts for more as it runs out, and comes back in full after a boss.
  const scarcity = (isBoss ? 0.45 : 0.85) + 20 / Math.max(15, view.hp - typical);
  const harmed = (dealt: number): number => {
    const survived = later(dealt) + Math.min(typical, view.hp) * scarcity;
    return survived + fatalShare * Math.max(0, LOST_RUN * 1.2 - survived);
  };
  return showdown ? (fight.odds * later(win) + (100 - fight.odds) * harmed(0)) / 100 : harmed(win);
}

function worthOf(view: RogueView, fight: FightView, { move, preview }: PlayView): number {
  if (!preview) return Number.NEGATIVE_INFINITY;
  let worth = -expectedCost(view, fight, preview);
  const goesOn = Math.min(1, (fight.handsLeft - 1) / 2);
  if (preview.action === 'dodge') worth -= goesOn * (fight.tempo + 1) * TEMPO_WORTH;
  if (preview.gainsPressure) worth += goesOn * (PRESSURE_WORTH + SHIELD_WORTH * preview.shield);
  if (move.type !== 'skill') return worth;
  const [cost, resource] = skillOf({
    id: move.skill,
    upgraded: view.skills.some(({ id, upgraded }) => id === move.skill && upgraded),
  }).cost;
  const price = fight[resource] === RESOURCES[resource].cap ? 0.3 : 0.8;
  return worth + (SIDE_BENEFIT[move.skill]?.(view, fight) ?? 0) - goesOn * cost * price;
}

export function fightWell(view: RogueView, fight: FightView): RogueMove {
  const plays = [...Object.values(fight.actions), ...fight.skills.flatMap((skill) => skill.plays)];
  return bendCards(fight) ?? best(plays, (play) => worthOf(view, fight, play)).move;
}
