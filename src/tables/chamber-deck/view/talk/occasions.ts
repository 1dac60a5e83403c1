import type { Side } from '../../../../play/rules.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import { type Prompt, those } from '../../../../talk/script.ts';
import { isFirstShotOfHabit } from '../../opponents/habits/habits.ts';
import { SLOTS } from '../../rules/drum.ts';
import { type CardId, type Chamber, type EventOf, HABIT_IDS } from '../../rules/types.ts';
import { healthAtStart } from '../history.ts';

/** Named as the dealer sees them. Its lines on its own cards are very short, since the held breath soon follows. */
const OF_ANY_DEALER = {
  greeting: 1,
  youPeek: 0.3,
  youGuard: 0.3,
  youSpin: 0.35,
  youStack: 0.3,
  youWager: 0.4,
  youSteal: 0.9,
  youStealNothing: 0.5,
  iPeek: 0.25,
  iWager: 0.3,
  iSteal: 0.9,
  thirdBlank: 0.9,
  sixthBlank: 0.9,
  youDared: 0.5,
  youMissed: 0.3,
  iDared: 0.4,
  iMissed: 0.25,
  youBlocked: 0.8,
  iBlocked: 0.8,
  youHitYourself: 0.95,
  iHitMyself: 0.95,
  youPeekedAndHit: 0.8,
  youWageredAndHit: 0.6,
  youHit: 0.7,
  iHit: 0.7,
  yourLastHeart: 0.8,
  myLastHeart: 0.8,
  lastHearts: 0.95,
  reloaded: 0.6,
  wonUnhurt: 1,
  won: 1,
  lost: 1,
} as const;

/** A boss is met under each rule set in turn, and keeps these for the last, which is Three Live. */
const OF_A_BOSS = { lastEntrance: 1, lastWords: 1 } as const;

/** Careful play seldom sets a habit off, so the dealer says why it has turned the drum on itself. */
const OF_A_HABIT = { habit: 1 } as const;
/** After this many in a match, the point has been made. */
const REMARKS_ON_A_HABIT = 3;

export const EAGERNESS = { ...OF_ANY_DEALER, ...OF_A_BOSS, ...OF_A_HABIT };
export type Occasion = keyof typeof EAGERNESS;

type Health = Readonly<Record<Side, number>>;

function afterCard({ side, card, stole }: EventOf<'played'>): Occasion[] {
  if (side === 'opponent') return those({ iPeek: card === 'read-tell', iWager: card === 'blood-wager', iSteal: stole });
  const occasions: Record<CardId, Occasion> = {
    'read-tell': 'youPeek',
    'steel-nerve': 'youGuard',
    'wild-spin': 'youSpin',
    'stack-odds': 'youStack',
    'blood-wager': 'youWager',
    'cold-read': stole ? 'youSteal' : 'youStealNothing',
  };
  return [occasions[card]];
}

function afterHit({ side, target, live }: EventOf<'fired'>, health: Health, card: CardId | undefined): Occasion[] {
  const lastHearts = health.player === 1 && health.opponent === 1;
  if (target === 'player') {
    const isOwnDoing = side === 'player';
    return those({ youHitYourself: isOwnDoing, lastHearts, yourLastHeart: health.player === 1, iHit: !isOwnDoing });
  }
  return those({
    iHitMyself: side === 'opponent',
    lastHearts,
    myLastHeart: health.opponent === 1,
    youPeekedAndHit: side === 'player' && card === 'read-tell',
    youWageredAndHit: side === 'player' && !live,
    youHit: side === 'player',
  });
}

function afterEnd({ winner }: EventOf<'ended'>, isUnhurt: boolean, isLastMeeting: boolean): Occasion[] {
  return those(winner === 'player' ? { lastWords: isLastMeeting, lost: true } : { wonUnhurt: isUnhurt, won: true });
}

function afterBlank({ side, target, slot }: EventOf<'fired'>, blanksRunning: number): Occasion[] {
  const isAtSelf = side === target;
  return those({
    thirdBlank: blanksRunning === 3,
    sixthBlank: blanksRunning === 6,
    reloaded: slot === SLOTS,
    ...(side === 'player' ? { youDared: isAtSelf, youMissed: !isAtSelf } : { iDared: isAtSelf, iMissed: !isAtSelf }),
  });
}

export function promptsOf(viewState: ViewState<Chamber>): Prompt<Occasion>[] {
  const { events, setup, view } = viewState;
  const atStart = (side: Side): number => healthAtStart(viewState, side);
  const health = { player: atStart('player'), opponent: atStart('opponent') };
  const isLastMeeting = view.rules === 'three-live';
  const habitId = HABIT_IDS.find((id) => id === setup.opponent);
  let card: CardId | undefined;
  let [blanksRunning, showings] = [0, 0];

  function afterShot(shot: EventOf<'fired'>): Occasion[] {
    blanksRunning = shot.effect === 'none' ? blanksRunning + 1 : 0;
    if (shot.effect === 'none') return afterBlank(shot, blanksRunning);
    if (shot.effect === 'blocked') return [shot.target === 'player' ? 'youBlocked' : 'iBlocked'];
    health[shot.target]--;
    return afterHit(shot, health, card);
  }

  return events.flatMap((event, at): Prompt<Occasion> | [] => {
    if (event.type === 'played') {
      const isFirst = !card;
      card = event.card;
      return { at, occasions: isFirst ? those({ lastEntrance: isLastMeeting, greeting: true }) : afterCard(event) };
    }
    if (event.type === 'ended')
      return { at, occasions: afterEnd(event, health.opponent === atStart('opponent'), isLastMeeting) };
    if (event.type !== 'fired') return [];
    const occasions = afterShot(event);
    if (health[event.target] <= 0) return [];
    const isHabit = !!habitId && event.side === 'opponent' && isFirstShotOfHabit(habitId, events.slice(0, at));
    return { at, occasions: [...those({ habit: isHabit && ++showings <= REMARKS_ON_A_HABIT }), ...occasions] };
  });
}
