import type { RecordedDuel, WinRecord } from '../play/record.ts';
import type { Shape } from './shape.ts';
import { SKIN, SPACE } from './theme.ts';
import { type Child, column, row, type Widget } from './widget.ts';

/** Whether a verdict must be set small. */
export const isCramped = ({ form, tight }: Shape): boolean => form === 'flat' || (form === 'tall' && tight);

/** On a flat screen, what stands beside the table. */
export const flatPanelWidth = ({ tight }: Shape): number => (tight ? 312 : 372);

/** The player's record against one opponent under one rule set, or dots while it loads. */
export function tallyText(record: WinRecord | undefined, { opponent, rules }: RecordedDuel['setup']): string {
  const { wins, losses } = record?.tallies[opponent]?.[rules] ?? { wins: 0, losses: 0 };
  return record ? `${wins} won, ${losses} lost` : '…';
}

/** The end of a match, and what to do next. It stands where the hand was, so that the table's last scene can be seen. */
export function verdictPanel(
  shape: Shape,
  label: string,
  { verdict, next }: { readonly verdict: Widget; readonly next: readonly Child[] },
): Widget {
  const { form, tight, width } = shape;
  const isRow = form === 'wide' && width >= 960;
  const margin = form === 'wide' ? SPACE.l : SPACE.s;
  const gap = isRow ? SPACE.xl : tight ? SPACE.s : SPACE.m;
  const content = (isRow ? row : column)({ gap, shrink: 1 }, [
    column({ grow: 1, shrink: 1, justify: 'center' }, [verdict]),
    column({ gap: SPACE.s, justify: 'center', width: isRow ? 480 : undefined }, next),
  ]);
  // A column whatever its content, since a notice may be added to it.
  const panel = column(
    {
      key: 'verdict',
      skin: SKIN.dialog,
      width: Math.min(form === 'flat' ? flatPanelWidth(shape) : isRow ? 940 : 560, width - 2 * margin),
      shrink: 1,
      padding: form === 'wide' ? SPACE.l : gap,
      gap,
      motion: { enter: 'rise' },
      semantics: { role: 'dialog', label },
    },
    [content],
  );
  return column({ leavesTableLit: true, align: form === 'flat' ? 'end' : 'center', justify: 'end', padding: margin }, [
    panel,
  ]);
}
