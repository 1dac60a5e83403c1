import { button, list } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { COLOR, fade, RADIUS, SKIN, SPACE } from '../../../../ui/theme.ts';
import { column, row, type Skin, text, type Widget } from '../../../../ui/widget.ts';
import type { Card } from '../../poker/cards.ts';
import { describeEvent } from '../../rules/log-lines.ts';
import type { Edit } from '../../rules/types.ts';
import { CARD_ASPECT, cardFace } from '../card-art.ts';
import { byRank, bySuit, cardChange, cardPicture, struckOut } from '../deck-cards.ts';
import { counted, entry, markedName, markFace, offerFace } from '../entries.ts';
import { small } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { goOnButton } from './choices.ts';
import { type EditPlan, planEdit } from './edit-plan.ts';
import { type Stop, tableBehind, WIDEST, withRunBar } from './layout.ts';

const VERBS: Readonly<Record<Edit['kind'], string>> = {
  remove: 'Remove',
  promote: 'Promote',
  dye: 'Dye',
  mark: 'Mark',
};
const BAIZE: Skin = {
  fill: ['#12402fe8', '#082018f0'],
  edge: [fade(COLOR.gold, 0.7), fade(COLOR.gold, 0.3)],
  radius: RADIUS.panel,
  shadow: true,
};
/** A picked card slides up this far. */
const LIFT = 5;
const CARD_WIDTHS = [84, 76, 68, 58, 52];
const LEAST_CARD_WIDTH = 47;

const pick = ({ ui }: RogueUi, cards: readonly Card[]): void =>
  ui.select(cards.length > 0 ? { cards: cards.join(' ') } : {});

/** A picked card is shown as it would become. Nothing changes until the picks are confirmed. */
function cardButton(rogue: RogueUi, plan: EditPlan, card: Card, width: number): Widget {
  const mark = rogue.view.marks[card];
  const picks = plan.changes.map(({ from }) => from);
  const picked = plan.changes.find(({ from }) => from === card);
  const change = picked ?? plan.next(card);
  const isRefused = typeof change === 'string';
  const control = {
    label: markedName(card, mark),
    pressed: !!picked,
    disabled: isRefused ? change : undefined,
    tooltip: column({ gap: SPACE.s }, [
      !isRefused && text(describeEvent(change), small(COLOR.ink, 13.5)),
      mark && entry(markFace(mark), 32),
    ]),
    onPress: () => pick(rogue, picked ? picks.filter((each) => each !== card) : [...picks, card]),
  };
  const resting = cardFace(card, isRefused ? 'dim' : 'plain', mark);
  const art = !picked
    ? resting
    : picked.to
      ? cardFace(picked.to, 'lit', picked.mark ?? undefined)
      : struckOut(card, mark);
  const height = Math.round((width - 4) / CARD_ASPECT) + LIFT;
  return column({ key: card, control, width, height, align: 'center', justify: picked ? 'start' : 'end' }, [
    cardPicture(art, width - 4),
  ]);
}

/** The last pick, before and after. Its height is fixed, so that the cards never move under a finger. */
function preview({ view, shape, roomy }: RogueUi, { changes, next }: EditPlan, edit: Edit): Widget {
  const last = changes.at(-1);
  const hasDimCard = ['promote', 'dye'].includes(edit.kind) && view.deck.some((card) => typeof next(card) === 'string');
  const remark = hasDimCard
    ? 'A dim card cannot change: no card may be in your deck twice.'
    : 'Nothing happens until you confirm.';
  const advice = `${gesturesFor(shape).press} ${edit.count > 1 ? 'cards' : 'a card'} to see the change. ${remark}`;
  return row({ height: roomy ? 76 : 48, gap: SPACE.m, align: 'center' }, [
    last && { ...cardChange(last, roomy ? 48 : 30, view.marks[last.from]), semantics: { role: 'none' } },
    text(last ? `Preview: ${describeEvent(last)}` : advice, small(last ? COLOR.ink : COLOR.gold, roomy ? 15 : 12), {
      flex: 1,
    }),
  ]);
}

function buttons(rogue: RogueUi, { changes }: EditPlan, edit: Edit): Widget {
  const { shape, ui } = rogue;
  const moves = changes.map(({ from }) => ({ type: 'edit', card: from }) as const);
  const confirm = button(shape, {
    ...moveControl(rogue, moves[0], 'Pick a card first.'),
    label: `${VERBS[edit.kind]} ${moves.length} of ${edit.count}`,
    hotkey: 'T',
    tone: 'primary',
    onPress(): void {
      for (const move of moves) ui.send(move);
    },
  });
  const hasBegun = rogue.viewState.events.at(-1)?.type === 'edited';
  const other =
    moves.length > 0
      ? button(shape, { label: 'Clear', hotkey: 'C', onPress: () => pick(rogue, []) })
      : goOnButton(rogue, hasBegun ? 'Done' : 'Skip', false);
  return row({ gap: SPACE.s }, [
    { ...other, flex: 2 },
    { ...confirm, key: 'confirm', flex: 3 },
  ]);
}

const panelWidthOf = ({ roomy, shape }: RogueUi): number => (roomy ? 380 : shape.form === 'wide' ? 320 : 250);

/** The largest at which the whole deck shows, leaving the host in view. At the least, the deck scrolls. */
function cardWidthFor(rogue: RogueUi): number {
  const { shape, plan, view } = rogue;
  const across = Math.min(WIDEST, shape.width) - 36 - (plan === 'stacked' ? 0 : panelWidthOf(rogue) + 20);
  const down = shape.height * (plan === 'stacked' ? 0.42 : 0.52);
  const fits = (width: number): boolean =>
    Math.ceil(view.deck.length / Math.floor(across / width)) * (width / CARD_ASPECT) <= down;
  return CARD_WIDTHS.find(fits) ?? LEAST_CARD_WIDTH;
}

export function editScreen(rogue: RogueUi, { edit }: Stop<'edit'>): Widget {
  const { view, ui, plan: layout, gap, roomy } = rogue;
  const picks = (ui.selection.cards ?? '').split(' ').flatMap((name) => view.deck.filter((card) => card === name));
  const plan = planEdit(view, edit, picks);
  const width = cardWidthFor(rogue);
  const cards = (edit.kind === 'dye' ? bySuit : byRank)(view.deck).map((card) => cardButton(rogue, plan, card, width));
  const spread = list(
    `Your deck of ${counted(view.deck.length, 'card')}`,
    [row({ wrap: true, justify: 'center' }, cards)],
    {
      key: 'cards',
      skin: BAIZE,
      padding: [SPACE.s, roomy ? SPACE.m : SPACE.xs],
    },
  );
  const face = offerFace({ kind: 'edit', edit });
  const panel = column(
    { key: 'edit', skin: SKIN.glass, padding: roomy ? SPACE.l : SPACE.s, gap: roomy ? SPACE.m : SPACE.xs },
    [entry({ ...face, tag: '' }, roomy ? 58 : 34), preview(rogue, plan, edit), buttons(rogue, plan, edit)],
  );
  return withRunBar(
    rogue,
    'Your Deck',
    layout === 'stacked'
      ? [tableBehind(48), column({ flex: 1, gap, justify: 'end' }, [spread, panel])]
      : [
          row({ flex: 1, gap }, [
            column({ flex: 1, justify: 'end' }, [{ ...tableBehind(100), pin: { top: 0, left: 0, right: 0 } }, spread]),
            column({ width: panelWidthOf(rogue), justify: 'end' }, [panel]),
          ]),
        ],
  );
}
