import type { Side } from '../../../../play/rules.ts';
import { lensFor } from '../../../../stage/camera.ts';
import { centred, keyCap } from '../../../../ui/kit.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, type Motion, picture, row, text, type Widget } from '../../../../ui/widget.ts';
import { cardName } from '../../poker/hands.ts';
import type { FightView } from '../../rules/view-types.ts';
import { CARD_ASPECT, CARD_BACK, cardFace } from '../card-art.ts';
import { dailyTag } from '../daily.ts';
import { ACTION_EMBLEMS, icon, small } from '../pictures.ts';
import { moveControl, pageOpener, type RogueUi } from '../rogue-ui.ts';
import { FRAMING } from '../scene/framing.ts';
import { cardsOf, type Row } from './rows.ts';
import { armedOf, luckyButton } from './skills.ts';

const PICK_KEYS = ['Q', 'W', 'E'];
const DEAL_STAGGER_MS = 70;
const FIRST_DEALT = { hole: 0, enemy: 2, board: 4 } as const;

function cardAt(rogue: RogueUi, fight: FightView, place: Row, index: number, width: number): Widget {
  const { showdown } = fight;
  const card = cardsOf(fight)[place][index];
  const dealing = rogue.viewState.tags.includes('dealing');
  const motion: Motion = dealing
    ? { enter: 'deal', delay: (FIRST_DEALT[place] + index) * DEAL_STAGGER_MS }
    : { enter: 'flip' };
  const props = { key: `hand ${fight.hand} ${place} ${index} ${card}`, motion };
  const height = Math.round(width / CARD_ASPECT);
  if (!card) return picture(CARD_BACK, width, height, { ...props, semantics: { role: 'img', label: 'Face down' } });

  const armed = armedOf(rogue, fight);
  const picked = armed?.picks === (place === 'board' ? 'flop' : place) ? armed.plays[index] : undefined;
  if (picked) {
    const hotkey = PICK_KEYS[index] ?? '';
    const control = {
      ...moveControl(rogue, picked.move, picked.refusal),
      label: `${cardName(card)}: replace it`,
      hotkey,
    };
    return column({ ...props, art: cardFace(card, picked.refusal ? 'dim' : 'lit'), width, height, control }, [
      rogue.shape.showsKeys && keyCap(hotkey, COLOR.night, { pin: { top: 3, right: 3 } }),
    ]);
  }
  const counts = showdown?.hands[showdown.winner === 'opponent' ? 'opponent' : 'player'].five.includes(card);
  const label = `${cardName(card)}${counts ? ', counts' : ''}`;
  const art = cardFace(card, showdown ? (counts ? 'lit' : 'dim') : 'plain');
  return picture(art, width, height, { ...props, semantics: { role: 'img', label } });
}

/** The name of a side's hand. The player's opens the ranking chart. */
function handLabel(rogue: RogueUi, { showdown, handName, hand }: FightView, side: Side): Child {
  const name = side === 'player' ? handName : showdown?.hands.opponent.name;
  if (!name) return false;
  const wins = showdown?.winner === side;
  const won = showdown?.hands.player.name === showdown?.hands.opponent.name ? 'Wins on the kicker' : 'Wins';
  const verdict = showdown && (wins ? won : showdown.winner === 'tie' ? 'Ties' : 'Loses');
  const style = rogue.roomy ? { ...TYPE.label, size: 15 } : small(COLOR.ink, rogue.shape.tight ? 12 : 13.5);
  const control = {
    label: `${name}. ${verdict ?? 'Hand rankings'}`,
    hotkey: 'H',
    onPress: pageOpener(rogue, 'ladder'),
  };
  return column(
    {
      key: `${side} hand ${hand}`,
      skin: { ...glassOf(wins ? COLOR.gold : COLOR.muted, Number(wins)), radius: RADIUS.control },
      padding: [2, rogue.roomy ? SPACE.m : SPACE.s],
      minHeight: rogue.shape.touch,
      minWidth: rogue.shape.touch,
      shrink: 1,
      justify: 'center',
      motion: { enter: 'rise', delay: rogue.viewState.tags.includes('dealing') ? 600 : 0 },
      control: side === 'player' ? control : undefined,
    },
    [
      text(name.replace(', ', ',\n'), centred(style)),
      text(verdict ?? 'Rankings', centred(small(wins ? COLOR.gold : COLOR.muted))),
    ],
  );
}

/** The enemy's intent, shown where the player is looking. Screen readers get it from the enemy's panel. */
function intentBadge(
  { roomy, viewState }: RogueUi,
  { intent, hand, enemyHp, committed }: FightView,
  hasIcon: boolean,
): Child {
  if (enemyHp === 0 || committed) return false;
  const emblem = ACTION_EMBLEMS[intent];
  return row(
    {
      key: `intent ${hand}`,
      skin: { ...glassOf(emblem.hue, 1), radius: RADIUS.control },
      padding: [3, roomy ? SPACE.m : SPACE.s],
      gap: roomy ? SPACE.s : SPACE.xs,
      align: 'center',
      motion: { enter: 'pop', delay: viewState.tags.includes('dealing') ? 600 : 0 },
      semantics: { role: 'none' },
    },
    [
      hasIcon && icon(emblem, emblem.hue, roomy ? 30 : 20),
      column({}, [
        text('Enemy will', small(COLOR.ink)),
        text(intent.toUpperCase(), { ...TYPE.label, size: roomy ? 17 : 13 }),
      ]),
    ],
  );
}

/** The latest change of HP, over whoever it happened to. */
function blow({ viewState, roomy }: RogueUi, side: Side): Child {
  const event = viewState.events.at(-1);
  if (!viewState.tags.includes('effect') || event?.type !== 'hp' || event.side !== side) return false;
  const hue = event.amount > 0 ? COLOR.green : side === 'player' ? COLOR.red : COLOR.gold;
  const skin = { ...glassOf(hue, 1), radius: RADIUS.round };
  const motion = { enter: 'pop', exit: 'fade' } as const;
  return column(
    { key: `blow ${viewState.events.length}`, skin, padding: [0, SPACE.l], motion, semantics: { role: 'none' } },
    [text(`${event.amount > 0 ? '+' : ''}${event.amount}`, { ...TYPE.banner, size: roomy ? 40 : 26, color: hue })],
  );
}

/** The gap where the table shows, with the cards on its felt. They are sized from the lens, so they stay on it. */
export function felt(rogue: RogueUi, fight: FightView, width: number, height: number, above: readonly Child[]): Widget {
  const { scale, y } = lensFor(FRAMING, { x: 0, y: 0, width, height });
  const gap = scale > 200 ? SPACE.s + 1 : SPACE.xs + 1;
  const size = Math.floor(Math.max(44, Math.min(scale * 0.285, (width - 6 * gap) / 5)));
  const cards = (label: string, place: Row, cardWidth: number): Widget =>
    row(
      { gap, semantics: { role: 'group', label } },
      cardsOf(fight)[place].map((_card, index) => cardAt(rogue, fight, place, index, cardWidth)),
    );
  const line = (left: Child[], middle: Widget, right: Child): Widget =>
    row({ gap, align: 'center' }, [row({ flex: 1, justify: 'end' }, left), middle, row({ flex: 1 }, [right])]);
  const enemySize = Math.round(size * 0.76);
  return column({ key: 'table', flex: 1, isTableArea: true }, [
    column({ pin: { top: 0, left: 0, right: 0 }, align: 'center', gap: SPACE.xs }, above),
    column({ pin: { bottom: Math.max(2, height - y - FRAMING.below * scale), left: 0, right: 0 }, gap }, [
      row({ gap, align: 'end', height: Math.round(enemySize / CARD_ASPECT) }, [
        row({ flex: 1, justify: 'end' }, [
          blow(rogue, 'opponent') || (rogue.plan !== 'grand' && dailyTag(rogue, { shrink: 1 })),
        ]),
        cards('Enemy’s cards', 'enemy', enemySize),
        row({ flex: 1 }, [handLabel(rogue, fight, 'opponent') || intentBadge(rogue, fight, width >= 290)]),
      ]),
      line([], cards('Board', 'board', size), false),
      line(
        [blow(rogue, 'player'), luckyButton(rogue, fight)],
        cards('Your cards', 'hole', size),
        handLabel(rogue, fight, 'player'),
      ),
    ]),
  ]);
}
