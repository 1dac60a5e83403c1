import type * as v from 'valibot';
import type { Chance } from '../../play/chance.ts';
import { mistake } from '../../play/file-problem.ts';
import { at, times } from '../../play/lists.ts';
import { answering } from '../../play/scenario.ts';
import {
  fields,
  flag,
  listOf,
  MOST_SCRIPTED,
  oneOf,
  optional,
  refuseRepeats,
  whole,
} from '../../play/scenario-fields.ts';
import type { ScenarioPart, Staging, Table } from '../../play/table.ts';
import { BOSSES_BY_ACT } from './content/foes.ts';
import {
  ACTIONS,
  BOSS_IDS,
  DIFFICULTY_IDS,
  ENEMY_IDS,
  EVENT_IDS,
  FOE_IDS,
  type FoeId,
  LOADOUT_IDS,
  NODE_KINDS,
  type NodeKind,
  RELIC_IDS,
  SKILL_IDS,
} from './content/ids.ts';
import { RUN } from './content/numbers.ts';
import { LOADOUTS } from './content/starts.ts';
import { SHARED_SETUP } from './meta/profile.ts';
import { type Card, DECK } from './poker/cards.ts';
import type { Rogue } from './rules/game-types.ts';
import { resultOf } from './rules/rules.ts';
import type { Floor, MapNode, Run } from './rules/types.ts';

// What the map's screen has room for on a phone.
const MOST = { acts: BOSSES_BY_ACT.length, floors: 5, stops: 3 } as const;
const MOST_POINTS = 999;

const card = oneOf(DECK, 'a rank (2-9, T, J, Q, K, A) and then a suit (s, h, d, c), such as "As"');
const skills = listOf(oneOf(SKILL_IDS), 0, RUN.skillSlots);

const stop = fields({
  kind: oneOf(NODE_KINDS),
  enemy: optional(oneOf(FOE_IDS), 'Who waits at a fight, an elite or a boss. Left out, chance decides.'),
  next: optional(listOf(whole(1, MOST.stops), 1, MOST.stops), 'The stops of the next floor that it leads to, from 1.'),
});

const hand = fields({
  player: optional(listOf(card, 2, 2), 'The player’s hole cards.'),
  opponent: optional(listOf(card, 2, 2), 'The enemy’s hole cards.'),
  board: optional(listOf(card, 3, 5), 'The flop, and then the turn and the river.'),
  intent: optional(oneOf(ACTIONS), 'What the enemy means to do.'),
  trick: optional(flag, 'Whether the enemy plays its trick.'),
});

const schema = fields({
  difficulty: optional(whole(0, DIFFICULTY_IDS.length), 'Left out, 0.'),
  player: optional(
    fields({
      loadout: optional(oneOf(LOADOUT_IDS), 'Supplies whatever else is left out. Left out, drifter.'),
      health: optional(whole(1, MOST_POINTS), 'HP. Left out, full.'),
      maxHealth: optional(whole(1, MOST_POINTS), 'The most HP.'),
      gold: optional(whole(0, MOST_POINTS), 'Gold.'),
      skills: optional(skills, 'In place of the loadout’s skills.'),
      upgraded: optional(skills, 'Which of the skills are upgraded.'),
      relics: optional(listOf(oneOf(RELIC_IDS), 0, RELIC_IDS.length), 'In place of the loadout’s relics.'),
    }),
    'The build.',
  ),
  map: optional(
    listOf(fields({ floors: listOf(listOf(stop, 1, MOST.stops), 1, MOST.floors) }), 1, MOST.acts),
    'The acts. Each floor is a list of stops from left to right. Clearing the last floor wins.',
  ),
  events: optional(listOf(oneOf(EVENT_IDS), 0, EVENT_IDS.length), 'The events, in the order that they are met.'),
  hands: optional(listOf(hand, 0, MOST_SCRIPTED), 'The hands of the run in order, across all of its fights.'),
});
type Start = v.InferOutput<typeof schema>;
type Stop = v.InferOutput<typeof stop>;
type ScriptedHand = v.InferOutput<typeof hand>;

function foesAt(kind: NodeKind): readonly FoeId[] {
  if (kind === 'event' || kind === 'shop') return [];
  return kind === 'boss' ? BOSS_IDS : ENEMY_IDS;
}

function checkStop({ kind, enemy, next }: Stop, path: readonly unknown[], stopsAbove: number): void {
  const foes = foesAt(kind);
  if (enemy && !foes.includes(enemy)) {
    const allowed = foes.length > 0 ? `it can be one of: ${foes.join(', ')}` : 'leave it out';
    throw mistake([...path, 'enemy'], `is "${enemy}". Where the kind is ${kind}, ${allowed}.`);
  }
  refuseRepeats([...path, 'next'], next);
  const astray = next?.find((number) => number > stopsAbove);
  const allowed = stopsAbove > 0 ? `It can be from 1 to ${stopsAbove}` : 'On the last floor, leave it out';
  if (astray) throw mistake([...path, 'next'], `has ${astray}, and there is no such stop. ${allowed}.`);
}

/** Checks the map now, and returns what lays it. */
function mapOf(acts: NonNullable<Start['map']>): (chance: Chance) => Floor[] {
  const rows = acts.flatMap(({ floors }, act) =>
    floors.map((stops, floor) => ({ act, stops, path: ['start', 'map', act, 'floors', floor] })),
  );
  const stopsAbove = (row: number): number => rows[row + 1]?.stops.length ?? 0;
  for (const [row, { stops, path }] of rows.entries())
    for (const [lane, each] of stops.entries()) checkStop(each, [...path, lane], stopsAbove(row));

  return (chance) =>
    rows.map(({ act, stops }, row) => ({
      act: act + 1,
      nodes: stops.map(({ kind, enemy, next }): MapNode => {
        const foes = kind === 'boss' ? at(BOSSES_BY_ACT, act) : foesAt(kind);
        return {
          kind,
          ...(foes.length > 0 && { enemy: enemy ?? chance.pick('enemy', foes) }),
          next: next?.map((number) => number - 1).toSorted() ?? times(stopsAbove(row), (lane) => lane),
        };
      }),
    }));
}

function buildOf({ player = {} }: Start): Partial<Run> {
  const usual = LOADOUTS[player.loadout ?? SHARED_SETUP.loadout];
  const { skills = usual.skills, upgraded = [], relics = usual.relics, gold = RUN.gold } = player;
  const { maxHealth = Math.max(usual.hp, player.health ?? 0), health = maxHealth } = player;
  refuseRepeats(['start', 'player', 'skills'], skills);
  refuseRepeats(['start', 'player', 'relics'], relics);
  if (health > maxHealth)
    throw mistake(['start', 'player', 'health'], `is ${health}. It can be from 1 to maxHealth, ${maxHealth}.`);
  const unowned = upgraded.find((id) => !skills.includes(id));
  if (unowned)
    throw mistake(
      ['start', 'player', 'upgraded'],
      `has ${unowned}. It can hold the skills owned: ${skills.join(', ') || 'none'}.`,
    );
  const owned = skills.map((id) => ({ id, upgraded: upgraded.includes(id) }));
  return { hp: health, maxHp: maxHealth, gold, relics, skills: owned };
}

/** In the order that the rules deal them, with a gap for each that is left to chance. */
function cardsOf({ player, opponent, board = [] }: ScriptedHand): (Card | undefined)[] {
  return [player?.[0], player?.[1], opponent?.[0], opponent?.[1], ...board];
}

function dealing(scripted: ScriptedHand, chance: Chance): Chance {
  const cards = cardsOf(scripted);
  const others = answering(chance, { intent: scripted.intent, trick: scripted.trick });
  let dealt = 0;
  return {
    pick<T>(label: string, options: readonly T[], weights?: readonly number[]): T {
      if (label !== 'hole' && label !== 'card') return others.pick(label, options, weights);
      const unclaimed = options.filter((option) => !cards.includes(option as Card));
      return (cards[dealt++] as T | undefined) ?? chance.pick(label, unclaimed);
    },
  };
}

function stage(start: Start, table: Table<Rogue>): Staging<Rogue> {
  const { difficulty = 0, hands = [], events = [] } = start;
  const setup = { ...SHARED_SETUP, loadout: start.player?.loadout ?? SHARED_SETUP.loadout, difficulty };
  const build = buildOf(start);
  const layMap = start.map && mapOf(start.map);
  for (const [index, each] of hands.entries()) refuseRepeats(['start', 'hands', index], cardsOf(each).filter(Boolean));

  return {
    setup,
    start(_setup, chance) {
      const { state } = table.rules.start(setup, chance);
      return {
        state: { ...state, ...build, ...(layMap && { floors: layMap(chance), endless: 'closed' }) },
        events: [],
      };
    },
    script: ({ state: { stats, seenEvents } }, chance) =>
      dealing(hands[stats.hands] ?? {}, answering(chance, { event: events[seenEvents.length] })),
  };
}

export const rogueScenario: ScenarioPart<Rogue, Start> = { schema, stage, resultIn: resultOf };
