// What a win rate does not say: whether hands hold a choice, and whether builds grow.
import { at, mean } from '../../play/lists.ts';
import type { Gauge } from '../../play/simulate.ts';
import { ACTIONS, type Action } from './content/ids.ts';
import { total } from './rules/clash.ts';
import { fightOf } from './rules/draft.ts';
import { fightView } from './rules/fight-view.ts';
import type { Rogue } from './rules/game-types.ts';
import { refuse } from './rules/plays.ts';
import { previewAction } from './rules/preview.ts';
import { resultOf } from './rules/rules.ts';
import { nowOf } from './rules/sources.ts';
import type { RogueEvent, Run } from './rules/types.ts';
import type { Preview, Prospect } from './rules/view-types.ts';

/** Shares are from 0 to 1. A figure about won runs is null without one. */
export interface RogueMeasures {
  /** The share of hands with one legal action, or in which nothing that the player could do changes HP or gold. */
  readonly emptyHands: number;
  /** In won runs, the best hit over the first: the median, and the 95th percentile. */
  readonly growth: number | null;
  readonly growthTop: number | null;
  /** Each one's share of the player's actions. */
  readonly actions: Readonly<Record<Action, number>>;
  /** The share of hands played after an early knock-out. */
  readonly creditHands: number;
  /** The mean hands in a won run. */
  readonly handsInWin: number | null;
}

/** What was seen of one run. */
export interface RunReading {
  isWon: boolean;
  hands: number;
  emptyHands: number;
  creditHands: number;
  actions: Record<Action, number>;
  /** The damage of the first won showdown. */
  firstHit: number | null;
  bestHit: number;
}

const changesAnything = ({ dealt, lost, gold }: Prospect): boolean =>
  [dealt, lost.min, lost.max, gold].some((amount) => amount !== 0);
const matters = ({ prospects }: Preview): boolean => Object.values(prospects).some(changesAnything);

function isEmptyHand(run: Run): boolean {
  // One plain action nearly always settles it, and a whole view costs more than choosing the move. STRIKE costs most.
  const now = nowOf(run);
  const plain = ACTIONS.filter((action) => !refuse(now, action));
  if (plain.length > 1 && plain.toReversed().some((action) => matters(previewAction(now, action)))) return false;

  const { actions, skills } = fightView(run);
  const previews = [...Object.values(actions), ...skills.flatMap(({ plays }) => plays)].flatMap(
    ({ preview }) => preview ?? [],
  );
  const hasChoice = new Set(previews.map(({ action }) => action)).size > 1;
  return !hasChoice || !previews.some(matters);
}

function hitIn(events: readonly RogueEvent[]): number | null {
  if (!events.some((event) => event.type === 'showdown' && event.winner === 'player')) return null;
  return total(events.flatMap((event) => (event.type === 'counted' && event.side === 'opponent' ? event : [])));
}

/** Between the two nearest values, in proportion. */
function percentile(values: readonly number[], percent: number): number | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const place = ((sorted.length - 1) * percent) / 100;
  const below = at(sorted, Math.floor(place));
  return below + (at(sorted, Math.ceil(place)) - below) * (place % 1);
}

export const rogueGauge: Gauge<Rogue, RunReading, RogueMeasures> = {
  blank: () => ({
    isWon: false,
    hands: 0,
    emptyHands: 0,
    creditHands: 0,
    actions: { strike: 0, guard: 0, dodge: 0 },
    firstHit: null,
    bestHit: 0,
  }),

  note(reading, move, { state, events }): void {
    if ('action' in move && move.action) reading.actions[move.action]++;
    if (events.some(({ type }) => type === 'dealt')) {
      reading.hands++;
      reading.emptyHands += Number(isEmptyHand(state));
      reading.creditHands += Number(fightOf(state).hand.onCredit);
    }
    reading.firstHit ??= hitIn(events);
    reading.bestHit = state.stats.bestHit;
    reading.isWon = resultOf(state) === 'player';
  },

  summarise(runs): RogueMeasures {
    const sum = (count: (run: RunReading) => number): number => runs.reduce((soFar, run) => soFar + count(run), 0);
    const hands = sum((run) => run.hands);
    const acted = sum(({ actions }) => actions.strike + actions.guard + actions.dodge);
    const shareOf = (action: Action): number => sum(({ actions }) => actions[action]) / acted;
    const won = runs.filter(({ isWon }) => isWon);
    const growths = won.flatMap(({ firstHit, bestHit }) => (firstHit ? bestHit / firstHit : []));
    return {
      emptyHands: sum((run) => run.emptyHands) / hands,
      growth: percentile(growths, 50),
      growthTop: percentile(growths, 95),
      actions: { strike: shareOf('strike'), guard: shareOf('guard'), dodge: shareOf('dodge') },
      creditHands: sum((run) => run.creditHands) / hands,
      handsInWin: won.length > 0 ? mean(won.map((run) => run.hands)) : null,
    };
  },
};
