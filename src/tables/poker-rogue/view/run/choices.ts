import { button, keyCap } from '../../../../ui/kit.ts';
import { COLOR, glassOf, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Control, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { CONTINUE } from '../../rules/rules.ts';
import { small } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';

export const DEAL_STAGGER_MS = 70;

export function pictureSize({ roomy, shape }: RogueUi): number {
  return roomy ? 58 : shape.tight || shape.form === 'flat' ? 34 : 48;
}

export function storySize({ roomy, shape }: RogueUi): number {
  return roomy ? 17 : shape.tight || shape.form === 'flat' ? 13 : 15;
}

/** One choice's panel. It is animated in with the others, and its number is its hotkey. */
export function choicePane(
  { shape, roomy }: RogueUi,
  index: number,
  hue: string,
  control: Control,
  content: Widget,
): Widget {
  const hotkey = `${index + 1}`;
  return row(
    {
      key: `${index} ${control.label.split('.')[0]}`,
      control: { ...control, hotkey },
      skin: glassOf(hue, control.disabled ? 0 : 0.35),
      minHeight: shape.touch,
      padding: roomy ? [SPACE.s, SPACE.m] : [shape.tight || shape.form === 'flat' ? 3 : SPACE.s, SPACE.s],
      gap: SPACE.s,
      align: 'center',
      motion: { enter: 'deal', delay: index * DEAL_STAGGER_MS },
    },
    [
      { ...content, flex: 1, opacity: control.disabled ? 0.6 : 1 },
      roomy && shape.showsKeys && keyCap(hotkey, COLOR.muted, { pin: { left: 5, top: 5 }, skin: glassOf(hue, 0.2) }),
    ],
  );
}

/** What a choice is called, over what it costs and gives. */
export function choiceWords(rogue: RogueUi, label: string, terms: string): Widget {
  const size = storySize(rogue);
  return column({ padding: [0, rogue.roomy ? SPACE.xl : SPACE.xs] }, [
    text(label, { ...TYPE.label, size }),
    text(terms, small(COLOR.muted, size - 1)),
  ]);
}

export function goOnButton(rogue: RogueUi, label: string, isOnlyWay: boolean): Widget {
  return button(rogue.shape, {
    ...moveControl(rogue, CONTINUE),
    label,
    hotkey: 'C',
    tone: isOnlyWay ? 'primary' : 'plain',
  });
}
