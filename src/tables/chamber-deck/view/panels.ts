import type { Side } from '../../../play/rules.ts';
import { lastEvent, type ViewState } from '../../../play/view-state.ts';
import { type Badge, duellistPanel, playedCard } from '../../../ui/duel-hud.ts';
import { callout, tableArea } from '../../../ui/duel-screen.ts';
import { centred, pill } from '../../../ui/kit.ts';
import { LOW_FRAME, type Shape } from '../../../ui/shape.ts';
import { isWatching, type TableUi } from '../../../ui/table-view.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../ui/widget.ts';
import { SLOTS } from '../rules/drum.ts';
import { cardOnShow, isWagering } from '../rules/turn.ts';
import { type Chamber, type EventOf, STARTING_HEALTH } from '../rules/types.ts';
import { CARD_FACES } from './card-faces.ts';
import type { Extras } from './extras.ts';
import { healthAtStart } from './history.ts';
import { dealerStatus, drumText, named, peekText, playerStatus, RULE_SET_WORDS } from './words.ts';

function shotCallout(shape: Shape, { live, effect }: EventOf<'fired'>): Widget {
  const [word, color] = {
    none: ['Click', COLOR.blue],
    blocked: ['Blocked', COLOR.green],
    hit: [live ? 'Bang' : 'Wager', COLOR.red],
  }[effect] as [string, string];
  return callout(shape, word, color);
}

export function overTable(viewState: ViewState<Chamber>, ui: TableUi<Chamber>, { odds, pockets }: Extras): Widget {
  const { view } = viewState;
  const { shape } = ui;
  const roomy = shape.form === 'wide';
  const shot = viewState.tags.includes('fired') && lastEvent(viewState, 'fired');
  const pin = { top: roomy ? SPACE.l : 0, bottom: 0, left: roomy && !shape.tight ? '22%' : 0 } as const;
  const card = view.turn === 'opponent' && cardOnShow(view);
  return tableArea(ui, {
    hasLobbySign: !viewState.tags.some((tag) => tag === 'over' || tag === 'resolving'),
    description: drumText(view) + (odds?.spoken ?? ''),
    overlay: odds?.bores,
    floating: [
      card && column({ pin }, [playedCard(`dealer plays ${card}`, CARD_FACES[card], roomy)]),
      ...(pockets?.corners ?? []),
    ],
    callout: shot && shotCallout(shape, shot),
  });
}

const GUARD: Badge = { label: 'Guard', icon: CARD_FACES['steel-nerve'].icon, accent: COLOR.green };
const WAGER: Badge = { label: 'Wager', icon: CARD_FACES['blood-wager'].icon, accent: COLOR.red };

export function sidePanel(viewState: ViewState<Chamber>, ui: TableUi<Chamber>, side: Side): Widget {
  const { view, tags } = viewState;
  const { health, guard } = view.sides[side];
  const wagering = view.turn === side && isWagering(view);
  const mover = tags.includes('resolving') ? lastEvent(viewState, 'aimed')?.side : view.turn;
  return duellistPanel(ui.shape, {
    ...(side === 'player'
      ? {
          name: 'You',
          accent: COLOR.green,
          edge: 'right',
          status: named(viewState, playerStatus(viewState, isWatching(ui))),
        }
      : {
          name: named(viewState, 'Dealer'),
          accent: COLOR.blue,
          edge: 'left',
          status: named(viewState, dealerStatus(viewState)),
        }),
    health,
    maxHealth: Math.max(STARTING_HEALTH, healthAtStart(viewState, side)),
    badges: [...(guard ? [GUARD] : []), ...(wagering ? [WAGER] : [])],
    onTurn: mover === side && !tags.includes('over'),
  });
}

export function titlePanel({ view }: ViewState<Chamber>, ui: TableUi<Chamber>, props: Widget): Widget {
  const { form, tight, height, textScale } = ui.shape;
  const roomy = form === 'wide';
  const peekColor = { live: COLOR.red, blank: COLOR.blue, unknown: COLOR.muted }[view.peek ?? 'unknown'];
  return column(
    {
      key: 'title',
      skin: SKIN.glass,
      padding: [roomy ? 8 : tight ? 3 : SPACE.xs + 1, SPACE.xs],
      gap: roomy ? 3 : 2,
      align: 'center',
      justify: 'center',
      ...props,
    },
    [
      row({ align: 'center', gap: SPACE.s }, [
        text(
          'CHAMBER DECK',
          roomy ? TYPE.title : { ...TYPE.title, size: tight || form === 'flat' ? 15 : 18, spacing: 2 },
          { semantics: { role: 'title' } },
        ),
        view.rules !== 'standard' && pill(RULE_SET_WORDS[view.rules].name, COLOR.red),
      ]),
      // On the smallest phone, or with large text, this line would hide the dealer's face.
      height >= (form === 'flat' ? LOW_FRAME : 600) * textScale &&
        text(
          isWatching(ui) ? 'A finished match, move by move.' : 'Play one card, then choose who faces the next chamber.',
          centred(roomy && !tight ? TYPE.detail : TYPE.small),
        ),
      row({ gap: SPACE.xs }, [
        pill(`Round ${view.round}`),
        pill(`Chamber ${view.slot} / ${SLOTS}`),
        pill(peekText(view), peekColor),
      ]),
    ],
  );
}
