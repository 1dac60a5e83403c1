import { centred } from '../../../../ui/kit.ts';
import { COLOR, glassOf, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { FOES } from '../../content/foes.ts';
import type { FightView } from '../../rules/view-types.ts';
import { restedBefore, sinceEntering } from '../log.ts';
import { NODE_HUES, plate, small } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';

/** Takes the buttons' place during the first deal, to say who has sat down. */
export function entrancePanel(rogue: RogueUi, { enemy, rank }: FightView, props: Widget): Widget {
  const { roomy } = rogue;
  const foe = FOES[enemy];
  const hue = NODE_HUES[rank];
  const { events } = rogue.viewState;
  const rested = restedBefore(events, events.length - sinceEntering(events).length);
  const billing = { fight: '', elite: 'Elite', boss: `Boss${rested > 0 ? ` · You rest first: +${rested} HP` : ''}` }[
    rank
  ];
  const panel: Widget = { key: 'entrance', skin: glassOf(hue, 0.8), motion: { enter: 'rise' }, ...props };
  return row({ ...panel, padding: [0, SPACE.m], gap: SPACE.m, align: 'center' }, [
    plate(foe, hue, 66, 82),
    column({ flex: 1, gap: 2 }, [
      !!billing && text(billing, centred(small(hue, roomy ? 14 : 12))),
      text(foe.name, centred({ ...TYPE.title, size: roomy ? 24 : 18, spacing: 0.5 })),
      text(foe.text, centred(small(COLOR.ink, roomy ? 15 : 13))),
    ]),
  ]);
}
