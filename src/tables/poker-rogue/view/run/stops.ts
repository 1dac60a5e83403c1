import { times } from '../../../../play/lists.ts';
import { centred } from '../../../../ui/kit.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { EVENTS } from '../../content/events.ts';
import { describeEvent } from '../../rules/describe.ts';
import type { SceneView } from '../../rules/view-types.ts';
import { entry, offerFace, relicFace } from '../entries.ts';
import { sinceEntering } from '../log.ts';
import { NODE_HUES, plate, small } from '../pictures.ts';
import { moving, type Seat } from '../seat.ts';
import { withRunBar } from './bar.ts';
import { choicePane, goOnButton, offerPane, pictureSize, replacing } from './offers.ts';

type Stop<Kind> = Extract<SceneView, { kind: Kind }>;

const SHOP_HEIGHT = 700;
const TABLE: Widget = { flex: 1, opening: true };

/** The table keeps this share of the height, so that it holds still as panes come and go. */
const tableBehind = (percent: number): Widget => ({
  opening: true,
  pin: { top: '6%', left: 0, right: 0 },
  height: `${percent}%`,
});

function caption({ roomy }: Seat, children: readonly Child[]): Widget {
  return column(
    { key: 'caption', skin: SKIN.glass, padding: roomy ? SPACE.l : [SPACE.s, SPACE.m], gap: SPACE.s },
    children,
  );
}

const line = ({ roomy }: Seat, words: string): Widget =>
  text(words, centred({ ...TYPE.label, size: roomy ? 18 : 13 }), { semantics: { role: 'heading' } });

/** A column of panes, under the table or beside it. `share` is how much of the screen they may take. */
function talk(seat: Seat, title: string, panes: readonly Child[], share: number, widest = 540): Widget {
  const { plan, gap, shape } = seat;
  const width = Math.min(widest, shape.width * share);
  return withRunBar(
    seat,
    title,
    plan === 'stacked'
      ? [tableBehind(Math.round(118 - 100 * share)), { flex: 1 }, ...panes]
      : [row({ flex: 1, gap }, [TABLE, column({ width, gap, justify: 'center' }, panes)])],
  );
}

function askingWhich(seat: Seat, title: string, { offers }: Stop<'reward' | 'shop'>): Widget | undefined {
  const asked = replacing(seat, offers);
  return (
    asked &&
    talk(
      seat,
      title,
      [
        caption(seat, [
          line(seat, `Which skill do you give up for ${asked.face.name}?`),
          seat.shape.height > 600 && entry(asked.face, 34),
        ]),
        ...asked.answers,
      ],
      0.8,
    )
  );
}

export function rewardScreen(seat: Seat, stop: Stop<'reward'>): Widget {
  const { gold, relic, offers } = stop;
  const { gap, roomy } = seat;
  const words = [
    gold > 0 && `You collect ${gold} gold.`,
    offers.length > 0 ? 'Choose one.' : 'There is nothing to choose.',
  ];
  const spoils = caption(seat, [
    line(seat, words.filter(Boolean).join(' ')),
    relic && entry({ ...relicFace(relic), tag: 'Yours' }, pictureSize(seat)),
  ]);
  const panes = offers.map((offer, index) => offerPane(seat, offer, index, roomy));
  const skip = goOnButton(seat, offers.length > 0 ? 'Skip' : 'Continue', offers.length === 0);
  const spread = row(
    { gap, justify: 'center' },
    panes.map((pane) => ({ ...pane, flex: 1, maxWidth: 240, minHeight: 290 })),
  );
  return (
    askingWhich(seat, 'Reward', stop) ?? talk(seat, 'Reward', [spoils, ...(roomy ? [spread] : panes), skip], 0.62, 660)
  );
}

export function shopScreen(seat: Seat, stop: Stop<'shop'>): Widget {
  const { gap, shape } = seat;
  const panes = [...stop.offers.map((offer, index) => offerPane(seat, offer, index)), goOnButton(seat, 'Leave', false)];
  // A screen too low for one column has two, which cover the table.
  const shelves = (): Widget[] =>
    times(Math.ceil(panes.length / 2), (shelf) =>
      row(
        { gap, grow: 1 },
        panes.slice(2 * shelf, 2 * shelf + 2).map((pane) => ({ ...pane, flex: 1 })),
      ),
    );
  return (
    askingWhich(seat, 'Shop', stop) ??
    (seat.plan !== 'stacked' && shape.height < SHOP_HEIGHT
      ? withRunBar(seat, 'Shop', [tableBehind(92), ...shelves()])
      : talk(seat, 'Shop', panes, 0.8, 600))
  );
}

export function eventScreen(seat: Seat, { id, choices, result }: Stop<'event'>): Widget {
  const { roomy, shape } = seat;
  const event = EVENTS[id];
  const size = roomy ? 17 : shape.tight || shape.form === 'flat' ? 13 : 15;
  const story = caption(seat, [
    row({ gap: SPACE.m, align: 'center' }, [
      plate(event, NODE_HUES.event, size * 4.5, size * 5.4),
      column({ flex: 1, gap: SPACE.xs }, [
        text(event.name, { ...TYPE.heading, size: size + 3, color: COLOR.gold }, { semantics: { role: 'heading' } }),
        text(result ?? event.text, small(COLOR.ink, size)),
      ]),
    ]),
  ]);
  const { events } = seat.frame;
  const panes = choices.map(({ move, label, text: terms, refusal }, index) => {
    const words = column({ padding: [0, roomy ? SPACE.xl : SPACE.xs] }, [
      text(label, { ...TYPE.label, size }),
      text(terms, small(COLOR.muted, size - 1)),
    ]);
    return choicePane(
      seat,
      index,
      NODE_HUES.event,
      { ...moving(seat, move, refusal), label: `${label}. ${terms}` },
      words,
    );
  });
  const changes = sinceEntering(events)
    .filter(({ type }) => type !== 'entered')
    .map((change) =>
      change.type === 'gained'
        ? entry({ ...offerFace(change.offer), tag: 'Yours' }, pictureSize(seat))
        : text(describeEvent(change), centred(small(COLOR.gold, size))),
    );
  return talk(
    seat,
    'Event',
    [
      story,
      ...panes,
      changes.length > 0 && { ...caption(seat, changes), key: 'changes' },
      result !== null && goOnButton(seat, 'Continue', true),
    ],
    0.56,
  );
}
