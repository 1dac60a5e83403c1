import { list } from '../../../ui/kit.ts';
import { glassOf, SKIN } from '../../../ui/theme.ts';
import { type Child, column, type Widget } from '../../../ui/widget.ts';
import type { HallUi } from './hall-ui.ts';

/** What there is to read beside the table. It scrolls only if a designer's words outgrow the screen. */
export function readingPanel({ plan }: HallUi, label: string, hue: string, children: readonly Child[]): Widget {
  const skin = { ...glassOf(hue, 0.5), fill: SKIN.dialog.fill };
  return column({ key: label, skin, shrink: 1, motion: { enter: 'rise' } }, [
    list(label, children, { padding: plan.padding, gap: plan.padding / 2 }),
  ]);
}
