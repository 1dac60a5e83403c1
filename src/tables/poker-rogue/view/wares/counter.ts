import { times } from '../../../../play/lists.ts';
import { centred, keyCap } from '../../../../ui/kit.ts';
import { lineHeightOf, widthOf, wrap } from '../../../../ui/text.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, type Skin, type TextStyle, text, type Widget } from '../../../../ui/widget.ts';
import type { Offer } from '../../rules/types.ts';
import { entry, type Face, spoken } from '../entries.ts';
import { loadPages } from '../pages.ts';
import { EMBLEMS, icon, small } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { DEAL_STAGGER_MS } from '../run/choices.ts';
import { withRunBar } from '../run/layout.ts';
import { type Measures, measure } from './measures.ts';
import { spotArt, wareArt } from './ware-art.ts';

/** Something on the felt that can be picked up and read. */
export interface Ware {
  readonly offer: Offer;
  readonly face: Face;
  readonly price?: number;
  readonly isTooDear?: boolean;
  readonly isSold?: boolean;
  /** What its tag says in place of its name. */
  readonly ticket?: string;
}

export interface Counter {
  readonly title: string;
  readonly wares: readonly Ware[];
  readonly lifted: number | undefined;
  /** Undefined puts the ware down. */
  lift(index: number | undefined): void;
  /** What is said while nothing is in hand. */
  readonly heading: string;
  readonly prompt: string;
  readonly buttons: readonly [other: Widget, main: Widget | undefined];
}

const PAPER = { ink: '#2a1c08', red: '#9c1020' };
const paper = (top: string, bottom: string): Skin => ({ fill: [top, bottom], edge: ['#fffaf0', '#6b5426'], radius: 3 });
const TAGS = {
  resting: paper('#f6ecd2', '#dcc9a0'),
  lifted: paper('#ffe9a8', '#e6b650'),
  sold: paper('#b9b09c', '#a39a86'),
};

const TAG_PADDING = 3;
/** Keeps neighbours' tags apart. */
const TAG_MARGIN = 2;

function tag({ face, price, isTooDear, isSold, ticket }: Ware, isLifted: boolean, cell: Measures['cell']): Child {
  const size = cell.textSize;
  const ink = isTooDear && !isSold ? PAPER.red : PAPER.ink;
  const name = ticket ?? face.name;
  const room = cell.width - 2 * TAG_PADDING;
  const skin = TAGS[isSold ? 'sold' : isLifted ? 'lifted' : 'resting'];
  if (price && !isSold) {
    const nameStyle = centred(small(PAPER.ink, Math.max(12, size - 2)));
    const isNamed = cell.tagLines > 1 && widthOf(name, nameStyle) <= room - TAG_MARGIN;
    return column({ skin, padding: [0, TAG_PADDING], align: 'center' }, [
      isNamed && text(name, nameStyle),
      row({ gap: 2, padding: [isNamed ? 0 : 1, 2], align: 'center' }, [
        icon(EMBLEMS.gold, ink, size),
        text(`${price}`, small(ink, size)),
      ]),
    ]);
  }
  const style = centred(small(ink, size));
  const fits = (words: string): boolean => words.split(/\s/).every((word) => widthOf(word, style) <= room);
  const words = (isSold ? ['Sold'] : [name, name.replace('-', '-\n')]).find(fits);
  // A name too long for its tag is read in the hand.
  if (!words) return false;
  const { lines } = wrap(words, style, words.includes(' ') ? room - 2 * TAG_MARGIN : room);
  const isApart = lines.length <= cell.tagLines && lines.join(' ') === words;
  return row({ skin, padding: [1, TAG_PADDING] }, [text(isApart ? lines.join('\n') : words, style, { shrink: 1 })]);
}

function wareButton({ shape }: RogueUi, counter: Counter, ware: Ware, index: number, { cell }: Measures): Widget {
  const { face, offer, price, isSold } = ware;
  const isLifted = counter.lifted === index;
  const hotkey = `${index + 1}`;
  const control = {
    label: `${spoken(face)}${isSold ? ' Sold.' : price ? ` ${price} gold.` : ''}`,
    hotkey,
    pressed: isLifted,
    disabled: isSold ? 'Sold.' : undefined,
    tooltip: isLifted || isSold ? undefined : entry(face),
    onPress: () => counter.lift(isLifted ? undefined : index),
  };
  const height = cell.height - cell.tagHeight;
  const body: Widget = isLifted
    ? {
        key: 'lifted',
        pin: { bottom: height * cell.lift },
        width: cell.width * (1 + cell.lift),
        height: height * (1 + cell.lift),
        motion: { enter: 'pop', exit: 'fade' },
      }
    : { flex: 1, alignSelf: 'stretch' };
  return column(
    {
      key: `${index} ${face.name}`,
      control,
      width: cell.width,
      height: cell.height,
      motion: { enter: 'deal', delay: index * DEAL_STAGGER_MS * 0.6 },
    },
    [
      column({ height, align: 'center', art: isSold ? undefined : spotArt(isLifted, face.hue) }, [
        !isSold && { ...body, art: wareArt(offer) },
      ]),
      column({ align: 'center' }, [tag(ware, isLifted, cell)]),
      shape.showsKeys &&
        cell.width > 90 &&
        !isSold &&
        keyCap(hotkey, COLOR.ink, { pin: { left: 3, top: cell.height * 0.08 } }),
    ],
  );
}

/** The ware in hand, or else what the host asks. */
function reading({ roomy, shape, ui }: RogueUi, counter: Counter, page: Measures['page']): Child[] {
  const { wares, lifted, heading, prompt } = counter;
  const face = lifted === undefined ? undefined : wares[lifted]?.face;
  const size = roomy ? 16 : shape.tight || shape.form === 'flat' ? 13 : 14.5;
  const title = { ...TYPE.heading, size: size + (roomy ? 5 : 2) };
  if (!face)
    return [
      text(heading, centred({ ...title, color: COLOR.gold }), { semantics: { role: 'heading' } }),
      text(prompt, centred(small(COLOR.ink, size))),
    ];
  const [rules, note] = [small(COLOR.ink, size), small(COLOR.gold, size - 1)];
  const heightOf = (words: string | undefined, style: TextStyle): number =>
    words ? wrap(words, style, page.width).lines.length * lineHeightOf(style) + page.gap : 0;
  const used = heightOf(`${face.name} ${face.tag}`, title) + heightOf(face.text, rules) + heightOf(face.note, note);
  return [
    row({ wrap: true, gap: SPACE.xs, align: 'center', justify: 'between' }, [
      text(face.name, title, { semantics: { role: 'heading' } }),
      text(face.tag, small(face.hue, roomy ? 13.5 : 12)),
    ]),
    text(face.text, rules),
    !!face.note && text(face.note, note),
    ui.need(loadPages)?.termsIn(face.text, roomy ? 13.5 : 12, { width: page.width, height: page.height - used }),
  ];
}

/** Wares on the felt in front of the host. One press lifts a ware and reads it; taking it is a button of its own. */
export function counterScreen(rogue: RogueUi, counter: Counter): Widget {
  const { gap, plan } = rogue;
  const measures = measure(rogue, counter.wares.length);
  const { perRow, table, foot, panel, page } = measures;
  const buttons = counter.wares.map((ware, index) => wareButton(rogue, counter, ware, index, measures));
  const rows = times(Math.ceil(buttons.length / perRow), (index) =>
    row({}, buttons.slice(index * perRow, (index + 1) * perRow)),
  );
  const felt = column({ flex: 1, align: 'center', justify: 'end' }, [
    table,
    column({ align: 'center', semantics: { role: 'group', label: 'On the table' } }, rows),
    { height: foot },
  ]);
  const [other, main] = counter.buttons;
  const card = column({ key: 'in hand', skin: SKIN.glass, gap: SPACE.xs, ...panel }, [
    column(
      {
        grow: 1,
        gap: page.gap,
        padding: [0, SPACE.xs],
        justify: counter.lifted === undefined ? 'center' : 'start',
      },
      reading(rogue, counter, page),
    ),
    // New wares make these new buttons, so that a repeated press does not skip the next choice as well.
    row({ key: counter.wares.map(({ face }) => face.name).join(), gap: SPACE.s }, [
      { ...other, flex: 2 },
      main && { ...main, key: 'take', flex: 3 },
    ]),
  ]);
  return withRunBar(
    rogue,
    counter.title,
    plan === 'stacked' ? [felt, card] : [row({ flex: 1, gap }, [felt, { ...card, alignSelf: 'end' }])],
  );
}
