import { times } from '../../../../play/lists.ts';
import { row, type Widget } from '../../../../ui/widget.ts';
import { entry, relicFace } from '../entries.ts';
import { restedBefore } from '../log.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { caption, line, type Stop, tableBehind, talk, withRunBar } from './layout.ts';
import { goOnButton, offerPane, pictureSize, replacing } from './offers.ts';

/** What a shop needs to show its wares in one column. */
const SHOP_HEIGHT = 700;
/** What a reward needs to give its button a row of its own. */
const REWARD_HEIGHT = 385;

function askingWhich(rogue: RogueUi, title: string, { offers }: Stop<'reward' | 'shop'>): Widget | undefined {
  const asked = replacing(rogue, offers);
  return (
    asked &&
    talk(
      rogue,
      title,
      [
        caption(rogue, [
          line(rogue, `Which skill do you give up for ${asked.face.name}?`),
          rogue.shape.height > 600 && entry(asked.face, 34),
        ]),
        ...asked.answers,
      ],
      0.8,
    )
  );
}

export function rewardScreen(rogue: RogueUi, stop: Stop<'reward'>): Widget {
  const { gold, relic, offers } = stop;
  const { gap, roomy } = rogue;
  const { events } = rogue.viewState;
  const rested = restedBefore(events, events.length);
  const words = [
    rested > 0 && `You rest: +${rested} HP.`,
    gold > 0 && `You collect ${gold} gold.`,
    offers.length > 0 ? 'Choose one.' : gold > 0 ? 'Only a knock-out earns more.' : 'There is nothing to choose.',
  ];
  const spoils = caption(rogue, [
    line(rogue, words.filter(Boolean).join(' ')),
    relic && entry({ ...relicFace(relic), tag: 'Yours' }, pictureSize(rogue)),
  ]);
  const panes = offers.map((offer, index) => offerPane(rogue, offer, index, roomy));
  const skip = goOnButton(rogue, offers.length > 0 ? 'Skip' : 'Continue', offers.length === 0);
  const spread = row(
    { gap, justify: 'center' },
    panes.map((pane) => ({ ...pane, flex: 1, maxWidth: 240, minHeight: 290 })),
  );
  const isLow = rogue.shape.height < REWARD_HEIGHT;
  const stack = isLow
    ? [
        row({ gap }, [
          { ...spoils, flex: 1 },
          { ...skip, minWidth: 72 },
        ]),
        ...panes,
      ]
    : [spoils, ...(roomy ? [spread] : panes), skip];
  return askingWhich(rogue, 'Reward', stop) ?? talk(rogue, 'Reward', stack, isLow ? 0.72 : 0.62, 660);
}

export function shopScreen(rogue: RogueUi, stop: Stop<'shop'>): Widget {
  const { gap, shape } = rogue;
  const panes = [
    ...stop.offers.map((offer, index) => offerPane(rogue, offer, index)),
    goOnButton(rogue, 'Leave', false),
  ];
  // A screen too low for one column has two, which cover the table.
  const rows = (): Widget[] =>
    times(Math.ceil(panes.length / 2), (index) =>
      row(
        { gap, grow: 1 },
        panes.slice(2 * index, 2 * index + 2).map((pane) => ({ ...pane, flex: 1 })),
      ),
    );
  return (
    askingWhich(rogue, 'Shop', stop) ??
    (rogue.plan !== 'stacked' && shape.height < SHOP_HEIGHT
      ? withRunBar(rogue, 'Shop', [tableBehind(92), ...rows()])
      : talk(rogue, 'Shop', panes, 0.8, 600))
  );
}
