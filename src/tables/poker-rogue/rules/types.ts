import * as v from 'valibot';
import type { Setup } from '../../../play/rules.ts';
import { DIFFICULTY_IDS, EVENT_IDS, LOADOUT_IDS, NODE_KINDS, UNLOCK_IDS } from '../content/ids.ts';
import { type Card, repeatedCard } from '../poker/cards.ts';
import { HAND_RANKING } from '../poker/hands.ts';
import {
  action,
  card,
  cards,
  cause,
  count,
  edit,
  fightEnd,
  foe,
  handRank,
  line,
  list,
  mark,
  notes,
  offer,
  ownedSkill,
  relic,
  runEnd,
  showdown,
  side,
  skill,
  stake,
  status,
  whole,
} from './fields.ts';

// The stored shapes are written once, as schemas. They pin no tunable number, so a save opens after a rebalance.

export const setupSchema = v.object({
  loadout: v.picklist(LOADOUT_IDS),
  /** 0 is the base game; each level adds one rule to those below it. */
  difficulty: v.pipe(count, v.maxValue(DIFFICULTY_IDS.length)),
  /** What may turn up besides the content that every profile starts with. */
  unlocked: list(v.picklist(UNLOCK_IDS)),
});

const mapNode = v.pipe(
  v.object({
    kind: v.picklist(NODE_KINDS),
    enemy: v.optional(foe),
    /** The enemy's HP, where a scenario sets it. */
    hp: v.optional(count),
    /** The lanes of the next floor that this node leads to. */
    next: list(count),
  }),
  v.check(
    ({ kind, enemy }) => (kind === 'event' || kind === 'shop') === !enemy,
    'Fights, and only fights, name an enemy',
  ),
);
const floor = v.object({ act: count, nodes: v.pipe(v.array(mapNode), v.nonEmpty()) });

const hand = v.pipe(
  v.object({
    number: count,
    hole: cards(2),
    /** A secret until a showdown. */
    enemyHole: cards(2),
    /** All five: those past `faceUp` are secret. */
    board: cards(5),
    faceUp: v.picklist([3, 4, 5]),
    /** Out of play, as each side knows it. The enemy's list is secret. */
    discards: list(card),
    enemyDiscards: list(card),
    intent: action,
    trick: v.boolean(),
    /** The enemy made its gesture. */
    tell: v.boolean(),
    /** A secret: whether the enemy was strong when it bet, before the player changed any card. */
    betStrong: v.optional(v.boolean()),
    /** The player knows for certain whether the enemy is strong. */
    isRead: v.boolean(),
    /** The skills that the Mirror Dealer copies in this hand. */
    copies: list(skill),
    /** The enemy was knocked out before this hand. */
    onCredit: v.boolean(),
    played: list(skill),
    /** Time Stop's first action. */
    banked: v.nullable(action),
    /** Null until the player commits. */
    outcome: v.nullable(v.object({ ...stake, showdown: v.nullable(v.object(showdown)), tally: list(v.object(line)) })),
  }),
  v.check(
    (dealt) => !repeatedCard([...dealt.hole, ...dealt.enemyHole, ...dealt.board, ...dealt.discards]),
    'A card is dealt twice',
  ),
  v.check((dealt) => dealt.faceUp < 5 || dealt.outcome !== null, 'The river shows before the player commits'),
);

/** Hands left, this one included. */
const timers = v.record(status, count);

const fight = v.object({
  kind: v.literal('fight'),
  enemy: foe,
  rank: v.picklist(['fight', 'elite', 'boss']),
  enemyHp: count,
  enemyMaxHp: count,
  phase: v.picklist([1, 2]),
  /** The rank of each showdown that the player has won in this fight. */
  wonWith: list(handRank),
  focus: count,
  grit: count,
  tempo: count,
  shield: count,
  statuses: v.object({ player: timers, opponent: timers }),
  /** The hand in which each used skill is ready again. */
  readyAt: v.record(skill, count),
  lastAction: v.nullable(action),
  hand,
  end: v.nullable(fightEnd),
});

const scene = v.variant('kind', [
  v.object({ kind: v.literal('map') }),
  fight,
  /** `gold` and `relic` are already the player's. One of `offers` may follow, and after it one of `later`. */
  v.object({
    kind: v.literal('reward'),
    gold: count,
    relic: v.nullable(relic),
    offers: list(offer),
    later: list(offer),
  }),
  v.object({ kind: v.literal('shop'), stock: list(v.object({ offer, price: count, sold: v.boolean() })) }),
  v.object({
    kind: v.literal('event'),
    id: v.picklist(EVENT_IDS),
    chosen: v.nullable(v.object({ choice: count, backfired: v.boolean() })),
  }),
  /** The last boss has fallen, and the player may cash out or stay. */
  v.object({ kind: v.literal('victory') }),
  v.object({ kind: v.literal('over'), end: runEnd, by: v.nullable(foe) }),
]);

export const statsSchema = v.object({ hands: count, fights: count, elites: count, bosses: count, bestHit: count });

export const stateSchema = v.pipe(
  v.object({
    ...setupSchema.entries,
    hp: count,
    maxHp: count,
    gold: count,
    skills: list(ownedSkill),
    /** In the order that they act. */
    relics: list(relic),
    /** How many times each growing relic has grown. */
    growth: v.record(relic, count),
    /** Where the hole cards come from, in the order of `DECK`. */
    deck: v.pipe(
      v.array(card),
      v.minLength(2),
      v.check((held) => !repeatedCard(held), 'The deck holds a card twice'),
    ) as v.GenericSchema<unknown, readonly Card[]>,
    marks: v.record(card, mark),
    /** The levels gained by each rank. */
    levels: v.pipe(v.array(count), v.length(HAND_RANKING.length)) as v.GenericSchema<unknown, readonly number[]>,
    /** A change to the deck that waits for the player to pick its cards. It comes before the scene. */
    edit: v.nullable(edit),
    notebook: v.record(foe, notes),
    /** `open` until the last boss falls, and `on` once the player has stayed. A scenario's own map has it `closed`. */
    endless: v.picklist(['closed', 'open', 'on']),
    /** A scenario's one fight. Gold is of no use after it, so it ends at the knock-out, with no hands on credit. */
    isLone: v.optional(v.boolean()),
    /** Statuses that the player will start the next fight with. */
    omens: list(status),
    floors: list(floor),
    /** The lane taken on each floor so far. */
    path: list(count),
    seenEvents: list(v.picklist(EVENT_IDS)),
    stats: statsSchema,
    scene,
  }),
  v.check(({ hp, maxHp }) => hp <= maxHp, 'HP is above its maximum'),
  v.check(({ floors, path }) => path.every((lane, index) => floors[index]?.nodes[lane]), 'The path leaves the map'),
  v.check((run) => run.scene.kind !== 'map' || run.path.length < run.floors.length, 'The map has no floor left'),
  v.check(
    ({ floors }) =>
      floors
        .slice(1)
        .every(({ nodes }, above) =>
          floors[above]?.nodes.every(({ next }) => next.length > 0 && next.every((lane) => nodes[lane])),
        ),
    'A node leads nowhere',
  ),
);

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('travel'), lane: count }),
  v.object({ type: v.literal('act'), action }),
  /** `card` indexes the hole or the flop, for a skill that picks one; `action` is the one that it takes, if any. */
  v.object({ type: v.literal('skill'), skill, card: v.optional(count), action: v.optional(action) }),
  v.object({ type: v.literal('lucky'), card: count }),
  /** Takes a reward or buys from a shop. A fifth skill names the one it replaces. */
  v.object({ type: v.literal('take'), offer: count, replace: v.optional(skill) }),
  v.object({ type: v.literal('choose'), choice: count }),
  v.object({ type: v.literal('edit'), card }),
  /** Moves a relic one place towards the front. */
  v.object({ type: v.literal('shift'), relic }),
  /** Plays on after a win. */
  v.object({ type: v.literal('stay') }),
  /** Next hand, skip the reward, leave the shop, stop editing, walk on, cash out. */
  v.object({ type: v.literal('continue') }),
]);

/** No event holds a secret. */
export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('entered'), kind: v.picklist(NODE_KINDS), enemy: v.optional(foe) }),
  v.object({ type: v.literal('dealt'), hand: count, hole: cards(2), flop: cards(3) }),
  v.object({ type: v.literal('intent'), action, trick: v.boolean(), tell: v.boolean() }),
  v.object({ type: v.literal('skill'), skill }),
  v.object({ type: v.literal('swapped'), cause, from: card, to: card }),
  v.object({ type: v.literal('acted'), ...stake }),
  v.object({ type: v.literal('turned'), card }),
  v.object({ type: v.literal('showdown'), hole: cards(2), ...showdown }),
  /** Damage being counted up. The `hp` event with the cause `pot` that follows is the total landing. */
  v.object({ type: v.literal('counted'), ...line }),
  v.object({ type: v.literal('hp'), side, cause, amount: whole }),
  v.object({
    type: v.literal('changed'),
    cause,
    what: v.picklist(['gold', 'maxHp', 'focus', 'grit', 'tempo', 'shield']),
    amount: whole,
  }),
  v.object({ type: v.literal('status'), side, cause, status }),
  v.object({ type: v.literal('gained'), offer }),
  v.object({ type: v.literal('lost'), id: v.union([relic, skill]) }),
  v.object({ type: v.literal('grew'), relic, amount: count }),
  v.object({ type: v.literal('levelled'), cause, rank: handRank }),
  /** One card of the deck leaves, arrives or becomes another. `mark` is the one that `to` then has. */
  v.object({ type: v.literal('edited'), cause, from: v.nullable(card), to: v.nullable(card), mark: v.nullable(mark) }),
  v.object({ type: v.literal('read'), cause }),
  v.object({ type: v.literal('secondPhase') }),
  /** The enemy is knocked out with hands still owed. */
  v.object({ type: v.literal('broken') }),
  v.object({ type: v.literal('fightEnded'), end: fightEnd }),
  v.object({ type: v.literal('ended'), end: runEnd }),
]);

export type RogueSetup = v.InferOutput<typeof setupSchema> & Setup;
export type Run = v.InferOutput<typeof stateSchema>;
export type RogueMove = v.InferOutput<typeof moveSchema>;
export type RogueEvent = v.InferOutput<typeof eventSchema>;
export type MoveOf<Type extends RogueMove['type']> = Extract<RogueMove, { type: Type }>;
export type EventOf<Type extends RogueEvent['type']> = Extract<RogueEvent, { type: Type }>;
export type SceneOf<Kind extends Run['scene']['kind']> = Extract<Run['scene'], { kind: Kind }>;
export type Fight = SceneOf<'fight'>;
export type Hand = Fight['hand'];
export type Floor = v.InferOutput<typeof floor>;
export type MapNode = v.InferOutput<typeof mapNode>;
export type Offer = v.InferOutput<typeof offer>;
export type OwnedSkill = v.InferOutput<typeof ownedSkill>;
export type Edit = v.InferOutput<typeof edit>;
export type Notes = v.InferOutput<typeof notes>;
export type Winner = EventOf<'showdown'>['winner'];
/** The parts of a run that it builds up, which its view has too. */
export type Holdings = Pick<Run, 'relics' | 'growth' | 'deck' | 'marks' | 'levels' | 'gold'>;
export type DamageLine = Omit<EventOf<'counted'>, 'type'>;
export type Play = MoveOf<'act' | 'skill' | 'lucky'>;
