import { times } from '../../../play/lists.ts';
import { SIDES, type Side } from '../../../play/rules.ts';
import { lastEvent, type ViewState } from '../../../play/view-state.ts';
import { artOf, playedCard } from '../../../ui/duel-hud.ts';
import { callout, tableArea } from '../../../ui/duel-screen.ts';
import { centred } from '../../../ui/kit.ts';
import { LOW_FRAME, type Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, fade, glassOf, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Art, type Child, column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { CARDS, type CardId, faceOf } from '../rules/cards.ts';
import type { Bluff, Clash } from '../rules/types.ts';
import { CARD_FACES, HUE, kindOf } from './card-faces.ts';
import { chipOf } from './will.ts';
import { sideUnderInsight, tableText } from './words.ts';

const TEETH = 13;

/** The part of a picture on one side of a ragged line down its middle. */
function tornPiece(whole: Art, side: 'tearLeft' | 'tearRight'): Art {
  return {
    id: `${side} ${whole.id}`,
    paint(canvas, width, height): void {
      const rip = times(TEETH + 1, (tooth) => {
        const stray = (tooth % 2 ? 0.04 : -0.04) + 0.04 * Math.sin(tooth * 1.9);
        return `${width * (0.5 + stray)} ${(height * tooth) / TEETH}`;
      });
      const edge = side === 'tearLeft' ? 0 : width;
      canvas.clip(new Path2D(`M${edge} 0 ${rip.join(' ')} ${edge} ${height}Z`));
      whole.paint(canvas, width, height);
      // A crack runs down every card under Insight, real or not. On a real one it fades.
      Object.assign(canvas, { strokeStyle: fade(HUE.insight, 0.85), lineWidth: 1.6 });
      canvas.stroke(new Path2D(`M${rip.join(' ')}`));
    },
  };
}

function sizeFor({ form, tight, height }: Shape): number {
  if (form === 'wide') return 170;
  return form === 'flat' ? Math.min(140, height * 0.36) : tight ? 96 : 150;
}

/**
 * A card held up to Insight. Its face is two ragged pieces that lie over the true card. For a bluff they are removed, and their exit
 * motion tears them away. For a real card they stay, transparent.
 */
function unmasking({ tags }: ViewState<Bluff>, shape: Shape, card: CardId): Widget {
  const found = tags.includes('exposed') ? 'exposed' : tags.includes('peering') ? 'peering' : 'genuine';
  const shown = found === 'peering' ? faceOf(card) : card;
  const [word, color] = {
    peering: ['Insight…', HUE.insight],
    exposed: ['Bluff!', HUE.bluff],
    genuine: ['Real', COLOR.gold],
  }[found] as [string, string];
  const art = artOf(CARD_FACES[shown]);
  const height = sizeFor(shape);
  const width = Math.max(96, Math.round(height * 0.86));
  const piece = (side: 'tearLeft' | 'tearRight'): Widget =>
    column({
      art: tornPiece(art, side),
      opacity: found === 'peering' ? 1 : 0,
      key: side,
      pin: { top: 0, right: 0, bottom: 0, left: 0 },
      motion: { enter: 'rise', exit: side },
    });
  const caption = found === 'peering' ? `${CARDS[shown].name}?` : `It cost ${CARDS[shown].cost} Will`;
  // The log says the same in full.
  return column(
    {
      key: 'unmasking',
      skin: glassOf(color, 1),
      padding: SPACE.s,
      gap: 2,
      shrink: 1,
      align: 'center',
      motion: { enter: 'rise', exit: 'fade' },
      semantics: { role: 'none' },
    },
    [
      column(
        picture(art, width, height, { shrink: 1 }),
        found === 'exposed' ? [] : [piece('tearLeft'), piece('tearRight')],
      ),
      text(word, centred({ ...TYPE.banner, size: Math.round(width / 5.4), spacing: 0, color }), {
        key: word,
        width,
        motion: { enter: 'pop', exit: 'fade' },
      }),
      text(caption, centred({ ...TYPE.detail, color: COLOR.ink })),
    ],
  );
}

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
  if (sideUnderInsight(viewState) === side) {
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
  // When there is no room for both, the tally stays and the cards go, since it says what they did.
  const isCrowded = clash && ui.notices.length > 0 && shape.height < LOW_FRAME;
  return tableArea(ui, {
    description: tableText(viewState),
    floating: isCrowded ? [] : SIDES.map((side) => cardOf(viewState, shape, side)),
    callout: clash ? tally(shape, clash) : passed && callout(shape, 'Skip', COLOR.muted),
  });
}
