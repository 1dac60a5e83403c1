import type { Chance } from '../../../play/chance.ts';
import { at } from '../../../play/lists.ts';
import { RELIC_IDS, type RelicId, SKILL_IDS } from '../content/ids.ts';
import { percentOf } from '../content/kit.ts';
import { BUILD_PULL, PRICES, RARITY_WEIGHTS, type Rarity, RUN } from '../content/numbers.ts';
import { BUILD_OF, RELICS } from '../content/relics.ts';
import { isAvailable } from '../content/unlocks.ts';
import { editableCards } from './deck.ts';
import { drawCards, drawEdits, drawLevels } from './deck-offers.ts';
import { drawSome } from './draws.ts';
import { sourcesOf, tweak } from './sources.ts';
import type { MoveOf, Offer, Run, SceneOf } from './types.ts';
import type { OfferView, Refusal } from './view-types.ts';

export const CHOICE_SIZE = 3;
const SUNDRY_WEIGHTS: Readonly<Partial<Record<Offer['kind'], number>>> = { skill: 5, upgrade: 2, heal: 3, gold: 1 };

/** Relics that the player lacks: of one rarity while any of it is left, else of any. */
export function drawRelics(run: Run, chance: Chance, count: number, rarity?: Rarity): RelicId[] {
  const pool = RELIC_IDS.filter((id) => isAvailable(id, run.unlocked) && !run.relics.includes(id));
  const fitting = pool.filter((id) => RELICS[id].rarity === rarity);
  const pullOf = (id: RelicId): number => {
    const held = BUILD_OF[id] === 'house' ? 0 : run.relics.filter((each) => BUILD_OF[each] === BUILD_OF[id]).length;
    return at(BUILD_PULL, Math.min(held, BUILD_PULL.length - 1));
  };
  return drawSome(
    chance,
    'relic',
    fitting.length > 0 ? fitting : pool,
    count,
    (id) => RARITY_WEIGHTS[RELICS[id].rarity] * pullOf(id),
  );
}

export function drawOffers(run: Run, chance: Chance, kind: Offer['kind'], count: number): Offer[] {
  switch (kind) {
    case 'relic':
      return drawRelics(run, chance, count).map((id) => ({ kind, id }));
    case 'skill': {
      const pool = SKILL_IDS.filter(
        (id) => isAvailable(id, run.unlocked) && !run.skills.some((owned) => owned.id === id),
      );
      return drawSome(chance, kind, pool, count).map((id) => ({ kind, id }));
    }
    case 'upgrade':
      return drawSome(
        chance,
        kind,
        run.skills.filter(({ upgraded }) => !upgraded),
        count,
      ).map(({ id }) => ({ kind, id }));
    case 'level':
      return drawLevels(run, chance, count);
    case 'cards':
      return drawCards(run, chance, count);
    case 'edit':
      return drawEdits(run, chance, count);
    case 'heal':
      return run.hp < run.maxHp ? [{ kind, amount: RUN.rewardHeal }] : [];
    case 'gold':
      return [{ kind, amount: RUN.rewardGold }];
  }
}

/** Two relics, and one of the rest. */
export function drawRewards(run: Run, chance: Chance): Offer[] {
  const relics = drawOffers(run, chance, 'relic', CHOICE_SIZE - 1);
  const sundries = (Object.keys(SUNDRY_WEIGHTS) as Offer['kind'][]).flatMap((kind) => drawOffers(run, chance, kind, 1));
  return [
    ...relics,
    ...drawSome(chance, 'reward', sundries, CHOICE_SIZE - relics.length, ({ kind }) => SUNDRY_WEIGHTS[kind] ?? 0),
  ];
}

/** Two edits, and either a level or new cards. */
export function drawDeckRewards(run: Run, chance: Chance): Offer[] {
  return [
    ...drawEdits(run, chance, CHOICE_SIZE - 1),
    ...drawOffers(run, chance, chance.pick('deck reward', ['level', 'level', 'cards']), 1),
  ];
}

export function stockShop(run: Run, chance: Chance): SceneOf<'shop'> {
  const offers: Offer[] = [
    ...drawOffers(run, chance, 'relic', 3),
    ...drawOffers(run, chance, 'edit', 2),
    ...drawOffers(run, chance, 'level', 1),
    ...drawOffers(run, chance, 'skill', 1),
    ...drawOffers(run, chance, 'upgrade', 1),
    { kind: 'heal', amount: RUN.shopHeal },
  ];
  const priceOf = (offer: Offer): number => {
    if (offer.kind === 'gold') return offer.amount;
    return PRICES[offer.kind === 'relic' ? RELICS[offer.id].rarity : offer.kind];
  };
  return { kind: 'shop', stock: offers.map((offer) => ({ offer, price: priceOf(offer), sold: false })) };
}

function refusalOf(run: Run, offer: Offer, price: number, sold: boolean): Refusal {
  if (sold) return 'Sold.';
  if (offer.kind === 'heal' && run.hp === run.maxHp) return 'You are at full HP.';
  if (offer.kind === 'upgrade' && !run.skills.some(({ id }) => id === offer.id))
    return 'You no longer hold that skill.';
  if (offer.kind === 'edit' && editableCards(run, offer.edit).length === 0)
    return 'No card of your deck can take that.';
  return price > run.gold ? `Costs ${price} gold, and you have ${run.gold}.` : null;
}

/** Near full HP, a drink names what it would really heal. */
function asFarAsItGoes({ hp, maxHp }: Run, offer: Offer): Offer {
  return offer.kind === 'heal' && hp < maxHp ? { ...offer, amount: Math.min(offer.amount, maxHp - hp) } : offer;
}

/** What a reward or a shop offers now. Prices are worked out here, so a discount counts from the moment it is bought. */
export function offersOf(run: Run): OfferView[] {
  const { scene } = run;
  const stock = scene.kind === 'shop' ? scene.stock : [];
  const prizes = scene.kind === 'reward' ? scene.offers.map((offer) => ({ offer, price: 0, sold: false })) : [];
  const percent = 100 + tweak(sourcesOf(run), 'price');
  return [...stock, ...prizes].map(({ offer, price: listed, sold }, index) => {
    const price = percentOf(listed, percent);
    const refusal = refusalOf(run, offer, price, sold);
    const take: MoveOf<'take'> = { type: 'take', offer: index };
    const needsRoom = offer.kind === 'skill' && run.skills.length >= RUN.skillSlots;
    const moves = needsRoom ? run.skills.map(({ id }) => ({ ...take, replace: id })) : [take];
    return { offer: sold ? offer : asFarAsItGoes(run, offer), price, sold, refusal, moves: refusal ? [] : moves };
  });
}
