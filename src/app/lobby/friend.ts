import masks from 'icon:drama-masks';
import { illustration } from '../../ui/art.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR } from '../../ui/theme.ts';
import type { Widget } from '../../ui/widget.ts';
import type { Tell } from '../state.ts';
import { banner } from './banner.ts';

const ART = illustration(masks, COLOR.blue);

export function friendTile(shape: Shape, tell: Tell): Widget {
  return banner(shape, {
    art: ART,
    title: 'Play a Friend',
    note: 'On one device, or by link',
    onPress: () => tell({ type: 'friends' }),
  });
}
