import { at } from '../../../play/lists.ts';
import type { Choice, Outcome } from '../content/events/event.ts';
import { EVENTS } from '../content/events.ts';
import type { NodeKind } from '../content/ids.ts';
import type { Effect } from '../content/kit.ts';
import { RUN } from '../content/numbers.ts';
import { skillOf } from '../content/skills.ts';
import type { Edit, Offer, RogueMove } from '../rules/types.ts';
import type { OfferView, RogueView } from '../rules/view-types.ts';
import { best } from './best.ts';
import {
  aimOf,
  arrangeRelics,
  editWell,
  editWorth,
  levelWorth,
  newCardsWorth,
  RELIC_WORTH,
  relicWorth,
} from './building.ts';
import { type Style, shunnedBy } from './style.ts';

/** Choices outside fights, by rules of thumb. Every worth is in gold. */

const UPGRADE_WORTH = 35;
const LEADS_TO_WORTH = { skill: 40, relic: 85, upgrade: UPGRADE_WORTH, level: 40, cards: 50, elite: 0 } as const;
const NEVER = -1000;

function hpWorth({ hp, maxHp }: RogueView, amount: number): number {
  return Math.min(amount, maxHp - hp) * (0.5 + (2.5 * (maxHp - hp)) / maxHp);
}

const askedEditWorth = (view: RogueView, style: Style, edit: Edit): number =>
  style.editsDeck ? editWorth(view, aimOf(view, style), edit) : NEVER;

function offerWorth(view: RogueView, style: Style, offer: Offer): number {
  if ('id' in offer && shunnedBy(style).includes(offer.id)) return NEVER;
  switch (offer.kind) {
    case 'relic':
      return relicWorth(view, style, offer.id);
    case 'upgrade':
      return UPGRADE_WORTH;
    case 'heal':
      return hpWorth(view, offer.amount);
    case 'gold':
      return offer.amount;
    case 'level':
      return levelWorth(aimOf(view, style), offer.rank);
    case 'edit':
      return askedEditWorth(view, style, offer.edit);
    case 'cards':
      return style.editsDeck ? newCardsWorth(view, aimOf(view, style), offer.cards, offer.mark) : NEVER;
    case 'skill': {
      // Skills that share a resource starve each other.
      const resource = skillOf({ id: offer.id, upgraded: false }).cost[1];
      const rivals = view.skills.filter((owned) => skillOf(owned).cost[1] === resource).length;
      return view.skills.length < RUN.skillSlots ? 70 - 20 * rivals : 0;
    }
  }
}

function effectWorth(view: RogueView, style: Style, effect: Effect): number {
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
      return -RELIC_WORTH.rare;
    case 'status':
      return effect.status === 'cursed' || effect.status === 'bleed' ? -10 : 8;
    case 'level':
      return levelWorth(aimOf(view, style), effect.rank);
    case 'edit': {
      const aimed = askedEditWorth(view, style, effect.edit);
      if (aimed === NEVER || effect.cards === 'lowest') return aimed;
      return effect.edit.kind === 'mark' ? 0.8 * aimed : effect.cards === 'highest' ? -2 * aimed : 0;
    }
    default:
      return UPGRADE_WORTH;
  }
}

function choiceWorth(view: RogueView, style: Style, choice: Choice): number {
  const sum = (effects: readonly Effect[]): number =>
    effects.reduce((total, effect) => total + effectWorth(view, style, effect), 0);
  const nextWorth = (next: NonNullable<Outcome['leadsTo']>): number => {
    if (next === 'elite') return nodeWorth(view, next);
    return next === 'cards' && !style.editsDeck ? NEVER : LEADS_TO_WORTH[next];
  };
  const worth = ({ effects, leadsTo, edit }: Outcome): number =>
    sum(effects) + (leadsTo ? nextWorth(leadsTo) : 0) + (edit ? askedEditWorth(view, style, edit) : 0);
  const risk = (choice.risk?.percent ?? 0) / 100;
  return sum(choice.cost ?? []) + (1 - risk) * worth(choice) + risk * worth(choice.risk ?? choice);
}

function nodeWorth({ hp, gold }: RogueView, kind: NodeKind): number {
  if (kind === 'shop') return Math.min(gold, 160) * 0.7;
  if (kind === 'event') return 45;
  return kind === 'elite' ? (hp - 65) * 2.5 : Math.min(90, (hp - 45) * 2);
}

function takeBest(view: RogueView, style: Style, offers: readonly OfferView[]): RogueMove | undefined {
  const gain = ({ offer, price }: OfferView): number => offerWorth(view, style, offer) - 0.7 * price;
  const wanted = offers.filter((each) => !each.refusal && gain(each) > 0);
  return wanted.length > 0 ? best(wanted, gain).moves[0] : undefined;
}

/** Undefined where the move is just to go on. It always cashes out after a win. */
export function travelWell(view: RogueView, style: Style): RogueMove | undefined {
  const { scene } = view;
  if (scene.kind === 'edit') return editWell(view, style, scene.edit);
  if (scene.kind === 'reward' || scene.kind === 'shop') return takeBest(view, style, scene.offers);
  if (scene.kind === 'map') {
    const { nodes } = at(view.floors, view.path.length);
    return (
      arrangeRelics(view) ?? {
        type: 'travel',
        lane: best(scene.lanes, (lane) => nodeWorth(view, at(nodes, lane).kind)),
      }
    );
  }
  if (scene.kind !== 'event' || scene.result) return undefined;
  const open = scene.choices.filter(({ refusal }) => !refusal);
  return best(open, ({ move }) => choiceWorth(view, style, at(EVENTS[scene.id].choices, move.choice))).move;
}
