import type { Side } from '../../../../play/rules.ts';
import { lensFor } from '../../../../stage/camera.ts';
import { keyCap } from '../../../../ui/kit.ts';
import { COLOR, SPACE } from '../../../../ui/theme.ts';
import { type Child, column, type Motion, row, type Widget } from '../../../../ui/widget.ts';
import { MARKS } from '../../content/marks.ts';
import type { Card } from '../../poker/cards.ts';
import { cardName } from '../../poker/hands.ts';
import { figure } from '../../rules/describe.ts';
import type { PlayView } from '../../rules/view-types.ts';
import { CARD_ASPECT, CARD_BACK, cardFace, type Lighting, MARK_HUES } from '../card-art.ts';
import { entry } from '../entries.ts';
import { moveControl, pageOpener } from '../rogue-ui.ts';
import { FRAMING } from '../scene/framing.ts';
import type { FightUi } from './fight-ui.ts';
import { betTag, tag, tagLine, tellTag } from './reads.ts';
import { CARD_GAP, cardsOf, countsIn, markOn, ROWS, type Row, topOf } from './rows.ts';
import { armedOf, luckyButton } from './skills.ts';

const PICK_KEYS = ['Q', 'W', 'E'];
const ROW_LABELS: Readonly<Record<Row, string>> = { enemy: 'Enemy’s cards', board: 'Board', hole: 'Your cards' };

/** The play that pressing a card would make, with the skill in hand. */
function pickAt(rogue: FightUi, place: Row, index: number): PlayView | undefined {
  const armed = armedOf(rogue);
  return armed?.picks === (place === 'board' ? 'flop' : place) ? armed.plays[index] : undefined;
}

export function lightingAt(rogue: FightUi, place: Row, index: number): Lighting {
  const card = cardsOf(rogue.fight)[place][index];
  const pick = pickAt(rogue, place, index);
  if (pick) return pick.refusal ? 'dim' : 'lit';
  if (!card || !rogue.fight.showdown) return 'plain';
  return countsIn(rogue.fight, card) ? 'lit' : 'dim';
}

function labelOf({ view, fight }: FightUi, card: Card): string {
  const mark = markOn(view, fight, card);
  return [cardName(card), mark && MARKS[mark].name, countsIn(fight, card) && 'counts'].filter(Boolean).join(', ');
}

/** A flat card. Once the staging has put cards on the felt, it keeps only this one's place, name and control. */
function cardAt(rogue: FightUi, place: Row, index: number, width: number): Widget {
  const { view, fight, viewState, shape } = rogue;
  const card = cardsOf(fight)[place][index];
  const motion: Motion = { enter: viewState.tags.includes('dealing') ? 'deal' : 'flip' };
  const props = { key: `card ${fight.hand} ${place} ${index} ${card}`, motion, width, height: width / CARD_ASPECT };
  if (!card) return { ...props, art: CARD_BACK, semantics: { role: 'img', label: 'Face down' } };

  const mark = markOn(view, fight, card);
  const face = { ...props, art: cardFace(card, lightingAt(rogue, place, index), mark) };
  const label = labelOf(rogue, card);
  const tooltip = mark && entry({ ...MARKS[mark], hue: MARK_HUES[mark], tag: 'Mark' }, 32);
  const pick = pickAt(rogue, place, index);
  if (pick) {
    const hotkey = PICK_KEYS[index] ?? '';
    const control = { ...moveControl(rogue, pick.move, pick.refusal), label: `${label}: pick it`, hotkey, tooltip };
    return column({ ...face, control }, [
      shape.showsKeys && keyCap(hotkey, COLOR.night, { pin: { bottom: 3, left: 3 } }),
    ]);
  }
  if (!mark) return { ...face, semantics: { role: 'img', label } };
  return { ...face, control: { label: `${label}. ${MARKS[mark].text}`, tooltip, onPress: pageOpener(rogue, 'deck') } };
}

/** The name of a side's hand, and at the showdown how it did. */
function handTag(rogue: FightUi, side: Side): Child {
  const { view, fight, knows } = rogue;
  const { showdown, handName, hole } = fight;
  const name = side === 'player' ? handName : showdown?.hands.opponent.name;
  if (!name) return false;
  const wins = showdown?.winner === side;
  const isCramped = rogue.shape.form === 'flat' && rogue.shape.tight;
  const onKicker = isCramped ? 'By a kicker' : 'Wins on the kicker';
  const won = showdown?.hands.player.name === showdown?.hands.opponent.name ? onKicker : 'Wins';
  const verdict = showdown && (wins ? won : showdown.winner === 'tie' ? 'Ties' : 'Loses');
  const marks = knows('marks') && !verdict ? [...new Set(hole.flatMap((card) => markOn(view, fight, card) ?? []))] : [];
  const lines = [
    tagLine(rogue, name.replace(/, (.*)/, isCramped ? '' : ',\n$1')),
    !!verdict && tagLine(rogue, verdict, wins ? COLOR.gold : COLOR.muted),
    marks[0] && tagLine(rogue, marks.map((id) => MARKS[id].name).join(', '), MARK_HUES[marks[0]]),
  ];
  return tag(rogue, `${side} ${name} ${verdict}`, wins ? COLOR.gold : COLOR.muted, lines, 700);
}

function potTag(rogue: FightUi): Child {
  const words = `Pot ${figure(rogue.fight.pot)}`;
  return rogue.knows('pot') && tag(rogue, words, COLOR.muted, [tagLine(rogue, words, COLOR.gold)], 450);
}

/** The gap where the table shows, with the cards on its felt. They are sized from the lens, so they stay on it. */
export function felt(rogue: FightUi, width: number, height: number, above: readonly Child[]): Widget {
  const { scale, y } = lensFor(FRAMING, { x: 0, y: 0, width, height });
  const gap = CARD_GAP * scale;
  const line = (place: Row, left: readonly Child[] = [], right: readonly Child[] = []): Widget => {
    const size = ROWS[place].width * scale;
    const cards = cardsOf(rogue.fight)[place].map((_card, index) => cardAt(rogue, place, index, size));
    const pin = { top: y - topOf(place) * scale, left: 0, right: 0 };
    // What stands beside a row grows away from the board.
    const beside = { flex: 1, gap: 2, justify: place === 'enemy' ? 'end' : 'start' } as const;
    return row({ key: place, pin, height: size / CARD_ASPECT, gap: place === 'board' ? 0 : gap + 2 }, [
      column({ ...beside, align: 'end', ...(place === 'hole' && { justify: 'end' }) }, left),
      row({ gap, semantics: { role: 'group', label: ROW_LABELS[place] } }, cards),
      column({ ...beside, align: 'start' }, right),
    ]);
  };
  return column({ key: 'table', flex: 1, isTableArea: true }, [
    column({ key: 'banners', pin: { top: 0, left: 0, right: 0 }, align: 'center', gap: SPACE.xs }, above),
    line('enemy', [betTag(rogue)], [handTag(rogue, 'opponent') || tellTag(rogue)]),
    line('board'),
    line('hole', [luckyButton(rogue), potTag(rogue)], [handTag(rogue, 'player')]),
  ]);
}
