import pouch from 'icon:swap-bag';
import { includesMove, type Side } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { glyph } from '../../../ui/art.ts';
import { artOf } from '../../../ui/duel-hud.ts';
import { centred, keyCap, pill } from '../../../ui/kit.ts';
import { gesturesFor, type Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, glassOf, RADIUS, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import type { CardId, Chamber, ChamberEvent, ChamberMove } from '../rules/types.ts';
import { CARD_FACES } from './card-faces.ts';
import type { Offer, Pockets } from './extras.ts';
import { cardEntry } from './hand.ts';
import type { Odds } from './solved/odds.ts';
import { waitReason } from './words.ts';

type Inset = NonNullable<Widget['pin']>['right'];

const PLAY_POCKET: ChamberMove = { type: 'playPocket' };
const HOTKEY = '4';

/** Advice is shown until the player has once followed it. */
function hintFor({ moves, events, view }: ViewState<Chamber>, shape: Shape): string | undefined {
  const { press } = gesturesFor(shape);
  const own = events.filter((event) => 'side' in event && event.side === 'player');
  const isFromPocket = (event: ChamberEvent): boolean => event.type === 'played' && !!event.fromPocket;
  if (moves.some(({ type }) => type === 'pocket') && !own.some(({ type }) => type === 'pocketed'))
    return `${press} a spare card to pocket it, or just shoot.`;
  if (includesMove(moves, PLAY_POCKET) && !own.some(isFromPocket))
    return `${press} your pocket first to play two cards.`;
  if (!view.fromPocket) return undefined;
  const { name } = CARD_FACES[view.fromPocket];
  if (view.played) return `Combination: ${name} and ${CARD_FACES[view.played].name}.`;
  return moves.length > 0 ? 'Now add a card from your hand.' : 'That came from the pocket. Another follows.';
}

function whyNot(viewState: ViewState<Chamber>): string {
  return viewState.tags.includes('pickingTarget')
    ? 'A pocketed card is played on a later turn, before that turn’s card.'
    : waitReason(viewState);
}

function pocketOf(
  viewState: ViewState<Chamber>,
  { shape, send }: TableUi<Chamber>,
  side: Side,
  card: CardId | null,
): Widget {
  const isOwn = side === 'player';
  const isReady = isOwn && includesMove(viewState.moves, PLAY_POCKET);
  const face = card && CARD_FACES[card];
  const roomy = shape.form === 'wide' && !shape.tight;
  // A low table area has room for two pockets only without their pictures.
  const isLow = shape.form === 'flat' || shape.tight;
  const title = isReady ? 'Play pocket' : isOwn ? 'Your pocket' : 'Their pocket';
  const label = `${title}: ${face?.name ?? 'empty'}`;
  const art = face
    ? picture(artOf(face), roomy ? 104 : 84, roomy ? 64 : 38)
    : picture(glyph(pouch, COLOR.muted), roomy ? 34 : 20);
  return column(
    {
      key: `${side} pocket ${card}`,
      skin: isReady ? glassOf(COLOR.gold, 1) : face ? glassOf(face.hue, 0.4) : SKIN.glass,
      width: roomy ? 128 : 96,
      minHeight: shape.touch,
      padding: roomy ? SPACE.s : [3, 2],
      gap: roomy ? SPACE.xs : 1,
      align: 'center',
      justify: 'center',
      motion: { enter: card ? 'thump' : undefined, exit: 'fade', isAway: viewState.tags.includes('resolving') },
      ...(card && isOwn
        ? {
            control: {
              label: `${label}.`,
              move: true,
              hotkey: HOTKEY,
              disabled: isReady ? undefined : whyNot(viewState),
              tooltip: cardEntry(viewState, card),
              onPress: () => send(PLAY_POCKET),
            },
          }
        : { semantics: { role: 'img', label } }),
    },
    [
      row({ gap: SPACE.xs, align: 'center' }, [
        isReady
          ? row({ skin: { ...SKIN.primary, radius: RADIUS.round }, padding: [0, SPACE.s] }, [
              text(title, { ...TYPE.small, color: COLOR.onGold }),
            ])
          : text(title, TYPE.small),
        isReady && roomy && shape.showsKeys && keyCap(HOTKEY, COLOR.muted),
      ]),
      !(face && isLow) && art,
      face && text(face.name, centred({ ...TYPE.label, size: roomy ? 14 : 12 })),
    ],
  );
}

export function pocketsOf(viewState: ViewState<Chamber>, ui: TableUi<Chamber>, odds?: Odds): Pockets {
  const { view, moves, tags } = viewState;
  const { form, tight } = ui.shape;
  const right: Inset = form === 'wide' && !tight ? '16%' : 0;
  function corner(side: Side): Widget[] {
    const { pocket } = view.sides[side];
    if (pocket === undefined || tags.includes('over')) return [];
    const widget = pocketOf(viewState, ui, side, pocket);
    // On an upright phone the right corner is where the player's cards land.
    const own = form === 'tall' ? { left: 0, bottom: 0 } : { right, bottom: 0 };
    const pin = side === 'player' ? own : { right, top: 0 };
    return [column({ key: `${side} pocket`, pin }, [odds?.mark(widget, PLAY_POCKET) ?? widget])];
  }
  return {
    offerFor(card): Offer | undefined {
      const move: ChamberMove = { type: 'pocket', card };
      if (!includesMove(moves, move)) return undefined;
      return {
        move,
        label: `${CARD_FACES[card].name}. Put it in your pocket.`,
        // On a small phone held sideways, the icon would push the card's name onto a second line.
        tag: pill('Pocket it', COLOR.gold, ui.shape.form === 'flat' && ui.shape.tight ? undefined : pouch),
      };
    },
    corners: [...corner('opponent'), ...corner('player')],
    hint: hintFor(viewState, ui.shape),
  };
}
