import type { Chance } from '../../../play/chance.ts';
import { STATUSES } from '../content/statuses.ts';
import type { Fight, RogueEvent, Run } from './types.ts';

/** One move being worked out, on a private copy of the run. */
export interface Draft {
  readonly run: Run;
  readonly events: RogueEvent[];
  readonly chance: Chance;
}

/** Copies every record that a move may write to. Lists are replaced, never changed, so they are shared. */
export function copyRun(run: Run): Run {
  const { scene } = run;
  const copy = { ...run, stats: { ...run.stats } };
  if (scene.kind !== 'fight') return copy;
  const { hand, statuses } = scene;
  copy.scene = {
    ...scene,
    statuses: { player: { ...statuses.player }, opponent: { ...statuses.opponent } },
    readyAt: { ...scene.readyAt },
    hand: { ...hand, outcome: hand.outcome && { ...hand.outcome } },
  };
  return copy;
}

export function draftOf(run: Run, chance: Chance): Draft {
  return { run: copyRun(run), events: [], chance };
}

export function fightOf({ scene }: Run): Fight {
  if (scene.kind !== 'fight') throw new Error(`The run is at a ${scene.kind}, not in a fight`);
  return scene;
}

/**
 * Makes the change that an event tells of. The rules change these numbers only through events, so the statechart can
 * replay a Resolve one event at a time and show the run as it stood after each.
 */
export function enact(run: Run, event: RogueEvent): void {
  switch (event.type) {
    case 'acted': {
      const { action, pot, odds, edge } = event;
      fightOf(run).hand.outcome = { action, pot, odds, edge, showdown: null, tally: [] };
      break;
    }
    case 'turned': {
      const { hand } = fightOf(run);
      hand.faceUp = hand.faceUp === 3 ? 4 : 5;
      break;
    }
    case 'showdown':
    case 'counted': {
      const { outcome } = fightOf(run).hand;
      if (!outcome) throw new Error('The player has not committed');
      if (event.type === 'showdown') outcome.showdown = { winner: event.winner, enemyEdge: event.enemyEdge };
      else outcome.tally = [...outcome.tally, { side: event.side, cause: event.cause, amount: event.amount }];
      break;
    }
    case 'hp':
      if (event.side === 'player') run.hp += event.amount;
      else fightOf(run).enemyHp += event.amount;
      break;
    case 'changed':
      if (event.what === 'gold' || event.what === 'maxHp') run[event.what] += event.amount;
      else fightOf(run)[event.what] += event.amount;
      if (event.what === 'shield') fightOf(run).statuses.player.shield = STATUSES.shield.hands;
      break;
    case 'status':
      if (run.scene.kind === 'fight') run.scene.statuses[event.side][event.status] = STATUSES[event.status].hands;
      else run.omens = [...new Set([...run.omens, event.status])];
      break;
    case 'lost':
      run.relics = run.relics.filter((id) => id !== event.id);
      run.skills = run.skills.filter(({ id }) => id !== event.id);
      break;
    case 'fightEnded':
      fightOf(run).end = event.end;
      break;
  }
}

export function emit({ run, events }: Draft, event: RogueEvent): void {
  enact(run, event);
  events.push(event);
}
