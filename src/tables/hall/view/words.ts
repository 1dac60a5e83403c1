import type { Door, LevelEvent, LevelGame, LevelView, Visit } from '../../../levels/types.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { listingOf } from '../../browser.ts';
import type { Stakes } from './outlook.ts';

export const tableName = ({ tableId }: Door): string => listingOf(tableId).name;
export const livesIn = (count: number): string => `${count || 'no'} ${count === 1 ? 'life' : 'lives'}`;
export const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
export const range = ({ least, most }: Stakes): string => (least === most ? `${most}` : `${least} to ${most}`);

/** How a purse stands against the debt. */
export function standing(purse: number, debt: number): string {
  if (purse === debt) return 'just covered';
  return purse < debt ? `${debt - purse} short` : `${purse - debt} to spare`;
}

export function doorWords(door: Door): string {
  const { title, host, stake, terms } = door;
  return `${title}. ${tableName(door)} against ${host.name}${stake ? `, for ${stake}` : ''}. ${terms ?? ''}`.trim();
}

export function resultWords({ result, isDouble, paid }: Visit, { host }: Door): string {
  if (result === 'draw') return `You drew with ${host.name}. Nothing changed hands.`;
  if (result === 'player')
    return `You beat ${host.name}${isDouble ? ' again' : ''}${paid ? `, and won ${paid}${isDouble ? ' more' : ''}` : ''}.`;
  return `You lost ${isDouble ? `the double to ${host.name}, and ${-paid} with it` : `to ${host.name}, and a life with it`}.`;
}

/** The level's own doors and edges, of which a view has only those on show. */
export interface Names {
  door(visit: Pick<Visit, 'stop' | 'isDouble'>): Door;
  edge(id: string): string;
}

function lineFor(event: LevelEvent, view: LevelView, names: Names): string[] {
  switch (event.type) {
    case 'doorsDealt':
      return [`${view.steps[event.step]}.`];
    case 'opened':
      return [`You opened a door: ${names.door({ ...event, isDouble: false }).title}.`];
    case 'bought':
      return [`You bought ${names.edge(event.edge)} for ${event.price}.`];
    case 'gaveBack':
      return [`You gave back ${names.edge(event.edge)}, and have your ${event.price} again.`];
    case 'doubled':
      return ['You went double or nothing.'];
    case 'settled':
      return [resultWords(event, names.door(event))];
    case 'ended':
      return [`${view.ending?.title}. You ${event.isWin ? 'won' : 'lost'}.`];
    case 'sat':
      return [];
  }
}

export function logOf({ events, view }: ViewState<LevelGame>, names: Names): string[] {
  return [`${view.title}.`, ...events.flatMap((event) => lineFor(event, view, names))];
}
