import type * as v from 'valibot';
import type { Chance } from '../../play/chance.ts';
import { mistake } from '../../play/file-problem.ts';
import { at, times } from '../../play/lists.ts';
import type { Step } from '../../play/rules.ts';
import { answering, withPlayer } from '../../play/scenario.ts';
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
  MARK_IDS,
  NODE_KINDS,
  type NodeKind,
  RELIC_IDS,
  type RelicId,
  SKILL_IDS,
} from './content/ids.ts';
import { MARKS } from './content/marks.ts';
import { RUN } from './content/numbers.ts';
import { RELICS } from './content/relics.ts';
import { LOADOUTS, type Loadout } from './content/starts.ts';
import { SHARED_SETUP } from './meta/profile.ts';
import { enemyHpOf, PLAYER_HP } from './migrations/scenario-1.ts';
import { type Card, DECK, inDeckOrder } from './poker/cards.ts';
import { HAND_RANKING } from './poker/hands.ts';
import type { Rogue } from './rules/game-types.ts';
import { resultOf } from './rules/rules.ts';
import type { Floor, MapNode, Run } from './rules/types.ts';

// What the map's screen has room for on a phone.
const MOST = { acts: BOSSES_BY_ACT.length, floors: 5, stops: 3 } as const;
const MOST_POINTS = 999;
const MOST_ENEMY_HP = 999_999_999;
const MOST_LEVELS = 99;
/** Such as `two-pair`, in the order of `HAND_RANKING`. */
const RANK_IDS = HAND_RANKING.map(({ name }) => name.toLowerCase().replaceAll(' ', '-'));

const card = oneOf(DECK, 'a rank (2-9, T, J, Q, K, A) and then a suit (s, h, d, c), such as "As"');
const enemyHealth = whole(1, MOST_ENEMY_HP);
const skills = listOf(oneOf(SKILL_IDS), 0, RUN.skillSlots);

const stop = fields({
  kind: oneOf(NODE_KINDS),
  enemy: optional(oneOf(FOE_IDS), 'Who waits at a fight, an elite or a boss. Left out, chance decides.'),
  health: optional(enemyHealth, 'The HP of the enemy met here. Left out, as on that floor of a run.'),
  next: optional(listOf(whole(1, MOST.stops), 1, MOST.stops), 'The stops of the next floor that it leads to, from 1.'),
});

const hand = fields({
  player: optional(listOf(card, 2, 2), 'The player’s hole cards.'),
  opponent: optional(listOf(card, 2, 2), 'The enemy’s hole cards.'),
  board: optional(listOf(card, 3, 5), 'The flop, and then the turn and the river.'),
  intent: optional(oneOf(ACTIONS), 'What the enemy means to do.'),
  trick: optional(flag, 'Whether the enemy plays its trick.'),
  tell: optional(flag, 'Whether the enemy makes its gesture, true or not.'),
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
      relics: optional(
        listOf(oneOf(RELIC_IDS), 0, RELIC_IDS.length),
        'In place of the loadout’s relics. They act in this order.',
      ),
      deck: optional(
        listOf(card, RUN.leastDeck, DECK.length),
        'Where the hole cards come from, in place of the loadout’s deck.',
      ),
      marks: optional(
        fields(Object.fromEntries(MARK_IDS.map((id) => [id, optional(listOf(card, 0, DECK.length), MARKS[id].text)]))),
        'The cards of the deck that have each mark, in place of the loadout’s marks.',
      ),
      levels: optional(
        fields(Object.fromEntries(RANK_IDS.map((id) => [id, optional(whole(0, MOST_LEVELS), 'Left out, 0.')]))),
        'The levels gained by each rank.',
      ),
    }),
    'The build.',
  ),
  map: optional(
    listOf(fields({ floors: listOf(listOf(stop, 1, MOST.stops), 1, MOST.floors) }), 1, MOST.acts),
    'The acts. Each floor is a list of stops from left to right. Clearing the last floor wins.',
  ),
  fight: optional(
    fields({ enemy: oneOf(BOSS_IDS), health: optional(enemyHealth, 'Left out, as at the end of the first act.') }),
    'In place of a map: one boss, met at once. Knocking it out wins.',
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

function checkStop({ kind, enemy, health, next }: Stop, path: readonly unknown[], stopsAbove: number): void {
  const foes = foesAt(kind);
  if (enemy && !foes.includes(enemy)) {
    const allowed = foes.length > 0 ? `it can be one of: ${foes.join(', ')}` : 'leave it out';
    throw mistake([...path, 'enemy'], `is "${enemy}". Where the kind is ${kind}, ${allowed}.`);
  }
  if (health && kind === 'shop')
    throw mistake([...path, 'health'], `is ${health}. Where the kind is shop, leave it out.`);
  refuseRepeats([...path, 'next'], next);
  const astray = next?.find((number) => number > stopsAbove);
  const allowed = stopsAbove > 0 ? `It can be from 1 to ${stopsAbove}` : 'On the last floor, leave it out';
  if (astray) throw mistake([...path, 'next'], `has ${astray}, and there is no such stop. ${allowed}.`);
}

/** The HP at a stop that gives none. Undefined leaves it to the rules. */
type UsualHp = (kind: NodeKind, enemy: FoeId | undefined, act: number, floor: number) => number | undefined;

/** Checks the map now, and returns what lays it. */
function mapOf(acts: NonNullable<Start['map']>, usualHp: UsualHp): (chance: Chance) => Floor[] {
  const rows = acts.flatMap(({ floors }, act) =>
    floors.map((stops, floor) => ({ act, stops, path: ['start', 'map', act, 'floors', floor] })),
  );
  const stopsAbove = (row: number): number => rows[row + 1]?.stops.length ?? 0;
  for (const [row, { stops, path }] of rows.entries())
    for (const [lane, each] of stops.entries()) checkStop(each, [...path, lane], stopsAbove(row));

  return (chance) =>
    rows.map(({ act, stops }, row) => ({
      act: act + 1,
      nodes: stops.map(({ kind, enemy: named, health, next }): MapNode => {
        const foes = kind === 'boss' ? at(BOSSES_BY_ACT, act) : foesAt(kind);
        const enemy = foes.length > 0 ? (named ?? chance.pick('enemy', foes)) : undefined;
        const hp = health ?? (kind === 'shop' ? undefined : usualHp(kind, enemy, act, row));
        return {
          kind,
          ...(enemy && { enemy }),
          ...(hp && { hp }),
          next: next?.map((number) => number - 1).toSorted() ?? times(stopsAbove(row), (lane) => lane),
        };
      }),
    }));
}

/** What is left out of `player`. A map of version 1 was drawn up for the deck and the HP of its day. */
function loadoutOf({ player = {}, map }: Start, version: number): Loadout {
  const id = player.loadout ?? SHARED_SETUP.loadout;
  const today = LOADOUTS[id];
  return version === 1 && map ? { ...today, hp: PLAYER_HP[id] ?? today.hp, deck: DECK, marks: {} } : today;
}

function deckOf({ player = {} }: Start, usual: Loadout): Pick<Run, 'deck' | 'marks'> {
  const { deck = usual.deck } = player;
  refuseRepeats(['start', 'player', 'deck'], deck);
  const given = Object.entries(player.marks ?? {}).flatMap(([mark, cards = []]) =>
    cards.map((each) => [each, mark] as const),
  );
  refuseRepeats(
    ['start', 'player', 'marks'],
    given.map(([each]) => each),
  );
  const [stray, itsMark] = given.find(([each]) => !deck.includes(each)) ?? [];
  if (stray)
    throw mistake(
      ['start', 'player', 'marks', itsMark],
      `has ${stray}. It can hold cards of the deck: ${deck.join(', ')}.`,
    );
  const kept = Object.entries(usual.marks).filter(([each]) => deck.includes(each as Card));
  return { deck: inDeckOrder(deck), marks: Object.fromEntries(player.marks ? given : kept) };
}

function buildOf({ player = {} }: Start, usual: Loadout): Partial<Run> {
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
  const levels = RANK_IDS.map((id) => player.levels?.[id] ?? 0);
  return { hp: health, maxHp: maxHealth, gold, relics, skills: owned, levels };
}

/** In the order that the rules deal them, with a gap for each that is left to chance. */
function cardsOf({ player, opponent, board = [] }: ScriptedHand): (Card | undefined)[] {
  return [player?.[0], player?.[1], opponent?.[0], opponent?.[1], ...board];
}

function dealing(scripted: ScriptedHand, chance: Chance): Chance {
  const cards = cardsOf(scripted);
  const others = answering(chance, { intent: scripted.intent, trick: scripted.trick, tell: scripted.tell });
  let dealt = 0;
  return {
    pick<T>(label: string, options: readonly T[], weights?: readonly number[]): T {
      if (label !== 'hole' && label !== 'card') return others.pick(label, options, weights);
      const unclaimed = options.filter((option) => !cards.includes(option as Card));
      return (cards[dealt++] as T | undefined) ?? chance.pick(label, unclaimed);
    },
  };
}

function stage(start: Start, table: Table<Rogue>, version: number): Staging<Rogue> {
  const { difficulty = 0, hands = [], events = [], fight } = start;
  const setup = { ...SHARED_SETUP, loadout: start.player?.loadout ?? SHARED_SETUP.loadout, difficulty };
  const usual = loadoutOf(start, version);
  const build = { ...buildOf(start, usual), ...deckOf(start, usual) };
  const usualHp: UsualHp = (kind, enemy, act, floor) =>
    version === 1 ? enemyHpOf(kind, enemy, act, floor + (build.relics?.length ?? 0)) : undefined;
  if (fight && start.map) throw mistake(['start', 'fight'], 'is given with a map. Leave one of them out.');
  const acts = fight ? [{ floors: [[{ kind: 'boss' as const, ...fight }]] }] : start.map;
  const layMap = acts && mapOf(acts, usualHp);
  for (const [index, each] of hands.entries()) refuseRepeats(['start', 'hands', index], cardsOf(each).filter(Boolean));

  const script = ({ state: { stats, seenEvents } }: Step<Rogue>, chance: Chance): Chance =>
    dealing(hands[stats.hands] ?? {}, answering(chance, { event: events[seenEvents.length] }));

  return {
    setup,
    start(_setup, chance) {
      const usualRun = table.rules.start(setup, chance).state;
      const state: Run = { ...usualRun, ...build, ...(layMap && { floors: layMap(chance), endless: 'closed' }) };
      const onMap = { state: fight ? { ...state, isLone: true } : state, events: [] };
      return fight ? table.rules.apply(onMap.state, { type: 'travel', lane: 0 }, script(onMap, chance)) : onMap;
    },
    script,
  };
}

export const rogueScenario: ScenarioPart<Rogue, Start> = {
  schema,
  stage,
  resultIn: resultOf,
  hostIn: ({ fight }) => fight?.enemy ?? 'croupier',
  edges: {
    relic: {
      names: RELIC_IDS,
      describe(id) {
        const { name, text, icon } = RELICS[id as RelicId];
        return { title: name, text, icon };
      },
      add: (start, { relics }, id) =>
        relics.includes(id as RelicId) ? undefined : withPlayer(start, { relics: [...relics, id as RelicId] }),
    },
  },
};
