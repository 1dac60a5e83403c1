import type { RecordedDuel } from '../play/record.ts';
import { tallyText } from './duel-verdict.ts';
import type { TableUi } from './table-view.ts';
import { COLOR, SKIN, SPACE, TYPE } from './theme.ts';
import { column, row, text, type Widget } from './widget.ts';

export interface Sketch<Id> {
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
  function card({ id: opponent, name, summary }: Sketch<G['setup']['opponent']>): Widget {
    const pressed = opponent === setup.opponent;
    const tally = tallyText(ui.record(), { ...setup, opponent });
    const [ink, faint] = pressed ? [COLOR.onGold, COLOR.onGold] : [COLOR.ink, COLOR.muted];
    const onPress = (): unknown => pressed || ui.newMatch({ opponent } as Partial<G['setup']>);
    return column(
      {
        key: name,
        control: { label: `${name}. ${summary} ${tally}`, pressed, onPress },
        skin: pressed ? SKIN.primary : SKIN.plain,
        minHeight: ui.shape.touch,
        padding: [SPACE.xs, SPACE.m],
        justify: 'center',
      },
      [
        row({ justify: 'between', align: 'center', gap: SPACE.s }, [
          text(name, { ...TYPE.label, color: ink }),
          text(tally, { ...TYPE.small, color: faint }),
        ]),
        text(summary, { ...TYPE.small, color: faint }),
      ],
    );
  }
  return column({ key: title, gap: SPACE.s, semantics: { role: 'group', label: title } }, [
    text(title, TYPE.body),
    ...opponents.map(card),
  ]);
}
