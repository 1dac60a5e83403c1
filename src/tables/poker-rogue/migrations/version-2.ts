// A run as saves of versions 1 and 2 hold it: from before decks, the ladder, tells and hands on credit.
import type { Game } from '../../../play/game.ts';
import { FOES } from '../content/foes.ts';
import { ENEMY_IDS, type FoeId } from '../content/ids.ts';
import { LOCKED_IDS } from '../content/unlocks.ts';
import { type Card, DECK } from '../poker/cards.ts';
import { categoryOf, HAND_RANKING, hits } from '../poker/hands.ts';
import { enemyHpAt } from '../rules/enemy-hp.ts';
import type { Rogue } from '../rules/game-types.ts';
import type { EventOf, Fight, Floor, RogueEvent, RogueSetup, Run } from '../rules/types.ts';

const FLOORS = 15;
const LOCKED_COUNT = 24;
const RENAMED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  cause: { collection: 'rake', bonus: 'credit' },
  end: { collected: 'raked' },
};

/** Such a run has had no marks, levels or thinning, so it meets this share of the HP of enemies ahead... */
const HP_SHARE = 0.65;
/** ...divided by their growth so far, to this power. Both are measured, to leave a run about the chance that it had, or better. */
const GROWTH_SPARED = 0.55;

/** Only what has been added or renamed since differs, so today's types describe the rest. */
export const isVersion2 = (run: object): boolean => !('deck' in run);

export function withNewNames<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (key, value) =>
    key === 'cause' || key === 'end' ? (RENAMED[key]?.[value] ?? value) : value,
  );
}

/** A shared run had every unlock, in the order of their list. It still has, so the daily run stays the daily run. */
function upgradeSetup<Setup extends RogueSetup>(setup: Setup): Setup {
  const listed = LOCKED_IDS.filter((id) => setup.unlocked.includes(id));
  const wasShared = listed.length === LOCKED_COUNT && `${listed}` === `${setup.unlocked}`;
  return wasShared ? { ...setup, unlocked: LOCKED_IDS } : setup;
}

/** Enemies now grow with the builds that they expect, so those ahead are held to what this run can reach. */
function easedFloors(run: Pick<Run, 'floors' | 'path' | 'difficulty'>): Floor[] {
  const { floors, path } = run;
  const [anyone] = ENEMY_IDS;
  const hpAt = (floor: number): number => enemyHpAt(run, floor, anyone, 'fight');
  const share = HP_SHARE * (hpAt(0) / hpAt(Math.min(path.length, floors.length - 1))) ** GROWTH_SPARED;
  return floors.map(({ act, nodes }, floor) => ({
    act,
    nodes: nodes.map((node) => {
      const { kind, enemy = anyone } = node;
      if (kind === 'shop' || (kind !== 'event' && floor < path.length)) return node;
      const usual = enemyHpAt(run, floor, enemy, kind === 'event' ? 'elite' : kind);
      return { ...node, hp: Math.ceil(Number((usual * share).toPrecision(2))) };
    }),
  }));
}

/** What a run, and so its view, has gained. */
export function addedTo(
  run: Pick<Run, 'floors' | 'path' | 'difficulty'>,
): Pick<Run, 'growth' | 'deck' | 'marks' | 'levels' | 'notebook' | 'endless' | 'floors'> {
  return {
    growth: {},
    deck: DECK,
    marks: {},
    levels: HAND_RANKING.map(() => 0),
    notebook: {},
    // A shorter map is a scenario's.
    endless: run.floors.length < FLOORS ? 'closed' : 'open',
    floors: easedFloors(run),
  };
}

interface ShownCards {
  readonly hole: readonly Card[];
  readonly enemyHole: readonly Card[];
  readonly board: readonly Card[];
}

export function addedToShowdown(
  enemy: FoeId,
  { hole, enemyHole, board }: ShownCards,
): Pick<EventOf<'showdown'>, 'strong' | 'rank'> {
  return {
    strong: hits(enemyHole, board.slice(0, 3)) !== Boolean(FOES[enemy].lowball),
    rank: categoryOf([...hole, ...board]),
  };
}

function upgradeFight(fight: Fight): Fight {
  const { bonus, outcome, ...hand } = fight.hand as Fight['hand'] & { readonly bonus: boolean };
  const showdown = outcome?.showdown ? { ...outcome.showdown, ...addedToShowdown(fight.enemy, hand) } : null;
  return {
    ...fight,
    phase: 1,
    wonWith: [],
    hand: { ...hand, tell: false, isRead: false, onCredit: bonus, outcome: outcome && { ...outcome, showdown } },
  };
}

export function upgradeRun(older: Run): Run {
  const run: Run = { ...upgradeSetup(withNewNames(older)), ...addedTo(older), edit: null };
  if (run.scene.kind === 'fight') run.scene = upgradeFight(run.scene);
  if (run.scene.kind === 'reward') run.scene = { ...run.scene, later: [] };
  return run;
}

/** The cards are followed from each deal, since a showdown now says what they made. */
function upgradeEvents(events: readonly RogueEvent[]): RogueEvent[] {
  let enemy: FoeId = ENEMY_IDS[0];
  let cards: readonly Card[] = [];
  return withNewNames(events).map((event) => {
    if (event.type === 'entered') enemy = event.enemy ?? enemy;
    if (event.type === 'dealt') cards = [...event.hole, ...event.flop];
    if (event.type === 'swapped') cards = cards.map((card) => (card === event.from ? event.to : card));
    if (event.type === 'turned') cards = [...cards, event.card];
    if (event.type === 'intent') return { ...event, tell: false };
    if (event.type !== 'showdown') return event;
    const shown = { hole: cards.slice(0, 2), enemyHole: event.hole, board: cards.slice(2) };
    return { ...event, ...addedToShowdown(enemy, shown) };
  });
}

/** A trace without secrets has a view in the place of the state, and brings its own `upgradeState`. */
export function upgradeGame(data: unknown, upgradeState = upgradeRun): unknown {
  const game = data as Game<Rogue>;
  if (!isVersion2(game.state)) return game;
  return {
    ...game,
    setup: upgradeSetup(game.setup),
    state: upgradeState(game.state),
    events: upgradeEvents(game.events),
  };
}
