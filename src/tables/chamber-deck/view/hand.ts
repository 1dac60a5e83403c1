import { includesMove } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { artOf, smallPrint } from '../../../ui/duel-hud.ts';
import { keyCap, pill } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, glassOf, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import type { CardId, Chamber, ChamberMove } from '../rules/types.ts';
import { CARD_FACES, CATEGORY_COLOR } from './card-faces.ts';
import type { Extras } from './extras.ts';
import { named, waitReason } from './words.ts';

const DEAL_STAGGER_MS = 90;

/** A card with its small print, for reading. */
export function cardEntry(viewState: ViewState<Chamber>, card: CardId): Widget {
  const rules = RULE_SETS[viewState.view.rules];
  const face = CARD_FACES[card];
  return smallPrint(face, named(viewState, `${face.text(rules)} ${face.detail(rules)}`));
}

function cardInHand(
  viewState: ViewState<Chamber>,
  { shape, send }: TableUi<Chamber>,
  card: CardId,
  index: number,
  { odds, pockets }: Extras,
): Widget {
  const { view } = viewState;
  const { name, category } = CARD_FACES[card];
  const description = named(viewState, CARD_FACES[card].text(RULE_SETS[view.rules]));
  const offer = pockets?.offerFor(card);
  const move: ChamberMove = offer?.move ?? { type: 'play', card };
  const playable = includesMove(viewState.moves, move);
  const chosen = view.turn === 'player' && view.played === card;
  const { form, tight } = shape;
  const upright = form === 'wide';
  const [width, height] = { wide: tight ? [70, 104] : [84, 100], tall: tight ? [40, 36] : [58, 52], flat: [48, 52] }[
    form
  ];
  const hotkey = `${index + 1}`;
  const title = text(name, {
    ...TYPE.heading,
    size: upright && !tight ? 20 : tight && !upright ? 14.5 : 16,
    color: chosen ? COLOR.gold : COLOR.ink,
  });
  const played = form === 'flat' ? 'Played' : `${category} · played`;
  const tag = chosen ? pill(played, COLOR.gold) : (offer?.tag ?? pill(category, CATEGORY_COLOR[category]));
  const cap = shape.showsKeys && keyCap(hotkey, COLOR.muted);
  const body = text(
    description,
    upright && !tight ? { ...TYPE.detail, size: 14.5 } : { ...TYPE.detail, size: tight ? 12 : 13 },
  );
  const deal = viewState.events.filter(({ type }) => type === 'dealt').length;
  const control = row(
    {
      key: `${card} of deal ${deal}`,
      flex: form === 'tall' ? undefined : 1,
      skin: chosen ? glassOf(COLOR.gold, 1) : SKIN.glass,
      padding: upright ? 8 : tight ? SPACE.xs : SPACE.s,
      motion: { enter: 'deal', exit: 'fade', delay: 150 + index * DEAL_STAGGER_MS },
      control: {
        label: offer?.label ?? `${name}. ${category}. ${description}`,
        move: true,
        hotkey,
        disabled: playable ? undefined : waitReason(viewState),
        tooltip: cardEntry(viewState, card),
        onPress: () => send(move),
      },
    },
    [
      row({ flex: 1, gap: upright && !tight ? SPACE.l : 8, align: 'center', opacity: playable || chosen ? 1 : 0.55 }, [
        picture(artOf(CARD_FACES[card]), width ?? 0, height ?? 0),
        upright
          ? column({ flex: 1, gap: SPACE.xs, alignSelf: 'start', padding: [3, 0] }, [
              row({ justify: 'between', align: 'center' }, [tag, cap]),
              title,
              body,
            ])
          : column({ flex: 1, gap: tight ? 1 : 3 }, [
              row({ align: 'center', gap: SPACE.s }, [{ ...title, grow: 1 }, tag, !tight && cap]),
              body,
            ]),
      ]),
    ],
  );
  return odds?.mark(control, move) ?? control;
}

/** Three columns where there is room, and a stack where there is not. */
export function hand(viewState: ViewState<Chamber>, ui: TableUi<Chamber>, props: Widget, extras: Extras): Widget {
  const cards = viewState.view.hand.map((card, index) => cardInHand(viewState, ui, card, index, extras));
  return (ui.shape.form === 'wide' ? row : column)(
    { key: 'hand', semantics: { role: 'group', label: 'Your hand' }, ...props },
    cards,
  );
}
