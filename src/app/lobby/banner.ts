import type { Shape } from '../../ui/shape.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { type Art, type Child, type Control, column, row, text, type Widget } from '../../ui/widget.ts';

export interface Banner extends Omit<Control, 'label'> {
  readonly art?: Art;
  readonly title: string;
  readonly note?: string;
  /** It is the main offer, or the one that is chosen. */
  readonly isGold?: boolean;
  /** What stands at its end, and the same in words. */
  readonly mark?: { readonly widget: Child; readonly label: string };
}

/** A button with a picture at its start. With a note, it is larger. */
export function banner(
  shape: Shape,
  { art, title, note, isGold, mark, ...control }: Banner,
  props: Widget = {},
): Widget {
  const isWide = shape.form === 'wide';
  const [ink, muted] = isGold ? [COLOR.onGold, COLOR.onGold] : [COLOR.ink, COLOR.muted];
  const label = [title, note, mark?.label].filter(Boolean).join('. ');
  const size = note ? (isWide ? 18 : 15) : isWide ? 14 : 12;
  return row(
    {
      key: title,
      control: { ...control, label },
      skin: isGold ? SKIN.primary : SKIN.plain,
      minHeight: note && !shape.tight ? 62 : shape.touch,
      padding: 3,
      ...props,
    },
    [
      art && column({ art, width: note ? (shape.tight ? 56 : 76) : isWide ? 44 : 36 }),
      row({ flex: 1, align: 'center', gap: SPACE.xs, padding: [0, note ? SPACE.m : SPACE.s] }, [
        column({ flex: 1 }, [
          text(title, { ...TYPE.label, size, color: ink }),
          !!note && text(note, { ...(isWide ? TYPE.detail : TYPE.small), color: muted }),
        ]),
        mark?.widget,
      ]),
    ],
  );
}
