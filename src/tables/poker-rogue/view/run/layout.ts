import { COLOR, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import type { SceneView } from '../../rules/view-types.ts';
import { buildButton, deckButton } from '../build.ts';
import { dailyLabel } from '../daily.ts';
import { EMBLEMS, hpBar, icon, small } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';

export type Stop<Kind> = Extract<SceneView, { kind: Kind }>;

const TABLE: Widget = { flex: 1, isTableArea: true };

/** The table keeps this share of the height, so that it holds still as panes come and go. */
export const tableBehind = (percent: number): Widget => ({
  isTableArea: true,
  pin: { top: '6%', left: 0, right: 0 },
  height: `${percent}%`,
});

export function caption({ roomy }: RogueUi, children: readonly Child[]): Widget {
  return column(
    { key: 'caption', skin: SKIN.glass, padding: roomy ? SPACE.l : [SPACE.s, SPACE.m], gap: SPACE.s },
    children,
  );
}

/** A column of panes, under the table or beside it. `share` is how much of the screen they may take. */
export function talk(rogue: RogueUi, title: string, panes: readonly Child[], share: number, widest = 540): Widget {
  const { plan, gap, shape } = rogue;
  const width = Math.min(widest, shape.width * share);
  return withRunBar(
    rogue,
    title,
    plan === 'stacked'
      ? [tableBehind(Math.round(118 - 100 * share)), { flex: 1 }, ...panes]
      : [row({ flex: 1, gap }, [TABLE, column({ width, gap, justify: 'center' }, panes)])],
  );
}

export const WIDEST = 1100;

function gold(amount: number, size: number, hue: string = COLOR.gold): Widget {
  return row({ gap: 3, align: 'center', semantics: { role: 'img', label: `${amount} gold` } }, [
    icon(EMBLEMS.gold, hue, size + 2),
    text(`${amount}`, small(hue, size)),
  ]);
}

/** Any screen between fights: the run at a glance, over the scene. A notice takes the bar's place, so it hides no choice. */
export function withRunBar(rogue: RogueUi, title: string, scene: readonly Child[]): Widget {
  const { view, ui, shape, roomy, gap, plan } = rogue;
  const heading = text(
    title,
    { ...TYPE.title, size: roomy ? 22 : 14, spacing: roomy ? 2 : 0.5 },
    { semantics: { role: 'title' } },
  );
  const health = (props: Widget): Widget => hpBar(view, COLOR.green, roomy, props);
  const purse = gold(view.gold, roomy ? 17 : 13);
  const panel = { key: 'run', flex: 1, skin: SKIN.glass, padding: [0, roomy ? SPACE.l : SPACE.m] } as const;
  const isCompact = plan === 'stacked' && !roomy;
  const glance = isCompact
    ? column({ ...panel, justify: 'center' }, [
        row({ justify: 'between', align: 'center' }, [heading, dailyLabel(rogue), purse]),
        health({}),
      ])
    : row({ ...panel, gap: SPACE.l, align: 'center' }, [
        column({ grow: 1 }, [heading, dailyLabel(rogue)]),
        health({ width: roomy ? 200 : 170 }),
        purse,
      ]);
  const barWidth = Math.min(shape.width, WIDEST) * (isCompact ? 1 : 0.62);
  // Without the room, the deck is a tab of the build's page.
  const hasDeck = shape.width >= (isCompact ? 384 : 640);
  const bar = row({ gap, minHeight: roomy ? 52 : shape.touch }, [
    ...(ui.notices.length > 0
      ? [column({ flex: 1, align: 'center' }, ui.notices)]
      : [glance, buildButton(rogue, barWidth - (hasDeck ? shape.touch : 0)), hasDeck && deckButton(rogue)]),
    { ...ui.menuButton, alignSelf: ui.notices.length > 0 ? 'start' : 'stretch' },
  ]);
  return row({ key: view.scene.kind, flex: 1, justify: 'center', padding: gap + 1 }, [
    column({ flex: 1, maxWidth: WIDEST, gap }, [bar, ui.caption, ...scene]),
  ]);
}
