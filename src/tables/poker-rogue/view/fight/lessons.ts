import type { ViewState } from '../../../../play/view-state.ts';
import { FIGHT, READS } from '../../content/numbers.ts';
import type { Rogue } from '../../rules/game-types.ts';

// A first run meets one term in each hand. What has been met is worked out from the run's events, so nothing is stored.

/** What a hand's lesson is chosen by. */
interface Deal {
  /** A trick, a boss, credit or the Rake has its own line in this hand. */
  isBusy: boolean;
  willStrike: boolean;
  willDodge: boolean;
  hasTell: boolean;
  hasMark: boolean;
  hasGuarded: boolean;
}

interface Lesson {
  readonly line: string;
  matters(deal: Deal, known: ReadonlySet<string>): boolean;
}

const showsDown = ({ willDodge }: Deal): boolean => !willDodge;

/** A hand teaches the first of these that is new and matters in it. */
const LESSONS = {
  odds: { line: 'The better poker hand hits. High Odds? STRIKE. Low? GUARD or DODGE.', matters: () => true },
  pot: { line: 'The loser is hit for the Pot. Each STRIKE, yours or theirs, raises it.', matters: showsDown },
  ranks: {
    line: 'A better rank multiplies your win. The ladder gives each one’s chance and damage.',
    matters: showsDown,
  },
  skills: { line: 'Skills cost Focus or Grit, which actions earn. Pick one to see what it does.', matters: showsDown },
  tells: {
    line: 'A tell! This gesture usually gives its hand away.',
    matters: ({ hasTell }, known) => hasTell && known.has('bets'),
  },
  bets: {
    line: 'Odds ignore its bet. A STRIKE means a pair or better, unless it is a bluff.',
    matters: ({ willStrike }) => willStrike,
  },
  weakness: {
    line: `With no pair, the enemy is weak. A STRIKE that beats it deals x${READS.exposed}.`,
    matters: showsDown,
  },
  marks: { line: 'You hold a marked card. Its power is named beside it.', matters: ({ hasMark }) => hasMark },
  edge: { line: 'Edge is your Odds plus what relics add. Edge 50 makes a win 50% larger.', matters: showsDown },
  shield: { line: 'GUARD gives Shield, which comes off the next hit you take.', matters: (deal) => deal.hasGuarded },
  tempo: { line: 'Each hand you stay in builds Tempo, which raises your STRIKE. DODGE loses it.', matters: showsDown },
} as const satisfies Record<string, Lesson>;

type Term = keyof typeof LESSONS;

/** The hand from which the Rake is announced. */
export const RAKE_WARNING = FIGHT.maxHands - 1;

const LAST_ACT_OF_LESSONS = 2;

export interface Teaching {
  knows(term: Term): boolean;
  /** The line for the term that this hand brings. */
  readonly lesson?: string;
}

export const KNOWS_ALL: Teaching = { knows: () => true };

function dealsIn({ events, view }: ViewState<Rogue>): Deal[] {
  const deals: Deal[] = [];
  let [hasOwnRule, hasGuarded] = [false, false];
  for (const event of events) {
    const deal = deals.at(-1);
    if (event.type === 'entered') hasOwnRule = event.kind === 'boss' && view.floors.length > 1;
    else if (event.type === 'broken') hasOwnRule = true;
    else if (event.type === 'acted') hasGuarded ||= event.action === 'guard';
    else if (event.type === 'dealt') {
      const isBusy = hasOwnRule || event.hand >= RAKE_WARNING;
      const hasMark = event.hole.some((card) => view.marks[card]);
      deals.push({ isBusy, hasMark, hasGuarded, willStrike: false, willDodge: false, hasTell: false });
    } else if (event.type === 'intent' && deal) {
      deal.isBusy ||= event.trick;
      [deal.willStrike, deal.willDodge] = [event.action === 'strike', event.action === 'dodge'];
      deal.hasTell = event.tell;
    }
  }
  return deals;
}

/** For a newcomer. A run that was not followed from its first hand, or has got far, holds nothing back. */
export function teachingIn(viewState: ViewState<Rogue>): Teaching {
  const { stats, act, scene } = viewState.view;
  const deals = act <= LAST_ACT_OF_LESSONS ? dealsIn(viewState) : [];
  const first = viewState.events.find((event) => event.type === 'dealt');
  if (first?.hand !== 1 || deals.length < stats.hands) return KNOWS_ALL;
  const known = new Set<string>();
  let lesson: string | undefined;
  for (const deal of deals) {
    const isOpen = !deal.isBusy || known.size === 0;
    const due = Object.entries<Lesson>(LESSONS).find(([term, each]) => !known.has(term) && each.matters(deal, known));
    lesson = isOpen ? due?.[1].line : undefined;
    if (isOpen && due) known.add(due[0]);
  }
  // Nobody faces a boss with their skills held back.
  if (scene.kind === 'fight' && scene.rank === 'boss') known.add('skills');
  return { knows: (term) => known.has(term), lesson };
}
