import type { ActorRefFrom } from 'xstate';
import type { levelMachine } from '../../modes/level/machine.ts';
import { tellHost } from '../../site/host.ts';
import type { AppActor } from '../machine.ts';

/** Tells the host page of each stop as its match comes onto the table. A double is at the same stop. */
export function reportStops(app: AppActor): void {
  app.on('opened', ({ deps: { mode, isBetweenMatches } }) => {
    if (mode !== 'level' || isBetweenMatches) return;
    const level = app.getSnapshot().children.level as ActorRefFrom<typeof levelMachine> | undefined;
    const { door, isDouble } = level?.getSnapshot().context.deps.games.view() ?? {};
    const [step = 0, stop = 0] = door?.stop.split('.').map(Number) ?? [];
    if (door && !isDouble) tellHost({ type: 'levelStop', step, stop, title: door.title });
  });
}
