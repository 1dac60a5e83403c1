import type { Side } from '../../../play/rules.ts';
import { type ByTag, byTag, lastEvent, type ViewState } from '../../../play/view-state.ts';
import { gesturesFor, type Shape } from '../../../ui/shape.ts';
import { SLOT_NUMBERS, slotKnowledge } from '../rules/drum.ts';
import { RULE_SETS, type RuleSetId } from '../rules/rule-sets.ts';
import { cardOnShow } from '../rules/turn.ts';
import type { CardId, Chamber, ChamberEvent, ChamberSetup, ChamberView, DealerId, EventOf } from '../rules/types.ts';
import { CARD_FACES, theRounds } from './card-faces.ts';

interface DealerWords {
  readonly name: string;
  /** What the picker says of it. */
  readonly summary: string;
  /** What stands for "Dealer" on its panel, and for "dealer" in a sentence, where it must be as short. */
  readonly called?: { readonly title: string; readonly noun: string };
  readonly watching: string;
  readonly thinking: string;
  readonly won: string;
  readonly lost: string;
  /** Under "You Lost". */
  readonly verdict: string;
  /** Whom the end of a match offers: the next harder dealer, and then each one with a habit. */
  readonly next?: DealerId;
}

export const DEALERS: Readonly<Record<ChamberSetup['opponent'], DealerWords>> = {
  house: {
    name: 'House',
    summary: 'Looks at the real chamber before it plays.',
    watching: 'Watching your hands.',
    thinking: 'Thinking…',
    won: 'Collects the table.',
    lost: 'Cracked.',
    verdict: 'A bad draw, and the house keeps the table.',
    next: 'sharp',
  },
  sharp: {
    name: 'Sharp',
    summary: 'Plays fair and knows the odds, but slips.',
    watching: 'Counting the cards.',
    thinking: 'Working the odds…',
    won: 'Pockets the pot.',
    lost: 'Slipped.',
    verdict: 'A bad draw, and the sharp dealer was counting all along.',
    next: 'perfect',
  },
  perfect: {
    name: 'Perfect',
    summary: 'Plays fair and never errs.',
    watching: 'Waiting.',
    thinking: 'Calculating…',
    won: 'Unmoved.',
    lost: 'Stopped.',
    verdict: 'A bad draw? The perfect dealer made no mistake. Did you?',
    next: 'abbess',
  },
  proprietor: {
    name: 'Proprietor',
    summary: 'The House itself plays fair, and has no habit to find.',
    called: { title: 'House', noun: 'House' },
    watching: 'Keeping the books.',
    thinking: 'Reckoning…',
    won: 'Closes the account.',
    lost: 'Paid out.',
    verdict: 'The House collects, as it always has.',
  },
  abbess: {
    name: 'Abbess',
    summary: 'A penitent with a habit. Plays fair.',
    called: { title: 'Abbess', noun: 'Abbess' },
    watching: 'Telling her beads.',
    thinking: 'Praying…',
    won: 'Forgives you.',
    lost: 'At peace.',
    verdict: 'The Abbess will light a candle for you.',
    next: 'showman',
  },
  showman: {
    name: 'Showman',
    summary: 'A show-off with a habit. Sees the real chamber.',
    called: { title: 'Showman', noun: 'Showman' },
    watching: 'Working the room.',
    thinking: 'Pausing for effect…',
    won: 'Takes a bow.',
    lost: 'Upstaged.',
    verdict: 'The Showman thanks his volunteer.',
    next: 'magistrate',
  },
  magistrate: {
    name: 'Magistrate',
    summary: 'A stickler with a habit. Sees the real chamber.',
    called: { title: 'Magistrate', noun: 'court' },
    watching: 'Taking evidence.',
    thinking: 'Deliberating…',
    won: 'Rises.',
    lost: 'Overruled.',
    verdict: 'The Magistrate finds against you.',
  },
  friend: {
    name: 'Friend',
    summary: 'Another person.',
    watching: 'Watching.',
    thinking: 'Thinking…',
    won: 'Still standing.',
    lost: 'Out of hearts.',
    verdict: 'The dealer held out longer.',
  },
};

/** A named opponent is given no dealer's voice. */
export function dealerWords({ setup, opponentName }: ViewState<Chamber>): DealerWords {
  return DEALERS[opponentName ? 'friend' : setup.opponent];
}

/** Advice for a newcomer's first turns, by how many shots they have taken. */
export function hintFor(viewState: ViewState<Chamber>, shape: Shape): string | undefined {
  const { press, read } = gesturesFor(shape);
  const hints: readonly ByTag<Chamber, string>[] = [
    {
      pickingCard: `${read} a card to read more about it.`,
      pickingTarget: 'The gold pointer marks the chamber that fires.',
    },
    {
      pickingCard: 'On the drum, struck out is blank and red is live.',
      // Players of other roulette games expect a blank at oneself to keep the turn.
      pickingTarget: RULE_SETS[viewState.view.rules].blankAtSelfKeepsTurn
        ? 'A blank at yourself keeps the turn.'
        : 'The turn passes, whoever you shoot.',
      opponentsTurn: viewState.mask ? undefined : named(viewState, `${press} anywhere to hurry the dealer.`),
    },
  ];
  const shots = viewState.events.filter((event) => event.type === 'fired' && event.side === 'player');
  return byTag(viewState, hints[shots.length]);
}

/** What High Stakes and Three Live change, besides the load. */
export const HIGHER_STAKES = 'A blank at yourself keeps the turn, and a guard stops a wager.';

export const RULE_SET_WORDS: Readonly<Record<RuleSetId, { name: string; summary: string }>> = {
  standard: { name: 'Standard', summary: 'One live round in six. The turn always passes.' },
  'high-stakes': {
    name: 'High Stakes',
    summary: `Two live rounds. ${HIGHER_STAKES}`,
  },
  'three-live': { name: 'Three Live', summary: 'High Stakes with three live rounds, so half the drum is live.' },
};

export type Naming = Partial<Pick<ViewState<Chamber>, 'opponentName' | 'setup'>>;

/** Every line is written about the dealer. This puts the other side's own name in its place, if it has one. */
export function named({ opponentName, setup }: Naming, words: string): string {
  if (opponentName) return words.replace(/\b(?:[Tt]he dealer|Dealer)\b/g, () => opponentName);
  const called = setup && DEALERS[setup.opponent].called;
  return called ? words.replace(/\bDealer\b/g, called.title).replace(/\bdealer\b/g, called.noun) : words;
}

const either = (side: Side, you: string, dealer: string): string => (side === 'player' ? you : dealer);

const CARD_LINES: Record<CardId, (event: EventOf<'played'>, liveRounds: number) => string> = {
  'read-tell': ({ side, foundLive }) =>
    foundLive === undefined
      ? `${either(side, 'you have', 'the dealer has')} seen the next chamber.`
      : `you see that the next chamber is ${foundLive ? 'LIVE' : 'blank'}.`,
  'steel-nerve': ({ side }) => `${either(side, 'you are', 'the dealer is')} now guarded.`,
  'wild-spin': ({ side }) => `${either(side, 'you send', 'the dealer sends')} the drum whirling.`,
  'stack-odds': (_event, liveRounds) => `${theRounds(liveRounds)} shifted one slot on.`,
  'blood-wager': ({ side }) => either(side, 'your shot will hurt even if blank.', 'even the dealer’s blank will hurt.'),
  'cold-read': ({ side, stole }) =>
    stole
      ? either(side, 'the dealer’s guard is now yours.', 'the dealer takes your guard.')
      : either(side, 'the dealer gave nothing.', 'you gave the dealer nothing.'),
};

function shotLine({ live, effect, target }: EventOf<'fired'>): string {
  if (effect === 'none') return 'Click. Blank chamber. Nobody gets hit.';
  const cause = live ? 'Bang. Live round.' : 'A wagered blank.';
  return effect === 'blocked'
    ? `${cause} ${either(target, 'Your', 'The dealer’s')} guard takes it.`
    : `${cause} ${either(target, 'You lose', 'The dealer loses')} a heart.`;
}

function aimLine({ side, target }: EventOf<'aimed'>): string {
  if (side === 'player') return either(target, 'You face the chamber yourself.', 'You turn the chamber on the dealer.');
  return either(target, 'The chamber turns to face you.', 'The dealer faces the chamber.');
}

/** Each fits on one line of the smallest phone, so that the log never grows and moves the table. */
export function linesFor(event: ChamberEvent, rules: RuleSetId): string[] {
  switch (event.type) {
    case 'dealt':
      return [];
    case 'played': {
      const line = `${CARD_FACES[event.card].name}: ${CARD_LINES[event.card](event, RULE_SETS[rules].liveRounds)}`;
      return event.fromPocket
        ? [either(event.side, 'You play from your pocket.', 'The dealer plays from the pocket.'), line]
        : [line];
    }
    case 'pocketed':
      return [`${either(event.side, 'You pocket', 'The dealer pockets')} ${CARD_FACES[event.card].name}.`];
    case 'disclosed':
      return [`The tell is out: chamber ${event.slot} is ${event.live ? 'LIVE' : 'blank'}.`];
    case 'aimed':
      return [aimLine(event)];
    case 'fired':
      return [
        shotLine(event),
        ...(event.keepsTurn ? [`${either(event.side, 'You keep', 'The dealer keeps')} the turn.`] : []),
      ];
    case 'reloaded':
      return [`Round ${event.round}. The drum is loaded afresh.`];
    case 'ended':
      return [
        either(event.winner, 'The dealer’s last heart is gone. You win.', 'Your last heart is gone. The dealer wins.'),
      ];
  }
}

export function logOf(viewState: ViewState<Chamber>, watched = false): string[] {
  const told = viewState.events.flatMap((event) => linesFor(event, viewState.view.rules));
  if (watched && told.length === 0) return ['The cards are dealt.'];
  const { mask, setup, side } = viewState;
  const isSecond = !!mask && setup.first !== side;
  const lines = [isSecond ? 'The dealer moves first.' : 'Pick a card, then decide where the shot goes.', ...told];
  const shot = viewState.tags.includes('fired') && lastEvent(viewState, 'fired');
  // What follows from a shot waits until the shot itself has been read.
  const read = shot ? lines.slice(0, lines.lastIndexOf(shotLine(shot)) + 1) : lines;
  return read.map((line) => named(viewState, line));
}

export function dealerStatus(viewState: ViewState<Chamber>): string {
  const { tags, view } = viewState;
  const dealer = dealerWords(viewState);
  if (tags.includes('over')) return view.winner === 'player' ? dealer.lost : dealer.won;
  const card = cardOnShow(view);
  if (tags.includes('opponentsTurn')) return card ? `Plays ${CARD_FACES[card].name}` : dealer.thinking;
  const aim = lastEvent(viewState, 'aimed');
  if (aim?.side !== 'opponent' || tags.includes('pickingTarget')) return dealer.watching;
  return either(aim.target, 'Dealer pushed the shot your way.', 'Dealer risked a self-shot.');
}

export function playerStatus({ tags, view }: ViewState<Chamber>, watched = false): string {
  if (tags.includes('pickingCard')) return watched ? 'Picking a card.' : 'Pick one card to play.';
  if (tags.includes('pickingTarget')) return watched ? 'Taking aim.' : 'Now choose who faces the chamber.';
  if (tags.includes('over')) return view.winner === 'player' ? 'Still standing.' : 'Out of hearts.';
  if (tags.includes('resolving')) return watched ? 'Waiting on the shot.' : 'Hold your nerve.';
  return 'The dealer has the table.';
}

/** Why a card or a shot cannot be chosen now. */
export function waitReason({ tags }: ViewState<Chamber>): string {
  if (tags.includes('pickingCard')) return 'Play a card first.';
  if (tags.includes('pickingTarget')) return 'One card a turn. Now choose who faces the chamber.';
  return tags.includes('over') ? 'The match is over.' : 'Wait for your turn.';
}

export function peekText({ peek }: ChamberView): string {
  return peek ? `Next chamber: ${peek === 'live' ? 'LIVE' : 'blank'}` : 'Next chamber unknown';
}

/** All that the drum shows, for those who cannot see it. */
export function drumText({ rules, slot, possibleLoads }: ChamberView): string {
  const { liveRounds } = RULE_SETS[rules];
  const slots = SLOT_NUMBERS.map((each) => `${each} ${slotKnowledge(possibleLoads, each)}`).join(', ');
  return `The drum holds ${['one live round', 'two live rounds', 'three live rounds'][liveRounds - 1]} and points at slot ${slot}. Slots: ${slots}.`;
}
