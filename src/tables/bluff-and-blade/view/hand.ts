import type { ViewState } from '../../../play/view-state.ts';
import { artOf } from '../../../ui/duel-hud.ts';
import { actionSize, gapFor } from '../../../ui/duel-screen.ts';
import { button, centred, keyCap } from '../../../ui/kit.ts';
import { LOW_FRAME, type Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, glassOf, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Control, column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { moveFor } from '../rules/actions.ts';
import { CARD_IDS, CARDS, type CardId, INSIGHT_BUTTON_COST } from '../rules/cards.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import type { ActionId, Bluff } from '../rules/types.ts';
import { CARD_FACES, cardWords, HUE, kindOf } from './card-faces.ts';
import { cardScene } from './card-scene.ts';
import { chipOf, costChip } from './will.ts';
import { reasonAgainst } from './words.ts';

const DEAL_STAGGER_MS = 60;
/** Room for the chips at its top and its foot. */
const LEAST_ART = 40;

export const BUTTON_TEXT = {
  insight: `For ${INSIGHT_BUTTON_COST} Will, see whether their card is real, and what it cost. An exposed bluff is weaker. Use it before you pick a defence, or against their Defend.`,
  skip: 'Save your Will: make no attack, no defence or no challenge. You cannot skip two attacks in a row, and Weak Defend is free.',
};

function moveControl(viewState: ViewState<Bluff>, { send }: TableUi<Bluff>, action: ActionId): Omit<Control, 'label'> {
  return { move: true, disabled: reasonAgainst(viewState, action), onPress: () => send(moveFor(action)) };
}

function closeUp({ form }: Shape, rules: RuleSetId, card: CardId): Widget {
  const { effect, detail } = cardWords(rules, card);
  return column({ width: 272, gap: SPACE.xs }, [
    picture(cardScene(card), 272, form === 'flat' ? 128 : 150),
    row({ align: 'center', justify: 'between' }, [
      text(CARD_FACES[card].name, TYPE.heading),
      text(`${kindOf(card)} · ${CARDS[card].cost} Will`, { ...TYPE.detail, color: HUE.will }),
    ]),
    text(`${effect} ${detail}`, TYPE.detail),
  ]);
}

/** The sizes of a card's parts. A flat screen gives the picture whatever height is left. */
function measuresFor({ form, tight }: Shape): { art?: number; name: number; words: number; padding: number } {
  if (form === 'wide')
    return tight ? { art: 84, name: 13, words: 13, padding: 6 } : { art: 76, name: 16, words: 13.5, padding: 7 };
  const art = form === 'flat' ? undefined : tight ? 38 : 56;
  return tight ? { art, name: 12, words: 12, padding: 4 } : { art, name: 13.5, words: 12, padding: 5 };
}

function cardInHand(viewState: ViewState<Bluff>, ui: TableUi<Bluff>, card: CardId, index: number): Widget {
  const { shape } = ui;
  const { rules } = viewState.view;
  const { name, hue } = CARD_FACES[card];
  const { effect, gist } = cardWords(rules, card);
  const { cost, bluff } = CARDS[card];
  const sizes = measuresFor(shape);
  const control = moveControl(viewState, ui, card);
  const chosen = viewState.view.sides.player.card === card;
  const cramped = shape.form === 'flat' ? shape.height < LOW_FRAME : shape.form === 'tall' && shape.tight;
  const hotkey = `${index + 1}`;
  const kindColor = bluff ? HUE.bluff : COLOR.muted;
  const inset = cramped ? 1 : 3;
  const art = column(
    { art: artOf(CARD_FACES[card]), ...(sizes.art ? { height: sizes.art } : { flex: 1, minHeight: LEAST_ART }) },
    [
      costChip(cost, shape.form === 'wide' ? 15 : 13, { pin: { top: inset, left: inset } }),
      column(
        { skin: chipOf(kindColor), padding: [1, cramped ? SPACE.xs : SPACE.s], pin: { bottom: inset, right: inset } },
        [text(kindOf(card), { ...TYPE.small, color: kindColor })],
      ),
      shape.showsKeys &&
        keyCap(hotkey, COLOR.ink, {
          skin: { ...chipOf(COLOR.ink), radius: SPACE.xs },
          pin: { top: inset, right: inset },
        }),
    ],
  );
  return column(
    {
      key: card,
      flex: 1,
      skin: chosen ? glassOf(COLOR.gold, 1) : control.disabled ? SKIN.glass : glassOf(hue, 0.45),
      padding: sizes.padding,
      motion: { enter: 'deal', delay: index * DEAL_STAGGER_MS },
      control: {
        ...control,
        label: `${name}. ${cost} Will. ${kindOf(card)}. ${effect}`,
        hotkey,
        tooltip: closeUp(shape, rules, card),
      },
    },
    [
      column({ grow: 1, gap: cramped ? 0 : 2, opacity: control.disabled && !chosen ? 0.62 : 1 }, [
        art,
        text(name, centred({ ...TYPE.label, size: sizes.name, color: chosen ? COLOR.gold : COLOR.ink })),
        text(
          cramped ? gist : effect,
          centred({ ...TYPE.detail, size: sizes.words }),
          shape.form === 'flat' && !cramped ? { minHeight: 30 } : {},
        ),
      ]),
    ],
  );
}

/** One row where there is room. Otherwise each bluff lies under the card that it passes for. */
export function hand(viewState: ViewState<Bluff>, ui: TableUi<Bluff>, props: Widget = {}): Widget {
  const { form } = ui.shape;
  const gap = gapFor(ui.shape);
  const cards = CARD_IDS.map((card, index) => cardInHand(viewState, ui, card, index));
  const rows = form === 'wide' ? [cards] : [0, 1].map((line) => cards.filter((_, index) => index % 2 === line));
  return column(
    { key: 'hand', gap, semantics: { role: 'group', label: 'Your hand' }, ...props },
    rows.map((line) => row({ gap, flex: form === 'flat' ? 1 : undefined }, line)),
  );
}

export function actionButtons(viewState: ViewState<Bluff>, ui: TableUi<Bluff>): Widget[] {
  const { shape } = ui;
  const control = (action: keyof typeof BUTTON_TEXT): Omit<Control, 'label'> => ({
    ...moveControl(viewState, ui, action),
    tooltip: text(BUTTON_TEXT[action], TYPE.detail),
  });
  const insight = { ...control('insight'), label: 'Insight', hotkey: 'I' };
  const drawn = button(shape, insight, { ...actionSize(shape, 4.4), gap: shape.form === 'wide' ? SPACE.m : SPACE.xs });
  return [
    {
      ...drawn,
      control: { ...insight, label: `Insight. ${INSIGHT_BUTTON_COST} Will.` },
      children: drawn.children?.toSpliced(
        1,
        0,
        costChip(INSIGHT_BUTTON_COST, 13, { opacity: insight.disabled ? 0.55 : 1 }),
      ),
    },
    button(
      shape,
      { ...control('skip'), label: 'Skip', hotkey: 'S' },
      actionSize(shape, shape.form === 'tall' ? 2.6 : 4.4),
    ),
  ];
}
