import type { Side } from '../../../../play/rules.ts';
import { type Prompt, those } from '../../../../talk/script.ts';
import type { FoeId } from '../../content/ids.ts';
import type { Card } from '../../poker/cards.ts';
import { score } from '../../poker/evaluator.ts';
import { CATEGORY, categoryOf } from '../../poker/hands.ts';
import { figure } from '../../rules/describe.ts';
import type { EventOf, RogueEvent } from '../../rules/types.ts';
import type { RogueView } from '../../rules/view-types.ts';
import type { Occasion } from './occasions.ts';
import type { Stop } from './stops.ts';

/** A hit is absurd at this many times the run's best before it, and feeble at this share of that. */
const HIT = { huge: 1.6, leastHuge: 80, tiny: 0.12 };
/** Of a side's full HP. */
const LOW_SHARE = 0.25;

/** What has been seen of the hand under way. */
interface Seen {
  hole: readonly Card[];
  board: readonly Card[];
  intent?: EventOf<'intent'>;
  showdown?: EventOf<'showdown'>;
  /** The player's damage, before the foe's HP caps it. */
  hit: number;
}

type HpOf = (
  side: Side,
  after: number,
) => { readonly hp: number; readonly isHalved: boolean; readonly isLow: boolean } | undefined;

/** Counted back from the view, and so known for the fight on the table alone. */
function hpIn({ events }: Stop, view: RogueView): HpOf {
  return (side, after) => {
    if (view.scene.kind !== 'fight') return undefined;
    const [now, most] = side === 'player' ? [view.hp, view.maxHp] : [view.scene.enemyHp, view.scene.enemyMaxHp];
    const since = events
      .slice(after + 1)
      .map((event) => (event.type === 'hp' && event.side === side ? event.amount : 0));
    const hp = since.reduce((sum, change) => sum - change, now);
    return { hp, isHalved: hp * 2 <= most, isLow: hp <= most * LOW_SHARE };
  };
}

function see(seen: Seen, event: RogueEvent): Seen {
  switch (event.type) {
    case 'dealt':
      return { hole: event.hole, board: event.flop, hit: 0 };
    case 'swapped': {
      const swap = (cards: readonly Card[]): Card[] => cards.map((card) => (card === event.from ? event.to : card));
      return { ...seen, hole: swap(seen.hole), board: swap(seen.board) };
    }
    case 'intent':
      return { ...seen, intent: event };
    case 'turned':
      return { ...seen, board: [...seen.board, event.card] };
    case 'showdown':
      return { ...seen, showdown: event };
    case 'counted':
      return event.side === 'opponent' ? { ...seen, hit: seen.hit + event.amount } : seen;
    default:
      return seen;
  }
}

/** Whether the lead changed hands on the last card, whichever way up the hands rank. */
function didRiverTurn({ hole, board, showdown }: Seen): boolean {
  if (!showdown) return false;
  const lead = (shared: readonly Card[]): number => score([...hole, ...shared]) - score([...showdown.hole, ...shared]);
  return lead(board.slice(0, -1)) * lead(board) < 0;
}

function afterShowdown(seen: Seen): Partial<Record<Occasion, boolean>> {
  const { hole, board, showdown, intent } = seen;
  if (!showdown) return {};
  if (showdown.winner !== 'player')
    return { riverMine: showdown.winner === 'opponent' && didRiverTurn(seen), tellShown: intent?.tell };
  const made = categoryOf([...hole, ...board]);
  return {
    riverYours: didRiverTurn(seen),
    bigHand: made >= CATEGORY.straight && made > categoryOf(board),
    bluffCalled: intent?.action === 'strike' && !showdown.strong,
    tellShown: intent?.tell,
  };
}

/** A foe's chances to speak, in each of its fights of the run. */
export function fightPrompts(foe: FoeId, stops: readonly Stop[], view: RogueView): Prompt<Occasion>[] {
  let bestHit = 0;
  let hasMet = false;

  function promptsIn(stop: Stop): Prompt<Occasion>[] {
    const [isOwn, isBoss] = [stop.entered.enemy === foe, stop.entered.kind === 'boss'];
    const hpOf: HpOf = stop === stops.at(-1) ? hpIn(stop, view) : () => undefined;
    let seen: Seen = { hole: [], board: [], hit: 0 };
    let [hand, dodges, isRoused] = [0, 0, false];
    const isHuge = (): boolean => seen.hit >= Math.max(HIT.leastHuge, bestHit * HIT.huge);

    function afterBlow(side: Side, index: number): Occasion[] {
      const left = hpOf(side, index);
      // It has last words coming, or its second phase.
      if (left?.hp === 0 || (side === 'opponent' && isBoss && !isRoused && left?.isHalved)) return [];
      const winner = seen.showdown?.winner;
      if (side === 'player') return those({ ...afterShowdown(seen), youLow: left?.isLow, iWon: winner === 'opponent' });
      const tinyHit = seen.hit <= bestHit * HIT.tiny;
      return those({
        hugeHit: isHuge(),
        ...afterShowdown(seen),
        low: left?.isLow,
        tinyHit,
        youWon: winner === 'player',
      });
    }

    function occasionsOf(event: RogueEvent, index: number): Occasion[] {
      switch (event.type) {
        case 'entered':
          return those({ again: hasMet, greeting: true });
        case 'intent':
          return hand > 1 ? those({ trick: event.trick, rule: isBoss && !isRoused, secondRule: isRoused }) : [];
        case 'skill':
          return ['skill'];
        case 'acted':
          return those({ keepsDodging: event.action === 'dodge' && ++dodges >= 2 });
        case 'hp':
          return event.cause === 'pot' ? afterBlow(event.side, index) : [];
        case 'secondPhase':
          isRoused = true;
          return ['phase'];
        case 'broken':
          return those({ hugeHit: isHuge(), credit: true });
        case 'fightEnded':
          if (event.end !== 'knockout') return [event.end === 'fell' ? 'victory' : 'timeUp'];
          return those({ hugeHit: isHuge() && !isBoss, beaten: true });
        default:
          return [];
      }
    }

    const prompts = stop.events.flatMap((event, index) => {
      if (event.type === 'dealt') [hand, bestHit] = [event.hand, Math.max(bestHit, seen.hit)];
      seen = see(seen, event);
      const occasions = isOwn ? occasionsOf(event, index) : [];
      return occasions.length > 0 ? { at: stop.start + index, occasions, figure: figure(seen.hit) } : [];
    });
    bestHit = Math.max(bestHit, seen.hit);
    hasMet ||= isOwn;
    return prompts;
  }

  return stops.flatMap(promptsIn);
}
