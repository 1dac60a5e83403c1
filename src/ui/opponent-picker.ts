import type { RecordedDuel } from '../play/record.ts';
import { tallyText } from './duel-verdict.ts';
import type { TableUi } from './table-view.ts';
import { COLOR, SKIN, SPACE, TYPE } from './theme.ts';
import { column, row, text, type Widget } from './widget.ts';

/** Two to a row on a usual phone, where the menu must fit without scrolling. */
const CARD_WIDTH = 150;

interface Sketch<Id> {
  readonly id: Id;
  readonly name: string;
  /** Who they are, in a line. */
  readonly summary: string;
}

/** A card for each of a duel's opponents, with the player's record against them under the rules in play. */
export function opponentPicker<G extends RecordedDuel>(
  ui: TableUi<G>,
  title: string,
  setup: G['setup'],
  opponents: readonly Sketch<G['setup']['opponent']>[],
): Widget {
  const record = ui.record();
  function card({ id: opponent, name, summary }: Sketch<G['setup']['opponent']>): Widget {
    const pressed = opponent === setup.opponent;
    const tally = tallyText(record, { ...setup, opponent });
    const { wins = 0, losses = 0 } = record?.tallies[opponent]?.[setup.rules] ?? {};
    const [ink, faint] = pressed ? [COLOR.onGold, COLOR.onGold] : [COLOR.ink, COLOR.muted];
    const onPress = (): unknown => pressed || ui.newMatch({ opponent } as Partial<G['setup']>);
    return column(
      {
        key: name,
        control: { label: `${name}. ${summary} ${tally}`, pressed, onPress },
        skin: pressed ? SKIN.primary : SKIN.plain,
        width: CARD_WIDTH,
        grow: 1,
        minHeight: ui.shape.touch,
        padding: [3, SPACE.m],
        justify: 'center',
      },
      [
        row({ justify: 'between', align: 'center', gap: SPACE.xs, wrap: true }, [
          text(name, { ...TYPE.label, color: ink }),
          text(record ? `${wins}–${losses}` : '…', { ...TYPE.small, color: faint }),
        ]),
        text(summary, { ...TYPE.small, color: faint }),
      ],
    );
  }
  return column({ key: title, gap: SPACE.s, semantics: { role: 'group', label: title } }, [
    row({ justify: 'between', align: 'center', gap: SPACE.s }, [
      text(title, TYPE.body, { shrink: 1 }),
      text('won–lost', TYPE.small, { semantics: { role: 'none' } }),
    ]),
    row({ gap: SPACE.s, wrap: true }, opponents.map(card)),
  ]);
}
