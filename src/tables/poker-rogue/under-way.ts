// A scenario that starts inside a fight, and the fields that give one.
import { type Chance, happens } from '../../play/chance.ts';
import { mistake } from '../../play/file-problem.ts';
import { at } from '../../play/lists.ts';
import type { Step } from '../../play/rules.ts';
import { unless, unlessEmpty } from '../../play/scenario.ts';
import { FOES } from './content/foes.ts';
import { ACTIONS, type SkillId } from './content/ids.ts';
import { RESOURCES } from './content/numbers.ts';
import { DECK } from './poker/cards.ts';
import { drawSome } from './rules/draws.ts';
import { enemyHpAt } from './rules/enemy-hp.ts';
import type { Rogue } from './rules/game-types.ts';
import { nodeOf } from './rules/journey.ts';
import { isStrong } from './rules/reads.ts';
import type { Fight, Hand, Run } from './rules/types.ts';
import { RANK_IDS, type Start, type UnderWay } from './start.ts';

export function checkUnderWay({ underWay, hands }: Start, acts: Start['map'], path: readonly number[]): void {
  if (!underWay) return;
  const here = ['start', 'underWay'];
  const stop = acts?.flatMap(({ floors }) => floors)[path.length - 1]?.[path.at(-1) ?? 0];
  if (!stop || stop.kind === 'shop')
    throw mistake(here, 'has no fight to be in. Give a single fight, or a map and a path that ends at one.');
  const enemy = underWay.enemy ?? stop.enemy;
  if (!enemy) throw mistake([...here, 'enemy'], 'is missing, and the stop names none.');
  if (underWay.secondPhase && !FOES[enemy].second)
    throw mistake([...here, 'secondPhase'], 'is true. Only a boss has one.');
  const { player = [], opponent = [], board = [] } = hands?.[0] ?? {};
  const dealt = underWay.discards?.find((card) => [...player, ...opponent, ...board].includes(card));
  if (dealt) throw mistake([...here, 'discards'], `has ${dealt}, which is in the first hand.`);
}

/** Whatever the script leaves open is drawn plainly, since the enemy's habits belong to a deal that is not made. */
function handOf({ deck }: Run, given: UnderWay, chance: Chance): Hand {
  const { hand: number = 1, discards = [], enemyDiscards = [], copies = [], isRead = false } = given;
  const inPlay = DECK.filter((card) => !discards.includes(card));
  const held = deck.filter((card) => inPlay.includes(card));
  // The first hand may claim nine cards, and the discards any number.
  const hole = drawSome(chance, 'hole', held.length > 9 ? held : deck, 2);
  const cards = drawSome(
    chance,
    'card',
    (inPlay.length > 18 ? inPlay : DECK).filter((card) => !hole.includes(card)),
    7,
  );
  return {
    ...{ number, hole, enemyHole: cards.slice(0, 2), board: cards.slice(2), enemyDiscards, copies, isRead },
    discards: [...new Set(discards)].filter((card) => ![...hole, ...cards].includes(card)),
    faceUp: given.showsTurn ? 4 : 3,
    intent: chance.pick('intent', ACTIONS),
    trick: happens(chance, 'trick', 0),
    tell: happens(chance, 'tell', 0),
    onCredit: given.health === 0,
    played: [],
    banked: null,
    outcome: null,
  };
}

/** `run` stands on the fight's stop. No hook runs, because all that they did is in the fields. */
export function joinFight(run: Run, given: UnderWay, chance: Chance): Step<Rogue> {
  const node = nodeOf(run);
  const enemy = (given.enemy ?? node.enemy) as Fight['enemy'];
  const rank = node.kind === 'fight' || node.kind === 'boss' ? node.kind : 'elite';
  const full = node.hp ?? enemyHpAt(run, run.path.length - 1, enemy, rank);
  const { health = full, focus = RESOURCES.focus.start, grit = RESOURCES.grit.start } = given;
  const { tempo = RESOURCES.tempo.start, shield = 0, cooldowns = [], wonWith = [] } = given;
  const hand = handOf(run, given, chance);
  const fight: Fight = {
    ...{ enemy, rank, focus, grit, tempo, shield, hand },
    kind: 'fight',
    enemyHp: health,
    enemyMaxHp: Math.max(full, health),
    phase: given.secondPhase ? 2 : 1,
    wonWith: wonWith.map((id) => RANK_IDS.indexOf(id)),
    statuses: { player: { ...given.playerStatuses }, opponent: { ...given.enemyStatuses } },
    readyAt: Object.fromEntries(cooldowns.map(({ skill, ready }) => [skill, ready])),
    lastAction: given.lastAction ?? null,
    end: null,
  };
  const scene = { ...fight, hand: { ...hand, betStrong: isStrong(fight) } };
  return {
    state: { ...run, scene, stats: { ...run.stats, hands: 1, fights: 1 } },
    events: [
      { type: 'entered', kind: rank, enemy },
      { type: 'dealt', hand: hand.number, hole: hand.hole, flop: hand.board.slice(0, 3) },
      { type: 'intent', action: hand.intent, trick: hand.trick, tell: hand.tell },
    ],
  };
}

/** The inverse of `joinFight`, but for the cards and the enemy's bet, which are the first of `hands`. */
export function underWayOf(run: Run, fight: Fight, health: number): UnderWay {
  const { hand, statuses } = fight;
  const held = (timers: Fight['statuses']['player']): UnderWay['playerStatuses'] =>
    Object.keys(timers).length > 0 ? timers : undefined;
  return {
    enemy: unless(nodeOf(run).enemy, fight.enemy),
    health,
    secondPhase: unless(false, fight.phase === 2),
    hand: hand.number,
    focus: unless<number>(RESOURCES.focus.start, fight.focus),
    grit: unless<number>(RESOURCES.grit.start, fight.grit),
    tempo: unless<number>(RESOURCES.tempo.start, fight.tempo),
    shield: unless(0, fight.shield),
    playerStatuses: held(statuses.player),
    enemyStatuses: held(statuses.opponent),
    cooldowns: unlessEmpty(Object.entries(fight.readyAt).map(([skill, ready]) => ({ skill: skill as SkillId, ready }))),
    lastAction: fight.lastAction ?? undefined,
    wonWith: unlessEmpty(fight.wonWith.map((rank) => at(RANK_IDS, rank))),
    showsTurn: unless(false, hand.faceUp === 4),
    isRead: unless(false, hand.isRead),
    discards: unlessEmpty(hand.discards),
    enemyDiscards: unlessEmpty(hand.enemyDiscards),
    copies: unlessEmpty(hand.copies),
  };
}
