import hourglass from 'icon:sands-of-time';
import { otherSide, type Side } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { artOf } from '../../../ui/duel-hud.ts';
import { centred, list, page } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../ui/theme.ts';
import { column, type OpenPage, picture, row, type Skin, text, type Widget, wordsOf } from '../../../ui/widget.ts';
import { CARDS } from '../rules/cards.ts';
import type { Bluff, TurnReview } from '../rules/types.ts';
import { CARD_FACES, HUE } from './card-faces.ts';
import { turningPointOf } from './turning-point.ts';
import { counted, nameOf, subjectOf } from './words.ts';

const COLUMNS = ['opponent', 'player'] as const;
const NUMBER_WIDTH = 16;
const DECIDING: Skin = { ...washOf(COLOR.gold, SPACE.s), edge: [COLOR.gold, COLOR.gold] };

/** What one side really did in a turn. */
function playOf({ attacker, sides, clash }: TurnReview, side: Side, roomy: boolean): Widget {
  const { card, revealed, pressed, openingWill, will } = sides[side];
  const bluffed = card && CARDS[card].bluff;
  const idle = side === attacker || sides[otherSide(side)].card ? 'Skip' : 'Not attacked';
  const face = card ? CARD_FACES[card] : { name: idle, icon: hourglass, hue: COLOR.faint };
  const note = (words: string, color: string): Widget =>
    row({}, [text(words, { ...TYPE.small, color }), column({ width: 8 })]);
  const skin = washOf(bluffed ? HUE.bluff : COLOR.faint, SPACE.s);
  return row({ flex: 1, skin, padding: SPACE.xs, gap: SPACE.s, align: 'center' }, [
    picture(artOf(face), roomy ? 32 : 26, 34),
    column({ flex: 1 }, [
      text(face.name, { ...TYPE.body, size: roomy ? 15 : 13, color: bluffed ? HUE.bluff : COLOR.ink }),
      row({ wrap: true }, [
        note(will === openingWill ? `Will ${will}` : `Will ${openingWill}, then ${will}`, HUE.will),
        !!bluffed && note(revealed ? 'Exposed' : 'Never seen', HUE.bluff),
        pressed && note('Used Insight', HUE.insight),
        clash?.hurt === side && note(`Took ${clash.damage} damage`, COLOR.red),
      ]),
    ]),
  ]);
}

function turnRow(viewState: ViewState<Bluff>, turn: TurnReview, roomy: boolean): Widget {
  const plays = COLUMNS.map((side) => playOf(turn, side, roomy));
  const spoken = plays.map((each, index) => `${nameOf(viewState, index ? 'player' : 'opponent')}: ${wordsOf(each)}.`);
  const decided = turn === turningPointOf(viewState.view)?.turn;
  const label = `Turn ${turn.turn}. ${spoken.join(' ')}${decided ? ' This turn decided the match.' : ''}`;
  return row({ gap: SPACE.xs, skin: decided ? DECIDING : undefined, semantics: { role: 'img', label } }, [
    text(`${turn.turn}`, centred({ ...TYPE.small, color: COLOR.gold }), { width: NUMBER_WIDTH }),
    ...plays,
  ]);
}

function bluffCount(review: readonly TurnReview[], side: Side): string {
  const bluffs = review.map(({ sides }) => sides[side]).filter(({ card }) => card && CARDS[card].bluff);
  if (bluffs.length === 0) return 'never bluffed';
  return `played ${counted(bluffs.length, 'bluff')}, ${bluffs.filter(({ revealed }) => !revealed).length} unseen`;
}

/** The match turn by turn, with nothing hidden. */
export function ledger(
  viewState: ViewState<Bluff>,
  { shape, select }: TableUi<Bluff>,
  review: readonly TurnReview[],
): OpenPage {
  const roomy = shape.form !== 'tall';
  const close = (): void => select({});
  const headings = row({ gap: SPACE.xs, padding: [0, SPACE.s], semantics: { role: 'none' } }, [
    column({ width: NUMBER_WIDTH }),
    ...COLUMNS.map((side) => text(nameOf(viewState, side), centred(TYPE.label), { flex: 1 })),
  ]);
  const turns = list(
    'The match, turn by turn',
    review.map((turn) => turnRow(viewState, turn, roomy)),
    { gap: SPACE.xs, padding: [0, SPACE.s] },
  );
  const bluffs = `You ${bluffCount(review, 'player')}. ${subjectOf(viewState, 'opponent')} ${bluffCount(review, 'opponent')}.`;
  const content = column({ shrink: 1, gap: SPACE.xs }, [text(bluffs, centred(TYPE.body)), headings, turns]);
  return {
    dialog: page(shape, 'Ledger', { label: 'Close', hotkey: 'D', onPress: close }, content, 620),
    onDismiss: close,
  };
}
