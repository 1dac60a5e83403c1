import { at } from '../../../../play/lists.ts';
import { button } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import type { Widget } from '../../../../ui/widget.ts';
import { rounded } from '../../content/kit.ts';
import { LADDER } from '../../content/numbers.ts';
import { BUILD_OF, RELICS } from '../../content/relics.ts';
import { nameOf, rankName } from '../../rules/describe.ts';
import type { Offer } from '../../rules/types.ts';
import type { OfferView, RogueView } from '../../rules/view-types.ts';
import { buildNameOf, type Face, offerFace, relicFace, skillFace } from '../entries.ts';
import { restedBefore } from '../log.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { type Counter, counterScreen, type Ware } from '../wares/counter.ts';
import { goOnButton } from './choices.ts';
import type { Stop } from './layout.ts';

interface Stall extends Pick<Counter, 'title' | 'heading' | 'prompt'> {
  readonly offers: readonly OfferView[];
  /** Shown beside the offers, and already the player's. */
  readonly gifts?: readonly Ware[];
  readonly take: string;
  readonly leave: string;
}

/** What an offer would mean for this run. */
function noteOn(offer: Offer, view: RogueView): string | undefined {
  if (offer.kind === 'level') {
    const pays = at(view.ladder, offer.rank);
    return `${rankName(offer.rank)} would go from x${rounded(pays)} to x${rounded(pays + at(LADDER, offer.rank).step)}.`;
  }
  if (offer.kind === 'edit' || offer.kind === 'cards') return `Your deck has ${view.deck.length} cards.`;
  if (offer.kind !== 'relic') return undefined;
  const held = view.relics.filter((id) => BUILD_OF[id] === BUILD_OF[offer.id]).length;
  const standing = RELICS[offer.id].standing?.(view);
  const build =
    BUILD_OF[offer.id] === 'house'
      ? 'Suits any build'
      : `Goes with ${buildNameOf(offer.id)} relics${held > 0 ? `: you hold ${held}` : ''}`;
  return `${build}.${standing ? ` Now ${standing}.` : ''}`;
}

/** For the offers whose names are too long for a tag. */
function ticketOf(offer: Offer): string | undefined {
  if (offer.kind === 'level') return `${rankName(offer.rank)} +1`;
  return offer.kind === 'cards' ? `${nameOf(offer.mark)} Cards` : undefined;
}

function wareOf({ view }: RogueUi, { offer, price, sold, refusal }: OfferView): Ware {
  const face = { ...offerFace(offer), note: refusal ?? noteOn(offer, view) };
  return { offer, face, price, isSold: sold, isTooDear: price > view.gold, ticket: ticketOf(offer) };
}

const indexIn = (list: readonly unknown[], chosen: string | undefined): number | undefined =>
  chosen !== undefined && list[Number(chosen)] ? Number(chosen) : undefined;

/** A fifth skill needs room, so the player's own four are laid on the table to choose from. */
function replacingScreen(rogue: RogueUi, { title, leave }: Stall, wanted: OfferView): Widget {
  const { ui, view, shape } = rogue;
  const { ware, replacing } = ui.selection;
  const { name } = offerFace(wanted.offer);
  const lifted = indexIn(view.skills, replacing);
  const move =
    lifted === undefined ? undefined : wanted.moves.find(({ replace }) => replace === view.skills[lifted]?.id);
  return counterScreen(rogue, {
    title,
    wares: view.skills.map((skill) => ({
      offer: skill.upgraded ? { kind: 'upgrade', id: skill.id } : { kind: 'skill', id: skill.id },
      face: { ...skillFace(skill), note: `It would make way for ${name}.` },
    })),
    lifted,
    lift: (index) => ui.select({ ware, replacing: `${index ?? 'none'}` }),
    heading: 'Your Skills Are Full',
    prompt: `Which do you give up for ${name}?`,
    buttons: [
      goOnButton(rogue, leave, false),
      move
        ? button(shape, { ...moveControl(rogue, move), label: 'Give It Up', hotkey: 'T', tone: 'primary' })
        : button(shape, { label: 'Back', onPress: () => ui.select({ ware }) }),
    ],
  });
}

function takeButton(rogue: RogueUi, wanted: OfferView | undefined, verb: string): Widget {
  const { ui, shape } = rogue;
  const { moves = [], refusal = 'Pick up something on offer first.', price } = wanted ?? {};
  const control =
    moves.length > 1
      ? { onPress: () => ui.select({ ...ui.selection, replacing: 'none' }) }
      : moveControl(rogue, moves[0], refusal);
  return button(shape, { ...control, label: price ? `${verb} for ${price}` : verb, hotkey: 'T', tone: 'primary' });
}

function stallScreen(rogue: RogueUi, stall: Stall): Widget {
  const { offers, gifts = [], take, leave, ...words } = stall;
  const { ui } = rogue;
  const wares = [...offers.map((offer) => wareOf(rogue, offer)), ...gifts];
  const lifted = indexIn(wares, ui.selection.ware);
  const wanted = lifted === undefined ? undefined : offers[lifted];
  if (wanted && ui.selection.replacing) return replacingScreen(rogue, stall, wanted);
  const isBare = offers.length === 0;
  return counterScreen(rogue, {
    ...words,
    wares,
    lifted,
    lift: (index) => ui.select(index === undefined ? {} : { ware: `${index}` }),
    buttons: [
      goOnButton(rogue, isBare ? 'Continue' : leave, isBare),
      isBare ? undefined : takeButton(rogue, wanted, take),
    ],
  });
}

const isForDeck = ({ offer }: OfferView): boolean => ['edit', 'cards', 'level'].includes(offer.kind);

export function rewardScreen(rogue: RogueUi, { gold, relic, offers, hasMore }: Stop<'reward'>): Widget {
  const { events } = rogue.viewState;
  const rested = gold > 0 ? restedBefore(events, events.findLastIndex(({ type }) => type === 'fightEnded') + 2) : 0;
  const forDeck = offers.length > 0 && offers.every(isForDeck);
  const gift: Face | null = relic && { ...relicFace(relic), note: 'It is yours already.' };
  const words = [
    rested > 0 && `You rest: +${rested} HP.`,
    gold > 0 && `You collect ${gold} gold${gift ? ` and ${gift.name}` : ''}.`,
    gold > 0 && forDeck && 'Only a knock-out earns a relic.',
    offers.length > 0 && `${gesturesFor(rogue.shape).press} one to pick it up.`,
    hasMore && 'A choice for your deck comes next.',
  ];
  return stallScreen(rogue, {
    title: 'Reward',
    heading: offers.length === 0 ? 'Nothing to Choose' : forDeck ? 'One for Your Deck' : 'Choose One',
    prompt: words.filter(Boolean).join(' '),
    offers,
    gifts: relic && gift ? [{ offer: { kind: 'relic', id: relic }, face: gift, ticket: 'Already yours' }] : [],
    take: 'Take',
    leave: 'Skip',
  });
}

export function shopScreen(rogue: RogueUi, { offers }: Stop<'shop'>): Widget {
  const canBuy = offers.some(({ moves }) => moves.length > 0);
  return stallScreen(rogue, {
    title: 'Shop',
    heading: `${rogue.view.gold} Gold to Spend`,
    prompt: canBuy
      ? `${gesturesFor(rogue.shape).press} a ware to pick it up. Looking is free.`
      : 'There is nothing here that you can buy.',
    offers,
    take: 'Buy',
    leave: 'Leave',
  });
}
