import type { Side } from '../../../../play/rules.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import { type Prompt, those } from '../../../../talk/script.ts';
import { CARDS } from '../../rules/cards.ts';
import { fullHealthOf } from '../../rules/rule-sets.ts';
import { type Bluff, type BluffEvent, TURN_LIMIT } from '../../rules/types.ts';

/** Named as the duellist sees them. A bluff is spoken of only once Insight has shown it to both sides. */
export const EAGERNESS = {
  greeting: 1,
  caught: 0.9,
  caughtAgain: 0.9,
  caughtYou: 0.9,
  caughtYouAgain: 0.9,
  honest: 0.6,
  youHonest: 0.6,
  reflectedMe: 0.95,
  reflectedYou: 0.95,
  youHit: 0.7,
  iHit: 0.7,
  youStoodStill: 0.8,
  iParried: 0.3,
  youParried: 0.3,
  stalemate: 0.8,
  youSkip: 0.2,
  youKeepSkipping: 0.7,
  iSkip: 0.2,
  yourLastHeart: 0.7,
  myLastHeart: 0.7,
  lastHearts: 0.95,
  longMatch: 0.9,
  nearlyTime: 0.95,
  won: 1,
  lost: 1,
  wonOnTime: 1,
  lostOnTime: 1,
  draw: 1,
} as const;
export type Occasion = keyof typeof EAGERNESS;

type EventOf<Type> = Extract<BluffEvent, { type: Type }>;

const LONG_MATCH = 18;
const NEARLY_TIME = TURN_LIMIT - 4;
const ON_HEARTS = { player: 'lost', opponent: 'won', draw: 'draw' } as const;
const ON_TIME = { player: 'lostOnTime', opponent: 'wonOnTime', draw: 'draw' } as const;

export function promptsOf({ events, view }: ViewState<Bluff>): Prompt<Occasion>[] {
  const damageTo = (side: Side): number =>
    events.reduce((sum, event) => sum + (event.type === 'clashed' && event.hurt === side ? event.damage : 0), 0);
  // Counted back, since a scenario may start with hearts missing.
  const atStart = (side: Side): number =>
    Math.min(fullHealthOf(view.rules, view.sides[side]), view.sides[side].health + damageTo(side));
  const health = { player: atStart('player'), opponent: atStart('opponent') };
  const bluffsCaught = { player: 0, opponent: 0 };
  let [parriesRunning, attacksSkipped, hasGreeted] = [0, 0, false];

  function afterReveal({ side, card }: EventOf<'revealed'>): Occasion[] {
    if (!CARDS[card].bluff) return [side === 'player' ? 'youHonest' : 'honest'];
    const isAgain = ++bluffsCaught[side] > 1;
    return those(
      side === 'player' ? { caughtYouAgain: isAgain, caughtYou: true } : { caughtAgain: isAgain, caught: true },
    );
  }

  function afterClash({ attacker, hurt, damage, block, reflected }: EventOf<'clashed'>): Occasion[] {
    parriesRunning = hurt ? 0 : parriesRunning + 1;
    if (!hurt)
      return those({
        stalemate: parriesRunning % 3 === 0,
        iParried: attacker === 'player',
        youParried: attacker !== 'player',
      });
    health[hurt] -= damage;
    if (health[hurt] <= 0) return [];
    const [isLast, lastHearts] = [health[hurt] === 1, health.player === 1 && health.opponent === 1];
    if (hurt === 'opponent')
      return those({ reflectedMe: reflected, lastHearts, myLastHeart: isLast, youHit: !reflected });
    const youStoodStill = block === 0;
    return those({ reflectedYou: reflected, lastHearts, youStoodStill, yourLastHeart: isLast, iHit: !reflected });
  }

  function occasionsOf(event: BluffEvent): Occasion[] {
    if (!hasGreeted && (event.type === 'played' || event.type === 'skipped')) {
      hasGreeted = true;
      return ['greeting'];
    }
    switch (event.type) {
      case 'turnBegan':
        return those({ longMatch: event.turn === LONG_MATCH, nearlyTime: event.turn === NEARLY_TIME });
      case 'skipped':
        if (event.step !== 'attack') return [];
        if (event.side === 'opponent') return ['iSkip'];
        return those({ youKeepSkipping: ++attacksSkipped >= 3, youSkip: true });
      case 'revealed':
        return afterReveal(event);
      case 'clashed':
        return afterClash(event);
      case 'ended':
        return [(event.by === 'time' ? ON_TIME : ON_HEARTS)[event.result]];
      default:
        return [];
    }
  }

  return events
    .map((event, at) => ({ at, occasions: occasionsOf(event) }))
    .filter(({ occasions }) => occasions.length > 0);
}
