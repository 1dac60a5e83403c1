import { at } from '../../../play/lists.ts';
import { everyOutcome } from '../../../play/outcomes.ts';
import { loadsGiven } from '../rules/drum.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { chamberRules } from '../rules/rules.ts';
import { drawHand } from '../rules/state.ts';
import { CARD_IDS, type ChamberMove, type ChamberState } from '../rules/types.ts';
import { keyOf, type Position, positionOf, stateAt } from './position.ts';

/** Draws that no position shows. A position stands for all its loads, and its value is the mean over all hands. */
const UNSEEN_DRAWS = ['load', 'hand'];
const TOLERANCE = 1e-11;
const NODES_A_STEP = 2000;

/** Every hand, as indexes of cards. */
const HANDS = everyOutcome(drawHand).map(({ probability, result }) => ({
  probability,
  cards: result.map((card) => CARD_IDS.indexOf(card)),
}));

interface Valued {
  /** The win chance of the side to move. */
  value: number;
}

interface Branch {
  readonly probability: number;
  readonly next: Valued;
  readonly passesTurn: boolean;
}

interface Option extends Valued {
  readonly move: ChamberMove;
  readonly branches: readonly Branch[];
}

export interface Node extends Valued {
  readonly position: Position;
  options: readonly Option[];
}

export type Graph = ReadonlyMap<string, Node>;

const [WON, LOST] = [{ value: 1 }, { value: 0 }];

/** What each move can lead to, found by playing it under the rules with every outcome of its draws. */
function optionsAt(rules: RuleSetId, position: Position, nodeAt: (position: Position) => Node): Option[] {
  // The rules ask one thing of the secret, whether this chamber is live, so one load is enough for each answer.
  const worlds = [true, false]
    .map((live) => loadsGiven(position.loads, position.slot, live))
    .filter((loads) => loads.length > 0)
    .map((loads) => ({ share: loads.length / position.loads.length, state: stateAt(rules, position, at(loads, 0)) }));

  function branchTo(state: ChamberState, probability: number): Branch {
    const view = chamberRules.view(state, state.turn);
    if (view.winner) return { probability, next: view.winner === 'player' ? WON : LOST, passesTurn: false };
    return { probability, next: nodeAt(positionOf(view)), passesTurn: state.turn !== 'player' };
  }

  return chamberRules.legalMoves(at(worlds, 0).state).map((move) => {
    const branches: Branch[] = [];
    for (const { share, state } of worlds) {
      const outcomes = everyOutcome((chance) => chamberRules.apply(state, move, chance).state, UNSEEN_DRAWS);
      for (const { probability, result } of outcomes) branches.push(branchTo(result, share * probability));
    }
    return { move, value: 0, branches };
  });
}

/** Values a node from those that follow it. Returns how far its value moved. */
function backUp(node: Node): number {
  const { options, position, value: before } = node;
  let value = 0;
  for (const option of options) {
    let sum = 0;
    for (const { probability, next, passesTurn } of option.branches)
      sum += probability * (passesTurn ? 1 - next.value : next.value);
    option.value = sum;
    if (sum > value) value = sum;
  }
  if (!position.played) {
    value = 0;
    for (const { probability, cards } of HANDS) {
      let best = 0;
      for (const card of cards) best = Math.max(best, options[card]?.value ?? 0);
      value += probability * best;
    }
  }
  node.value = value;
  return Math.abs(value - before);
}

/** Finds and values every position that follows from `root` and is not already `known`. Yields between small steps. */
export function* solveFrom(rules: RuleSetId, root: Position, known: Graph = new Map()): Generator<void, Graph> {
  const graph = new Map<string, Node>();
  function nodeAt(position: Position): Node {
    const key = keyOf(position);
    const found = known.get(key) ?? graph.get(key);
    if (found) return found;
    const node = { position, value: 0.5, options: [] };
    graph.set(key, node);
    return node;
  }

  nodeAt(root);
  // A map's iterator also visits what is added along the way.
  for (const node of graph.values()) {
    node.options = optionsAt(rules, node.position, nodeAt);
    yield;
  }

  // Hearts are never regained, so positions with fewer of them can be settled first, and once.
  const heartsAt = ({ position: { health } }: Node): number => health[0] + health[1];
  const layers: Node[][] = [];
  for (const node of graph.values()) {
    const layer = layers[heartsAt(node)] ?? [];
    layers[heartsAt(node)] = layer;
    layer.push(node);
  }
  for (const layer of Object.values(layers)) {
    // Late slots before early ones, and aims before cards, so that one sweep carries values back through a whole round.
    layer.sort(({ position: a }, { position: b }) => b.slot - a.slot || Number(!a.played) - Number(!b.played));
    for (let moved = 1; moved > TOLERANCE; ) {
      moved = 0;
      for (let index = 0; index < layer.length; index++) {
        moved = Math.max(moved, backUp(at(layer, index)));
        if (index % NODES_A_STEP === 0) yield;
      }
    }
  }
  return graph;
}
