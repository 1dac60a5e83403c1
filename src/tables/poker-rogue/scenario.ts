import type { Chance } from '../../play/chance.ts';
import { mistake } from '../../play/file-problem.ts';
import type { Step } from '../../play/rules.ts';
import { answering, withPlayer } from '../../play/scenario.ts';
import { refuseRepeats } from '../../play/scenario-fields.ts';
import type { ScenarioPart, Staging, Table } from '../../play/table.ts';
import { RELIC_IDS, type RelicId } from './content/ids.ts';
import { RUN } from './content/numbers.ts';
import { RELICS } from './content/relics.ts';
import { LOADOUTS, type Loadout } from './content/starts.ts';
import { SHARED_SETUP } from './meta/profile.ts';
import { enemyHpOf, PLAYER_HP } from './migrations/scenario-1.ts';
import { type Card, DECK, inDeckOrder } from './poker/cards.ts';
import { canStartAt, redraw, unstage } from './position.ts';
import type { Rogue } from './rules/game-types.ts';
import { resultOf } from './rules/rules.ts';
import type { Run } from './rules/types.ts';
import { lanesOf, mapOf, type UsualHp } from './scenario-map.ts';
import { RANK_IDS, type ScriptedHand, type Start, schema } from './start.ts';
import { checkUnderWay, joinFight } from './under-way.ts';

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
  const { skills = usual.skills, upgraded = [], relics = usual.relics, gold = RUN.gold, omens = [] } = player;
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
  const grown = player.growth ?? [];
  refuseRepeats(
    ['start', 'player', 'growth'],
    grown.map(({ relic }) => relic),
  );
  const growth = Object.fromEntries(grown.map(({ relic, times }) => [relic, times]));
  return { hp: health, maxHp: maxHealth, gold, relics, growth, skills: owned, levels, omens };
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
  const { difficulty = 0, hands = [], events = [], fight, underWay } = start;
  const setup = { ...SHARED_SETUP, loadout: start.player?.loadout ?? SHARED_SETUP.loadout, difficulty };
  const usual = loadoutOf(start, version);
  const build = { ...buildOf(start, usual), ...deckOf(start, usual) };
  const usualHp: UsualHp = (kind, enemy, act, floor) =>
    version === 1 ? enemyHpOf(kind, enemy, act, floor + (build.relics?.length ?? 0)) : undefined;
  if (fight && start.map) throw mistake(['start', 'fight'], 'is given with a map. Leave one of them out.');
  const acts = fight ? [{ floors: [[{ kind: 'boss' as const, ...fight }]] }] : start.map;
  const layMap = acts && mapOf(acts, usualHp);
  const path = fight && underWay ? [0] : lanesOf(start);
  checkUnderWay(start, acts, path);
  for (const [index, each] of hands.entries()) refuseRepeats(['start', 'hands', index], cardsOf(each).filter(Boolean));

  const script = ({ state: { stats, seenEvents } }: Step<Rogue>, chance: Chance): Chance =>
    dealing(hands[stats.hands] ?? {}, answering(chance, { event: events[seenEvents.length] }));

  return {
    setup,
    start(_setup, chance) {
      const usualRun = table.rules.start(setup, chance).state;
      const state: Run = { ...usualRun, ...build, path, ...(layMap && { floors: layMap(chance), endless: 'closed' }) };
      const onMap = { state: fight ? { ...state, isLone: true } : state, events: [] };
      if (underWay) return joinFight(onMap.state, underWay, script(onMap, chance));
      return fight ? table.rules.apply(onMap.state, { type: 'travel', lane: 0 }, script(onMap, chance)) : onMap;
    },
    script,
  };
}

export const rogueScenario: ScenarioPart<Rogue, Start> = {
  schema,
  stage,
  canStartAt,
  unstage,
  redraw,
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
