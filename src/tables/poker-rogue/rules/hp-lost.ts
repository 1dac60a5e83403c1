import type { Side } from '../../../play/rules.ts';
import { RELIC_IDS } from '../content/ids.ts';
import { RELICS } from '../content/relics.ts';
import type { DamageLine, RogueEvent } from './types.ts';

const REVIVERS: readonly string[] = RELIC_IDS.filter((id) => RELICS[id].revives);

/** The HP that a side loses in these events, a line for each cause. Healing is negative; rising again is not healing. */
export function hpLost(events: readonly RogueEvent[], side: Side): DamageLine[] {
  return events.flatMap((event) =>
    event.type === 'hp' && event.side === side && !REVIVERS.includes(event.cause)
      ? { side, cause: event.cause, amount: -event.amount }
      : [],
  );
}
