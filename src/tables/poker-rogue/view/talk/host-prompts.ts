import type { CharacterId } from '../../../../cast/ids.ts';
import { type Prompt, those } from '../../../../talk/script.ts';
import { EVENT_IDS, type EventId } from '../../content/ids.ts';
import type { EventOf, RogueEvent } from '../../rules/types.ts';
import type { RogueView } from '../../rules/view-types.ts';
import { presenterOf } from '../scene/characters.ts';
import type { Occasion } from './occasions.ts';
import type { Stop } from './stops.ts';

const SPREE = 3;

const isCausedBy = (event: RogueEvent, id: EventId): boolean => 'cause' in event && event.cause === id;

function inShop({ start, events }: Stop): Prompt<Occasion>[] {
  let bought = 0;
  const afterSale = ({ offer: { kind } }: EventOf<'gained'>): Occasion[] =>
    those({
      spree: ++bought === SPREE,
      boughtRelic: kind === 'relic',
      boughtSkill: kind === 'skill' || kind === 'upgrade',
      boughtCards: kind === 'cards' || kind === 'edit',
      boughtHealing: kind === 'heal',
      bought: true,
    });
  const sales = events.flatMap((event, index) =>
    event.type === 'gained' ? { at: start + index, occasions: afterSale(event) } : [],
  );
  return [{ at: start, occasions: ['shop'] }, ...sales];
}

/** Once it has been left, an event is known only by what it did. */
function eventAt({ events }: Stop, view?: RogueView): EventId | undefined {
  if (view?.scene.kind === 'event') return view.scene.id;
  return EVENT_IDS.find((id) => events.some((event) => isCausedBy(event, id)));
}

function atEvent({ start, events }: Stop, id: EventId): Prompt<Occasion>[] {
  const isOutcome = (event: RogueEvent): boolean => isCausedBy(event, id);
  const outcomes = events.filter(isOutcome);
  const gold = outcomes.reduce(
    (sum, each) => sum + (each.type === 'changed' && each.what === 'gold' ? each.amount : 0),
    0,
  );
  const eventHurt = outcomes.some((each) => each.type === 'hp' && each.amount < 0);
  const arrival: Prompt<Occasion> = { at: start, occasions: [id, 'event'] };
  if (outcomes.length === 0) return [arrival];
  const occasions = those<Occasion>({ eventHurt, eventPaid: gold < 0, eventEarned: gold > 0, eventOver: true });
  return [arrival, { at: start + events.findIndex(isOutcome), occasions }];
}

/** The croupier pays out after each fight and shows the way on. No event marks either, so the view says how far it has got. */
function afterStop(stop: Stop, stops: readonly Stop[], view: RogueView): Prompt<Occasion>[] {
  const { entered, start, events } = stop;
  const next = stops[stops.indexOf(stop) + 1];
  const ending = events.findIndex(({ type }) => type === 'fightEnded');
  const at = start + Math.max(0, ending);
  if (!next && (view.scene.kind === 'victory' || view.scene.kind === 'over')) return [{ at, occasions: ['runWon'] }];

  const isBoss = entered.kind === 'boss';
  const isKnockout = events.some((event) => event.type === 'fightEnded' && event.end === 'knockout');
  const payout: Occasion = isBoss ? 'bossReward' : isKnockout ? 'reward' : 'noReward';
  const prompts: Prompt<Occasion>[] = ending < 0 ? [] : [{ at, occasions: [payout] }];
  if (!next && view.scene.kind !== 'map') return prompts;

  const bossesMet = stops.filter((each) => each.start <= start && each.entered.kind === 'boss').length;
  const kindAhead = next?.entered.kind ?? view.floors[view.path.length]?.nodes[0]?.kind;
  const occasions = those<Occasion>({
    secondAct: isBoss && bossesMet === 1,
    thirdAct: isBoss && bossesMet === 2,
    bossAhead: kindAhead === 'boss',
    map: true,
  });
  return [...prompts, { at, occasions }];
}

/** A character's chances to speak between fights, through the whole run. */
export function hostPrompts(host: CharacterId, stops: readonly Stop[], view: RogueView): Prompt<Occasion>[] {
  return stops.flatMap((stop) => {
    const { kind } = stop.entered;
    const event = kind === 'event' && eventAt(stop, stop === stops.at(-1) ? view : undefined);
    return [
      ...(kind === 'shop' && host === 'merchant' ? inShop(stop) : []),
      ...(event && host === presenterOf(event) ? atEvent(stop, event) : []),
      ...(host === 'croupier' ? afterStop(stop, stops, view) : []),
    ];
  });
}
