import { at } from '../../../play/lists.ts';
import type { Choice, Outcome } from '../content/events/event.ts';
import { EVENTS } from '../content/events.ts';
import type { NodeKind } from '../content/ids.ts';
import type { Effect } from '../content/kit.ts';
import { RUN } from '../content/numbers.ts';
import { RELICS } from '../content/relics.ts';
import { skillOf } from '../content/skills.ts';
import type { Offer, RogueMove } from '../rules/types.ts';
import type { OfferView, RogueView } from '../rules/view-types.ts';
import { best } from './best.ts';

/** Choices outside fights, by rules of thumb. Every worth is in gold. */

const RELIC_WORTH = { common: 65, uncommon: 75, rare: 90 } as const;
const UPGRADE_WORTH = 42;
const LEADS_TO_WORTH = { skill: 35, relic: 80, upgrade: UPGRADE_WORTH, level: 40, cards: 40, elite: 0 } as const;

function hpWorth({ hp, maxHp }: RogueView, amount: number): number {
  return Math.min(amount, maxHp - hp) * (0.5 + (2.5 * (maxHp - hp)) / maxHp);
}

function offerWorth(view: RogueView, offer: Offer): number {
  switch (offer.kind) {
    case 'relic':
      return RELIC_WORTH[RELICS[offer.id].rarity];
    case 'level':
    case 'cards':
    case 'edit':
    case 'upgrade':
      return UPGRADE_WORTH;
    case 'heal':
      return hpWorth(view, offer.amount);
    case 'gold':
      return offer.amount;
    case 'skill': {
      // Skills that share a resource starve each other.
      const resource = skillOf({ id: offer.id, upgraded: false }).cost[1];
      const rivals = view.skills.filter((owned) => skillOf(owned).cost[1] === resource).length;
      return view.skills.length < RUN.skillSlots ? 70 - 17 * rivals : 0;
    }
  }
}

function effectWorth(view: RogueView, effect: Effect): number {
  switch (effect.kind) {
    case 'hp':
      return hpWorth(view, effect.amount);
    case 'maxHp':
      return effect.amount * 2.5;
    case 'gold':
      return effect.amount;
    case 'relic':
      return RELIC_WORTH[effect.rarity];
    case 'loseRelic':
      return -RELIC_WORTH.uncommon;
    case 'status':
      return effect.status === 'cursed' || effect.status === 'bleed' ? -10 : 8;
    default:
      return UPGRADE_WORTH;
  }
}

function choiceWorth(view: RogueView, choice: Choice): number {
  const sum = (effects: readonly Effect[]): number =>
    effects.reduce((total, effect) => total + effectWorth(view, effect), 0);
  const worth = ({ effects, leadsTo }: Outcome): number =>
    sum(effects) + (leadsTo ? LEADS_TO_WORTH[leadsTo] : 0) + (leadsTo === 'elite' ? nodeWorth(view, leadsTo) : 0);
  const risk = (choice.risk?.percent ?? 0) / 100;
  return sum(choice.cost ?? []) + (1 - risk) * worth(choice) + risk * worth(choice.risk ?? choice);
}

function nodeWorth(view: RogueView, kind: NodeKind): number {
  if (kind === 'shop') return Math.min(view.gold, 130) * 0.55;
  if (kind === 'event') return 35;
  return (view.hp - 110) * 2 + (kind === 'elite' ? 40 : 35);
}

function takeBest(view: RogueView, offers: readonly OfferView[]): RogueMove | undefined {
  const gain = ({ offer, price }: OfferView): number => offerWorth(view, offer) - 0.6 * price;
  const wanted = offers.filter((each) => !each.refusal && gain(each) > 0);
  return wanted.length > 0 ? best(wanted, gain).moves[0] : undefined;
}

/** Undefined where the move is just to go on. */
export function travelWell(view: RogueView): RogueMove | undefined {
  const { scene } = view;
  if (scene.kind === 'reward' || scene.kind === 'shop') return takeBest(view, scene.offers);
  if (scene.kind === 'map') {
    const { nodes } = at(view.floors, view.path.length);
    return { type: 'travel', lane: best(scene.lanes, (lane) => nodeWorth(view, at(nodes, lane).kind)) };
  }
  if (scene.kind !== 'event' || scene.result) return undefined;
  const open = scene.choices.filter(({ refusal }) => !refusal);
  return best(open, ({ move }) => choiceWorth(view, at(EVENTS[scene.id].choices, move.choice))).move;
}
