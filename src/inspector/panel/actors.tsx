import type { JSX } from 'preact';
import type { ActorNode } from '../actor-node.ts';
import { duration } from '../diagnosis.ts';
import { lastStep } from '../history.ts';
import { systemOf } from '../system.ts';
import { stateWords } from '../wording.ts';
import { useTicking } from './hooks.ts';
import { nodeName, type Panel } from './panel.ts';
import { FaultCard } from './step-detail.tsx';

function Actor({ panel, node }: { panel: Panel; node: ActorNode }): JSX.Element {
  const { path, track, wait, isRunning } = node;
  if (track)
    return (
      <button type="button" aria-pressed={panel.machine.path === path} onClick={() => panel.choose(path)}>
        <b>{nodeName(node)}</b>{' '}
        <span>
          {!isRunning && !panel.situation.trace && 'stopped in '}
          {stateWords(track.history.chart, lastStep(track.history).value)}
        </span>
      </button>
    );
  return (
    <p>
      <b>{nodeName(node)}</b>{' '}
      <span>
        running{wait && ` for ${duration(wait.ranMs)}`}
        {wait?.dueMs !== undefined && ` of ${duration(wait.dueMs)}`}
      </span>
    </p>
  );
}

/** List items for the topmost of `nodes`, each with its descendants. Those that have stopped come last. */
function subtrees(panel: Panel, nodes: readonly ActorNode[]): JSX.Element[] {
  const isBelow = (node: ActorNode, other: ActorNode): boolean => node.path.startsWith(`${other.path}/`);
  const topmost = nodes.filter((node) => !nodes.some((other) => isBelow(node, other)));
  return topmost
    .toSorted((a, b) => Number(b.isRunning) - Number(a.isRunning))
    .map((top, index) => {
      const below = nodes.filter((node) => isBelow(node, top));
      return (
        <li key={`${top.path} ${index}`} data-stopped={(!top.isRunning && top.kind !== 'game') || undefined}>
          <Actor panel={panel} node={top} />
          {below.length > 0 && <ul>{subtrees(panel, below)}</ul>}
        </li>
      );
    });
}

/** The actor tree, and whatever has gone wrong in it. */
export function Actors({ panel }: { panel: Panel }): JSX.Element {
  useTicking();
  // Read afresh at each tick, for the running times.
  const { actors, game, faults } = systemOf(panel.subject);
  const crash = game && lastStep(game.track.history).fault;
  // A crash of the player's own game is also reported to the page.
  const all = [...(crash ? [crash] : []), ...faults.filter(({ stack }) => stack !== crash?.stack).reverse()];
  return (
    <div class="pane">
      <ul class="actors" aria-label="Actor tree">
        {subtrees(panel, actors)}
      </ul>
      <h3>Errors</h3>
      {all.length === 0 && <p class="hint">None since the page opened.</p>}
      {all.map((fault, index) => (
        <FaultCard key={index} panel={panel} fault={fault} />
      ))}
    </div>
  );
}
