import { button } from '../../../../ui/kit.ts';
import type { Selection } from '../../../../ui/table-view.ts';
import { SPACE } from '../../../../ui/theme.ts';
import { row, type Widget } from '../../../../ui/widget.ts';
import type { RogueUi } from '../rogue-ui.ts';

interface Tab {
  readonly label: string;
  readonly selection: Selection;
}

/** Each tab's number is its hotkey. */
export function tabRow({ shape, ui }: RogueUi, tabs: readonly Tab[], open: string): Widget {
  const buttons = tabs.map(({ label, selection }, index) => {
    const pressed = label === open;
    const control = { label, pressed, hotkey: `${index + 1}`, onPress: () => ui.select(selection) };
    return button({ ...shape, showsKeys: false }, { ...control, tone: pressed ? 'primary' : 'plain' }, { grow: 1 });
  });
  return row({ gap: SPACE.xs, wrap: true }, buttons);
}
