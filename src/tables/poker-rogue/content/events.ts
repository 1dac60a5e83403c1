import { BARGAINS } from './events/bargains.ts';
import { DECK_EVENTS } from './events/deck.ts';
import type { RunEvent } from './events/event.ts';
import type { EventId } from './ids.ts';

export const EVENTS: Readonly<Record<EventId, RunEvent>> = { ...BARGAINS, ...DECK_EVENTS };
