// What a downloaded site's visitors get in place of the Showcase page.
import type { About } from '../../site/about.ts';
import { type ButtonOptions, button, buttonRow, centred, flourish, list, page, section } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SPACE, TYPE } from '../../ui/theme.ts';
import { column, type OpenPage, text } from '../../ui/widget.ts';

export function designerButton(link: string, label: string): ButtonOptions {
  return { label, onPress: () => void open(link, '_blank', 'noopener') };
}

export function aboutPage(
  shape: Shape,
  { title, byline, description, link, credits }: About,
  toSee: readonly ButtonOptions[],
  back: () => void,
): OpenPage {
  const content = list('About contents', [
    column({ gap: SPACE.xs }, [
      text(title, centred({ ...TYPE.title, size: 22 })),
      flourish(),
      !!byline && text(byline, centred({ ...TYPE.body, color: COLOR.gold })),
      !!description && text(description, centred(TYPE.body)),
    ]),
    buttonRow(shape, ...toSee),
    !!link &&
      column({ gap: SPACE.xs }, [
        button(shape, designerButton(link, 'Visit the Designer')),
        // A sandboxed frame may open no tab, and a visitor should see where a link leads.
        text(link, centred(TYPE.detail)),
      ]),
    credits.length > 0 && section('Credits', ...credits.flatMap((credit) => credit.split('\n'))),
  ]);
  return { dialog: page(shape, 'About', { label: 'Back', hotkey: 'M', onPress: back }, content, 520), onDismiss: back };
}
