import { centred } from '../../../../ui/kit.ts';
import { COLOR, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { EVENTS } from '../../content/events.ts';
import { describeEvent } from '../../rules/log-lines.ts';
import { cardChange } from '../deck-cards.ts';
import { entry, offerFace, omenFace } from '../entries.ts';
import { sinceEntering } from '../log.ts';
import { NODE_HUES, plate, small } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { choicePane, choiceWords, goOnButton, pictureSize, storySize } from './choices.ts';
import { caption, type Stop, talk } from './layout.ts';

export function eventScreen(rogue: RogueUi, { id, choices, result }: Stop<'event'>): Widget {
  const event = EVENTS[id];
  const size = storySize(rogue);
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
    const control = { ...moveControl(rogue, move, refusal), label: `${label}. ${terms}` };
    return choicePane(rogue, index, NODE_HUES.event, control, choiceWords(rogue, label, terms));
  });
  const happened = sinceEntering(events);
  const edits = happened.filter((change) => change.type === 'edited');
  const changes = happened.flatMap((change) => {
    if (change.type === 'gained') return entry({ ...offerFace(change.offer), tag: 'Yours' }, pictureSize(rogue));
    if (change.type === 'status') return entry(omenFace(change.status), pictureSize(rogue));
    if (change.type === 'entered' || change.type === 'edited') return [];
    return text(describeEvent(change).replace(`${event.name}: `, ''), centred(small(COLOR.gold, size)));
  });
  if (edits.length > 0) {
    const cards = edits.map((edit) => cardChange(edit, rogue.shape.form === 'flat' ? 23 : size * 2.2));
    changes.push(row({ wrap: true, gap: SPACE.m, justify: 'center' }, cards));
  }
  return talk(
    rogue,
    'Event',
    [
      story,
      ...panes,
      changes.length > 0 && {
        ...caption(rogue, changes),
        key: 'changes',
        scroll: 'top',
        shrink: 1,
        semantics: { label: 'What changed' },
      },
      result !== null && goOnButton(rogue, 'Continue', true),
    ],
    0.56,
  );
}
