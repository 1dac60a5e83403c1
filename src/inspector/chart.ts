import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';

export const STATE_KINDS = ['atomic', 'compound', 'parallel', 'final', 'history'] as const;

export interface ChartState {
  readonly id: string;
  readonly key: string;
  /** Null for the machine itself. */
  readonly parent: string | null;
  readonly kind: (typeof STATE_KINDS)[number];
  readonly isInitial: boolean;
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  readonly invokes: readonly string[];
}

export interface ChartTransition {
  readonly id: string;
  readonly source: string;
  readonly targets: readonly string[];
  /** The event and the guard, as drawn. */
  readonly label: string;
  readonly actions: readonly string[];
}

/** A machine as plain data, which a trace can carry. Each state comes after its parent. */
export interface Chart {
  readonly states: readonly ChartState[];
  readonly transitions: readonly ChartTransition[];
}

/** The name of a guard, an action or an actor, however the machine spelled it. */
export function nameOf(part: unknown): string {
  if (typeof part === 'string') return part.startsWith('xstate.invoke.') ? 'inline' : part;
  const { type, name } = part as { type?: string; name?: string };
  return type?.replace('xstate.', '') ?? (name || 'inline');
}

/** The last name in an actor's path. */
export function actorName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Shortens XState's own event types, which spell out whole state ids. */
export function eventName(type: string): string {
  const [, kind, detail] = /^xstate\.(\w+)\.?([^.]*)/.exec(type) ?? [];
  if (kind === 'init') return 'start';
  // An id that XState made up starts with a digit, and would say nothing.
  const [, actor] = /^xstate\.\w+\.actor\.(\D.*)/.exec(type) ?? [];
  if (actor) return `${kind} ${actor}`;
  return kind === 'after' ? `after ${detail}` : (kind ?? type);
}

/** The transitions that compete for one event, in the order in which they are tried. */
function rivalsOf({ source, eventType }: AnyTransitionDefinition): readonly AnyTransitionDefinition[] {
  return (eventType ? source.transitions.get(eventType) : source.always) ?? [];
}

export function transitionId(transition: AnyTransitionDefinition): string {
  return `${transition.source.id} ${transition.eventType || 'always'} ${rivalsOf(transition).indexOf(transition)}`;
}

function describeTransition(transition: AnyTransitionDefinition): ChartTransition {
  const { source, target = [], eventType, guard, actions } = transition;
  const rivals = rivalsOf(transition);
  const rank = rivals.length > 1 ? `${rivals.indexOf(transition) + 1}.` : '';
  const condition = guard ? `[${nameOf(guard)}]` : rank && 'else';
  return {
    id: transitionId(transition),
    source: source.id,
    targets: target.map(({ id }) => id),
    label: [rank, eventName(eventType) || (!rank && 'always'), condition].filter(Boolean).join(' '),
    actions: actions.map(nameOf),
  };
}

function descendants(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values<AnyStateNode>(node.states).flatMap(descendants)];
}

export function chartOf(machine: AnyStateMachine): Chart {
  const nodes = descendants(machine.root);
  return {
    states: nodes.map((node) => ({
      id: node.id,
      key: node.key,
      parent: node.parent?.id ?? null,
      kind: node.type,
      isInitial: node.parent?.type === 'compound' && node.parent.initial.target.includes(node),
      entry: [node.config.entry ?? []].flat().map(nameOf),
      exit: [node.config.exit ?? []].flat().map(nameOf),
      invokes: node.invoke.map(({ src }) => nameOf(src)),
    })),
    transitions: nodes
      .flatMap((node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])])
      .map(describeTransition),
  };
}

/** The innermost active states, each as a dotted path. */
export function leavesOf(value: StateValue): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([key, inner = {}]) => {
    const below = leavesOf(inner);
    return below.length > 0 ? below.map((path) => `${key}.${path}`) : [key];
  });
}

/** Every state's dotted path, by its id. The machine's own is empty. */
export function pathsOf({ states }: Chart): Map<string, string> {
  const paths = new Map<string, string>();
  for (const { id, key, parent } of states)
    paths.set(id, parent === null ? '' : [paths.get(parent), key].filter(Boolean).join('.'));
  return paths;
}

export function activeIds(chart: Chart, value: StateValue): Set<string> {
  const leaves = leavesOf(value);
  const active = [...pathsOf(chart)].filter(([, path]) => leaves.some((leaf) => `${leaf}.`.startsWith(`${path}.`)));
  return new Set(active.map(([id]) => id));
}
