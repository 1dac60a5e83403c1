import { initialTransition } from 'xstate';
import { newGame } from '../../play/game.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import { viewStateOf } from '../../play/view-state.ts';
import { centred, dialog } from '../../ui/kit.ts';
import { TYPE } from '../../ui/theme.ts';
import { column, text } from '../../ui/widget.ts';
import type { Still } from '../session.ts';
import { machineOf } from './past.ts';

const TITLE = 'Nothing to Show';

/** Says why there is nothing to show. The props are set as for a new game, so that they show nobody's position. */
export function blankPicture(table: Table<GameTypes>, why: string): Pick<Still, 'viewState' | 'screen'> {
  const [start] = initialTransition(machineOf(table), {
    game: newGame(table.rules, table.defaultSetup, '', 1),
    side: 'player',
  });
  return {
    viewState: { ...viewStateOf(table, start), moves: [] },
    screen: (shape) => ({
      base: column({}),
      dialog: dialog(shape, TITLE, [
        text(TITLE, centred(TYPE.title), { semantics: { role: 'heading' } }),
        text(why, centred(TYPE.body), { semantics: { role: 'alert' } }),
      ]),
    }),
  };
}
