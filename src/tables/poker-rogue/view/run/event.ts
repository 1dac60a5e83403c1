import { centred } from '../../../../ui/kit.ts';
import { COLOR, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { EVENTS } from '../../content/events.ts';
import { describeEvent } from '../../rules/describe.ts';
import { entry, offerFace, omenFace } from '../entries.ts';
import { sinceEntering } from '../log.ts';
import { NODE_HUES, plate, small } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { caption, type Stop, talk } from './layout.ts';
import { choicePane, goOnButton, pictureSize } from './offers.ts';

export function eventScreen(rogue: RogueUi, { id, choices, result }: Stop<'event'>): Widget {
  const { roomy, shape } = rogue;
  const event = EVENTS[id];
  const size = roomy ? 17 : shape.tight || shape.form === 'flat' ? 13 : 15;
  const story = caption(rogue, [
    row({ gap: SPACE.m, align: 'center' }, [
      plate(event, NODE_HUES.event, size * 4.5, size * 5.4),
      column({ flex: 1, gap: SPACE.xs }, [
        text(event.name, { ...TYPE.heading, size: size + 3, color: COLOR.gold }, { semantics: { role: 'heading' } }),
        text(result ?? event.text, small(COLOR.ink, size)),
      ]),
    ]),
  ]);
  const { events } = rogue.viewState;
  const panes = choices.map(({ move, label, text: terms, refusal }, index) => {
    const words = column({ padding: [0, roomy ? SPACE.xl : SPACE.xs] }, [
      text(label, { ...TYPE.label, size }),
      text(terms, small(COLOR.muted, size - 1)),
    ]);
    return choicePane(
      rogue,
      index,
      NODE_HUES.event,
      { ...moveControl(rogue, move, refusal), label: `${label}. ${terms}` },
      words,
    );
  });
  const changes = sinceEntering(events).flatMap((change) => {
    if (change.type === 'gained') return entry({ ...offerFace(change.offer), tag: 'Yours' }, pictureSize(rogue));
    if (change.type === 'status') return entry(omenFace(change.status), pictureSize(rogue));
    const words = describeEvent(change).replace(`${event.name}: `, '');
    return change.type === 'entered' ? [] : text(words, centred(small(COLOR.gold, size)));
  });
  return talk(
    rogue,
    'Event',
    [
      story,
      ...panes,
      changes.length > 0 && { ...caption(rogue, changes), key: 'changes' },
      result !== null && goOnButton(rogue, 'Continue', true),
    ],
    0.56,
  );
}
