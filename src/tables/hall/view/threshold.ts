import type { Door, EdgeOffer } from '../../../levels/types.ts';
import { plus } from '../../../stage/staging/points.ts';
import { glyph } from '../../../ui/art.ts';
import { centred } from '../../../ui/kit.ts';
import { gesturesFor } from '../../../ui/shape.ts';
import { lineHeightOf, widthOf, wrap } from '../../../ui/text.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, picture, type Skin, text, type Widget } from '../../../ui/widget.ts';
import { debtNote } from './debt-note.ts';
import { doorHeading } from './doors.ts';
import { heightOf } from './fitting.ts';
import { action, type HallUi, moving, type Parts } from './hall-ui.ts';
import { readingPanel } from './panel.ts';
import { hueOf, money } from './pictures.ts';
import { edgeAt, edgeSpacing, WARE } from './places.ts';
import { areaOf, onScreen, tallestFoot } from './plan.ts';

const TAG_PADDING = 3;
const INK = { usual: COLOR.onGold, tooDear: '#9c1020' };
const paper = (top: string, bottom: string): Skin => ({ fill: [top, bottom], edge: ['#fffaf0', '#6b5426'], radius: 3 });
const TAGS = { onSale: paper('#f6ecd2', '#dcc9a0'), bought: paper('#c4f7dc', '#6fd3a0') };

/** One press buys it, and another gives it back for the same price, so nothing needs to ask first. */
function edgeOnFelt(hall: HallUi, edge: EdgeOffer, index: number): Widget {
  const { view, ui, plan } = hall;
  const { id, title, price, isBought } = edge;
  const move = { type: isBought ? 'giveBack' : 'buy', edge: id } as const;
  const isTooDear = !isBought && price > view.purse;
  const style = centred({ ...TYPE.small, size: Math.max(12, plan.textSize - 1), color: INK.usual });
  const count = view.edges.length;
  const areaWith = (below: number): Widget =>
    areaOf(plan, edgeAt(index, count), edgeSpacing(count), WARE.top, below + plan.scale * 0.06);
  const room = Number(areaWith(0).width) - 2 * TAG_PADDING - 2;
  const { lines } = wrap(title, style, room);
  // A name too long for its tag is read in the panel.
  const name = lines.length <= 2 && title.split(' ').every((word) => widthOf(word, style) <= room) ? lines : [];
  const hasRoomForCoin = widthOf(`${price}`, style) + style.size + SPACE.xs <= room;
  const color = isTooDear ? INK.tooDear : INK.usual;
  const control = {
    ...moving(hall, move),
    ...(isTooDear && { disabled: `It costs ${price}, and you have ${view.purse}.` }),
    label: `${title}: ${isBought ? 'give back' : 'buy'} for ${price}`,
    hotkey: `${index + 1}`,
    move: !isBought,
    pressed: isBought,
    tooltip: text(`${title}: ${edge.text}`, { ...TYPE.detail, color: COLOR.ink }),
    onPress: () => ui.send(move, { ...ui.selection, edge: id }),
  };
  const area = areaWith((name.length + 1) * lineHeightOf(style) + 2);
  const motion = { enter: 'rise', exit: 'fade', delay: 200 + 90 * index } as const;
  return column({ ...area, key: `edge ${id}`, control, motion, align: 'center', justify: 'end' }, [
    column({ skin: isBought ? TAGS.bought : TAGS.onSale, padding: [1, TAG_PADDING], align: 'center' }, [
      name.length > 0 && text(name.join('\n'), style),
      isBought || !hasRoomForCoin
        ? text(isBought ? 'Yours' : `${price}`, { ...style, color })
        : money(price, Math.min(14, style.size), color),
    ]),
  ]);
}

const loadIcons = (): Promise<typeof import('../../relic-icons.ts')> => import('../../relic-icons.ts');

/** Every relic is the same medal, so its own picture is laid on that. */
function relicPicture({ view, ui, plan }: HallUi, { id, icon, isBought }: EdgeOffer, index: number): Child {
  const path = icon && ui.need(loadIcons)?.RELIC_ICONS[icon];
  if (!path) return false;
  const middle = plus(edgeAt(index, view.edges.length), [0, WARE.height + (isBought ? WARE.lift : 0), 0]);
  const { x, y, unit } = onScreen(plan, middle);
  const size = unit * 0.15;
  return picture(glyph(path, COLOR.ink, COLOR.gold), size, size, {
    key: `picture ${id} ${isBought}`,
    pin: { left: x - size / 2, top: y - size / 2 },
    motion: { enter: 'pop', delay: ui.selection.edge ? 100 : 450 },
  });
}

/** The match's terms, and what every edge does. Where that is too much, it has only the edge that was last pressed. */
function terms(hall: HallUi, door: Door, room: number): Widget {
  const { view, ui, plan } = hall;
  const { edges, isDouble, mustWin, lives } = view;
  const style = { ...TYPE.detail, size: Math.max(12, plan.textSize - 1) };
  const effect = ({ title, text: does, isBought }: EdgeOffer): Widget =>
    text(`${title}: ${does}`, { ...style, color: isBought ? COLOR.green : COLOR.gold });
  const risk = isDouble
    ? `Lose, and the ${door.stake / 2} on the table goes, but no life.`
    : lives === 1
      ? 'This is your last life.'
      : mustWin && 'There is no way past but to win.';
  const note = debtNote(hall, door);
  const panelWith = (notes: readonly Child[]): Widget =>
    readingPanel(hall, 'Terms', hueOf(door), [
      column({ gap: 2 }, doorHeading(hall, door, plan.panelWidth - 2 * plan.padding)),
      !!door.terms && text(door.terms, { ...style, color: COLOR.ink }),
      !!risk && text(risk, { ...style, color: COLOR.red }),
      !!note && text(note.words, { ...style, color: note.color }),
      notes.length > 0 && column({ gap: SPACE.xs / 2 }, notes),
    ]);
  const whole = panelWith(edges.map(effect));
  if (edges.length === 0 || heightOf(whole, plan.panelWidth) <= room) return whole;
  const pressed = edges.find(({ id }) => id === ui.selection.edge);
  const { press, read } = gesturesFor(ui.shape);
  return panelWith([
    pressed ? effect(pressed) : text(`${read} an edge to read it. ${press} to buy or give back.`, style),
  ]);
}

export function thresholdParts(hall: HallUi, door: Door): Parts {
  const { view, plan, ui } = hall;
  const edges = view.edges.map((edge, index) => edgeOnFelt(hall, edge, index));
  const sit = action(hall, { ...moving(hall, { type: 'sit' }), label: 'Sit Down', tone: 'primary', hotkey: 'S' });
  // Under the table, the terms stop short of the lowest tag.
  const lowest = Math.max(0, ...edges.map(({ pin, height }) => Number(pin?.top) + Number(height)));
  const foot = Math.min(ui.shape.height - lowest - plan.margin, tallestFoot(plan));
  const room = plan.isStacked ? foot - plan.gap - (sit.minHeight ?? 0) : plan.footHeight;
  return {
    onFelt: [...edges, ...view.edges.map((edge, index) => relicPicture(hall, edge, index))],
    first: { ...terms(hall, door, room), maxHeight: plan.isStacked ? room : undefined },
    second: sit,
  };
}
