import { SIDES, type Side } from '../../../play/rules.ts';
import { lastEvent, type ViewState } from '../../../play/view-state.ts';
import { playedCard } from '../../../ui/duel-card.ts';
import { callout, tableArea } from '../../../ui/duel-screen.ts';
import { LOW_FRAME, type Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../ui/widget.ts';
import type { Bluff, Clash } from '../rules/types.ts';
import { CARD_FACES, HUE, kindOf } from './card-faces.ts';
import { unmasking } from './unmasking.ts';
import { chipOf } from './will.ts';
import { scrutinised, tableText } from './words.ts';

const CAUSE_MS = 170;

/** The damage, a cause at a time, and then what came of it. */
function tally(shape: Shape, { power, block, reflected, damage }: Clash): Widget {
  const cause = (words: string, color: string, delay: number): Widget =>
    column({ key: words, skin: chipOf(color), padding: [2, 8], motion: { enter: 'pop', exit: 'fade', delay } }, [
      text(words, { ...TYPE.detail, color }),
    ]);
  const [word, color] = reflected
    ? ['Reflected', HUE.insight]
    : damage
      ? [`Hit for ${damage}`, COLOR.red]
      : ['Parried', COLOR.blue];
  return column({ gap: SPACE.xs, align: 'center', semantics: { role: 'none' } }, [
    row({ gap: SPACE.xs }, [cause(`${power} damage`, COLOR.red, 0), cause(`${block} blocked`, COLOR.blue, CAUSE_MS)]),
    callout(shape, word, color, 2 * CAUSE_MS),
  ]);
}

/** A side's card for this turn, on that side of the screen. Insight holds it up large. */
function cardOf(viewState: ViewState<Bluff>, shape: Shape, side: Side): Child {
  const { card, revealed } = viewState.view.sides[side];
  if (!card || viewState.view.result) return undefined;
  const roomy = shape.form === 'wide';
  const edge = side === 'player' ? 'right' : 'left';
  // On a flat screen the hand is next to it, and it must not pass for one of those cards.
  const inset = roomy || shape.form === 'flat' ? SPACE.l : 0;
  const pin = { top: roomy ? inset : 0, bottom: 0, [edge]: roomy && !shape.tight ? '17%' : inset / 2 };
  if (scrutinised(viewState) === side) {
    return column({ pin: shape.form === 'tall' ? { top: 0, bottom: 0, left: 0, right: 0 } : pin, align: 'center' }, [
      unmasking(viewState, shape, card),
    ]);
  }
  const face = CARD_FACES[card];
  const name = revealed && kindOf(card) === 'Real' ? `Real ${face.name}` : face.name;
  return column({ pin, semantics: { role: 'none' } }, [playedCard(`${side} plays`, { ...face, name }, roomy)]);
}

export function overTable(viewState: ViewState<Bluff>, ui: TableUi<Bluff>): Widget {
  const { shape } = ui;
  const clash = viewState.tags.includes('clashing') && lastEvent(viewState, 'clashed');
  const skip = viewState.tags.includes('showingMove') && viewState.events.at(-1);
  const passed = skip && skip.type === 'skipped' && skip.step !== 'challenge';
  // The tally says what the cards did, so they are the ones to make way.
  const isCrowded = clash && ui.notices.length > 0 && shape.height < LOW_FRAME;
  return tableArea(ui, {
    description: tableText(viewState),
    floating: isCrowded ? [] : SIDES.map((side) => cardOf(viewState, shape, side)),
    callout: clash ? tally(shape, clash) : passed && callout(shape, 'Skip', COLOR.muted),
  });
}
