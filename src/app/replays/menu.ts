import type { GameTypes, Setup } from '../../play/rules.ts';
import { button, section } from '../../ui/kit.ts';
import type { TableView } from '../../ui/table-view.ts';

const WORDS = {
  replay: { heading: 'You are watching a replay', way: 'Leave Replay' },
  retry: { heading: 'You are retrying a match', way: 'End Retry' },
} as const;

const titled = (id: string): string => id.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

function setupText({ rules, opponent }: Setup): string {
  return [rules && `Rules: ${titled(rules)}.`, opponent && `Opponent: ${titled(opponent)}.`].filter(Boolean).join(' ');
}

/** Says whose match is on show, and leads back. `aside` has the table leave out whatever would start a match. */
export function replayMenu(
  view: TableView<GameTypes>,
  kind: keyof typeof WORDS,
  leave: () => void,
): TableView<GameTypes>['menu'] {
  const { heading, way } = WORDS[kind];
  return (viewState, ui) => {
    function onPress(): void {
      ui.select({});
      leave();
    }
    return [
      section(
        heading,
        `${setupText(viewState.setup)} Your own game is kept as you left it.`,
        button(ui.shape, { label: way, tone: 'primary', onPress }),
      ),
      ...view.menu(viewState, { ...ui, aside: { isRetry: kind === 'retry', actions: () => [], ending: [] } }),
    ];
  };
}
