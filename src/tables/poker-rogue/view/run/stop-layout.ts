import { centred } from '../../../../ui/kit.ts';
import { SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import type { SceneView } from '../../rules/view-types.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { withRunBar } from './bar.ts';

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

export const line = ({ roomy }: RogueUi, words: string): Widget =>
  text(words, centred({ ...TYPE.label, size: roomy ? 18 : 13 }), { semantics: { role: 'heading' } });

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
