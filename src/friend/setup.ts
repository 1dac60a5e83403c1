import { FRIEND, type Setup } from '../play/rules.ts';

/** The setup of a duel's match, counted from 1. The first move alternates, and starts with `player`. */
export function friendSetup(rules: string, match: number): Setup {
  return { rules, opponent: FRIEND, first: match % 2 === 1 ? 'player' : 'opponent' };
}
