import * as v from 'valibot';
import { type Setup, SIDES } from '../../../play/rules.ts';
import {
  ACTIONS,
  CAUSES,
  DIFFICULTY_IDS,
  EVENT_IDS,
  FOE_IDS,
  LOADOUT_IDS,
  NODE_KINDS,
  RELIC_IDS,
  SKILL_IDS,
  STATUS_IDS,
  UNLOCK_IDS,
} from '../content/ids.ts';
import { DECK, repeatedCard } from '../poker/cards.ts';

// The stored shapes are written once, as schemas. They pin no tunable number, so a save opens after a rebalance.
const whole = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(whole, v.minValue(0));
const list = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> =>
  v.array(item);
const card = v.picklist(DECK);
const cards = (length: number): v.GenericSchema<unknown, readonly (typeof DECK)[number][]> =>
  v.pipe(v.array(card), v.length(length));
const side = v.picklist(SIDES);
const action = v.picklist(ACTIONS);
const cause = v.picklist(CAUSES);
const skill = v.picklist(SKILL_IDS);
const relic = v.picklist(RELIC_IDS);
const status = v.picklist(STATUS_IDS);
const foe = v.picklist(FOE_IDS);
const winner = v.picklist([...SIDES, 'tie']);
const fightEnd = v.picklist(['knockout', 'collected', 'fell', 'outlasted']);
export const runEnd = v.picklist(['won', 'fell', 'outlasted']);
export const ownedSkill = v.object({ id: skill, upgraded: v.boolean() });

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
    /** The lanes of the next floor that this node leads to. */
    next: list(count),
  }),
  v.check(
    ({ kind, enemy }) => (kind === 'event' || kind === 'shop') === !enemy,
    'Fights, and only fights, name an enemy',
  ),
);
const floor = v.object({ act: count, nodes: v.pipe(v.array(mapNode), v.nonEmpty()) });

const offer = v.variant('kind', [
  v.object({ kind: v.literal('skill'), id: skill }),
  v.object({ kind: v.literal('upgrade'), id: skill }),
  v.object({ kind: v.literal('relic'), id: relic }),
  v.object({ kind: v.literal('heal'), amount: count }),
  v.object({ kind: v.literal('gold'), amount: count }),
]);

const stake = { action, pot: count, odds: count, edge: count };
const showdown = { winner, enemyEdge: count };
/** One cause's share of the damage that `side` takes. */
const line = { side, cause, amount: whole };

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
    /** The skills that the Mirror Dealer copies in this hand. */
    copies: list(skill),
    /** The enemy was Broken before this hand. */
    bonus: v.boolean(),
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
  /** `gold` and `relic` are already the player's; one of `offers` may follow. */
  v.object({ kind: v.literal('reward'), gold: count, relic: v.nullable(relic), offers: list(offer) }),
  v.object({ kind: v.literal('shop'), stock: list(v.object({ offer, price: count, sold: v.boolean() })) }),
  v.object({
    kind: v.literal('event'),
    id: v.picklist(EVENT_IDS),
    chosen: v.nullable(v.object({ choice: count, backfired: v.boolean() })),
  }),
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
    relics: list(relic),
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
  /** Next hand, skip the reward, leave the shop, walk on. */
  v.object({ type: v.literal('continue') }),
]);

/** No event holds a secret. */
export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('entered'), kind: v.picklist(NODE_KINDS), enemy: v.optional(foe) }),
  v.object({ type: v.literal('dealt'), hand: count, hole: cards(2), flop: cards(3) }),
  v.object({ type: v.literal('intent'), action, trick: v.boolean() }),
  v.object({ type: v.literal('skill'), skill }),
  v.object({ type: v.literal('swapped'), cause, from: card, to: card }),
  v.object({ type: v.literal('acted'), ...stake }),
  v.object({ type: v.literal('turned'), card }),
  v.object({ type: v.literal('showdown'), hole: cards(2), ...showdown }),
  /** Damage being counted up. The `hp` event with the cause `pot` that follows is the total landing. */
  v.object({ type: v.literal('counted'), ...line }),
  v.object({ type: v.literal('hp'), ...line }),
  v.object({
    type: v.literal('changed'),
    cause,
    what: v.picklist(['gold', 'maxHp', 'focus', 'grit', 'tempo', 'shield']),
    amount: whole,
  }),
  v.object({ type: v.literal('status'), side, cause, status }),
  v.object({ type: v.literal('gained'), offer }),
  v.object({ type: v.literal('lost'), id: v.union([relic, skill]) }),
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
export type Winner = v.InferOutput<typeof winner>;
export type DamageLine = Omit<EventOf<'counted'>, 'type'>;
export type Play = MoveOf<'act' | 'skill' | 'lucky'>;
