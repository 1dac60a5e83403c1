import { at } from '../../../../play/lists.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { rounded } from '../../content/kit.ts';
import { RELICS } from '../../content/relics.ts';
import { HAND_RANKING } from '../../poker/hands.ts';
import { figure, nameOf } from '../../rules/describe.ts';
import type { Payout, SceneView } from '../../rules/view-types.ts';
import { cardRow } from '../deck-cards.ts';
import { bar, small } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';

/** Of the first action that would reach a showdown. The chances are the same for any. */
function outlookOf(scene: SceneView): { action: string; payouts: readonly Payout[] } | undefined {
  if (scene.kind !== 'fight') return undefined;
  const [preview] = Object.values(scene.actions).flatMap((play) => (play.preview?.payouts.length ? play.preview : []));
  return preview && { action: preview.action.toUpperCase(), payouts: preview.payouts };
}

const exactly = (chance: number): string => `${Number((chance * 100).toFixed(chance < 0.001 ? 2 : 1))}%`;

function rung({ view, shape }: RogueUi, rank: number, payout: Payout | undefined, isAhead: boolean): Widget {
  const { name, example } = at(HAND_RANKING, rank);
  const level = at(view.levels, rank);
  const isHeld = view.scene.kind === 'fight' && view.scene.category === rank;
  const isWide = shape.width >= 560;
  const notes = [level > 0 && `Level ${level + 1}`, isHeld && 'You hold this'].filter(Boolean).join(' · ');
  const outlook = column({ width: isWide ? 150 : 76, gap: 2 }, [
    payout && text(exactly(payout.chance), small(COLOR.ink, 14)),
    payout && { height: 5, art: bar([{ to: payout.chance, hue: COLOR.blue }]) },
    payout && text(`${figure(payout.deals.min)}${payout.deals.max > payout.deals.min ? '+' : ''} damage`, small()),
  ]);
  const skin = washOf(isHeld ? COLOR.gold : COLOR.faint);
  return row(
    { skin, padding: [3, SPACE.s], gap: SPACE.s, align: 'center', minHeight: 36, semantics: { role: 'listitem' } },
    [
      column({ flex: 1 }, [
        text(name, small(isAhead && !payout ? COLOR.muted : COLOR.ink, 14)),
        !!notes && text(notes, small(COLOR.gold)),
      ]),
      (isWide || !isAhead) && cardRow(example, {}, shape.form === 'wide' ? 26 : shape.width < 360 ? 19 : 22),
      isAhead && outlook,
      text(
        `x${figure(rounded(at(view.ladder, rank)))}`,
        { ...TYPE.body, size: 18, color: COLOR.gold, align: 'right' },
        { minWidth: isWide ? 62 : 52 },
      ),
    ],
  );
}

export function ladderPage(rogue: RogueUi): Child[] {
  const outlook = outlookOf(rogue.view.scene);
  const rungs = HAND_RANKING.map((_hand, rank) =>
    rung(
      rogue,
      rank,
      outlook?.payouts.find((payout) => payout.rank === rank),
      !!outlook,
    ),
  );
  const raisers = rogue.view.relics.filter((id) => RELICS[id].paysAs).map(nameOf);
  const isUneven = outlook?.payouts.some(({ deals }, index, all) => deals.min < (all[index - 1]?.deals.min ?? 0));
  const notes = [
    outlook && raisers.length > 0 && `A hand counts under the rank it is paid as, with ${raisers.join(' and ')}.`,
    isUneven && 'A better rank deals less here when it leaves a card of yours out of the best five.',
  ];
  return [
    text(
      outlook
        ? `Each rank’s exact chance by the river, and what a won ${outlook.action} would deal with it.`
        : 'A win is multiplied by the rank of your best five cards.',
      TYPE.detail,
    ),
    ...notes.map((note) => !!note && text(note, small(COLOR.gold, 13))),
    column({ gap: 3, semantics: { role: 'list', label: 'Ranks, best first' } }, rungs.toReversed()),
    text(
      'A level raises its rank and every better one. Between like hands the highest other card, the kicker, decides.',
      TYPE.detail,
    ),
  ];
}
