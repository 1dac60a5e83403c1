import type { Chance } from '../../../play/chance.ts';
import { at } from '../../../play/lists.ts';
import { STATUSES } from '../content/statuses.ts';
import { inDeckOrder } from '../poker/cards.ts';
import { BLANK_NOTES, withShowdown } from './reads.ts';
import type { EventOf, Fight, RogueEvent, Run } from './types.ts';

/** One move being worked out, on a private copy of the run. */
export interface Draft {
  readonly run: Run;
  readonly events: RogueEvent[];
  readonly chance: Chance;
}

/** Copies every record that a move may write to. Lists, marks, growth and notes are replaced, never changed, so they are shared. */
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

function outcomeOf(run: Run): NonNullable<Fight['hand']['outcome']> {
  const { outcome } = fightOf(run).hand;
  if (!outcome) throw new Error('The player has not committed');
  return outcome;
}

function editDeck(run: Run, { from, to, mark }: EventOf<'edited'>): void {
  const kept = run.deck.filter((card) => card !== from);
  run.deck = to ? inDeckOrder([...kept, to]) : kept;
  run.marks = { ...run.marks };
  if (from) delete run.marks[from];
  if (to && mark) run.marks[to] = mark;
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
    case 'showdown': {
      const { type: _type, hole: _hole, ...showdown } = event;
      const fight = fightOf(run);
      const notes = withShowdown(run.notebook[fight.enemy] ?? BLANK_NOTES, fight, event.strong);
      outcomeOf(run).showdown = showdown;
      run.notebook = { ...run.notebook, [fight.enemy]: notes };
      break;
    }
    case 'counted': {
      const { type: _type, ...line } = event;
      outcomeOf(run).tally = [...outcomeOf(run).tally, line];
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
    case 'grew':
      run.growth = { ...run.growth, [event.relic]: (run.growth[event.relic] ?? 0) + event.amount };
      break;
    case 'levelled':
      run.levels = run.levels.with(event.rank, at(run.levels, event.rank) + 1);
      break;
    case 'edited':
      editDeck(run, event);
      break;
    case 'read':
      fightOf(run).hand.isRead = true;
      break;
    case 'secondPhase':
      fightOf(run).phase = 2;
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
