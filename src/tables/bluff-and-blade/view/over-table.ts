import { SIDES, type Side } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { playedCard } from '../../../ui/duel-hud.ts';
import { callout, tableArea } from '../../../ui/duel-screen.ts';
import type { Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../ui/widget.ts';
import { CARDS } from '../rules/cards.ts';
import type { Bluff, Clash } from '../rules/types.ts';
import { CARD_FACES, HUE, kindOf } from './card-faces.ts';
import { chipOf } from './will.ts';
import { hasBluffWorked, tableText } from './words.ts';

const CAUSE_MS = 90;

type Phrase = readonly [words: string, color: string];

/** Its causes one at a time, and then the outcome in large type. The log says the same in full. */
function announcement(shape: Shape, outcome: Phrase, ...causes: readonly Phrase[]): Widget {
  const chip = ([words, color]: Phrase, index: number): Widget =>
    column({ key: words, skin: chipOf(color), padding: [2, 8], motion: { enter: 'pop', delay: index * CAUSE_MS } }, [
      text(words, { ...TYPE.detail, color }),
    ]);
  const word = callout(shape, ...outcome, causes.length * CAUSE_MS);
  // One gives way to the next in the same place, so none may linger.
  return column({ gap: SPACE.xs, align: 'center', semantics: { role: 'none' } }, [
    row({ gap: SPACE.xs }, causes.map(chip)),
    { ...word, motion: { ...word.motion, exit: undefined } },
  ]);
}

function outcomeOf(viewState: ViewState<Bluff>, { reflected, damage }: Clash): Phrase {
  if (hasBluffWorked(viewState)) return ['They fell for it', HUE.bluff];
  if (reflected) return ['Reflected', HUE.insight];
  return damage ? [`Hit for ${damage}`, COLOR.red] : ['Parried', COLOR.blue];
}

function announcementFor(viewState: ViewState<Bluff>, shape: Shape): Child {
  const { tags, events } = viewState;
  const event = events.at(-1);
  if (tags.includes('peering')) return announcement(shape, ['Insight…', HUE.insight]);
  if (tags.includes('insight') && event?.type === 'revealed') {
    const { bluff, cost } = CARDS[event.card];
    return announcement(shape, bluff ? ['Bluff!', HUE.bluff] : ['Real', COLOR.gold], [
      `It cost ${cost} Will`,
      HUE.will,
    ]);
  }
  if (tags.includes('clashing') && event?.type === 'clashed') {
    const { power, block } = event;
    return announcement(
      shape,
      outcomeOf(viewState, event),
      [`${power} damage`, COLOR.red],
      [`${block} blocked`, COLOR.blue],
    );
  }
  const isSkip = tags.includes('showingMove') && event?.type === 'skipped' && event.step === 'attack';
  return isSkip && callout(shape, 'Skip', COLOR.muted);
}

/** A side's card for this turn, on that side of the screen. */
function cardOf({ view }: ViewState<Bluff>, shape: Shape, side: Side): Child {
  const { card, revealed } = view.sides[side];
  if (!card || view.result) return undefined;
  const roomy = shape.form === 'wide';
  const edge = side === 'player' ? 'right' : 'left';
  // On a flat screen the hand is next to it, and it must not pass for one of those cards.
  const inset = roomy || shape.form === 'flat' ? SPACE.l : 0;
  const pin = { top: roomy ? inset : 0, bottom: 0, [edge]: roomy && !shape.tight ? '10%' : inset / 2 };
  const face = CARD_FACES[card];
  const name = revealed && kindOf(card) === 'Real' ? `Real ${face.name}` : face.name;
  return column({ pin, semantics: { role: 'none' } }, [playedCard(`${side} plays`, { ...face, name }, roomy)]);
}

export function isCloseShot({ tags }: ViewState<Bluff>): boolean {
  return tags.some((tag) => tag === 'insight' || tag === 'swinging' || tag === 'clashing');
}

export function overTable(viewState: ViewState<Bluff>, ui: TableUi<Bluff>): Widget {
  const { shape } = ui;
  // In a close shot on a small screen, the swords need all the room.
  const isCrowded = isCloseShot(viewState) && (shape.form !== 'wide' || shape.tight);
  return tableArea(ui, {
    description: tableText(viewState),
    floating: isCrowded ? [] : SIDES.map((side) => cardOf(viewState, shape, side)),
    callout: announcementFor(viewState, shape),
  });
}
