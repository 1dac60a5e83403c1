import type { Game } from '../../play/game.ts';
import { type Notation, ReplayError, writeReplay } from '../../play/replay.ts';
import type { GameTypes, Rules } from '../../play/rules.ts';
import { button, page } from '../../ui/kit.ts';
import { linkOffer } from '../../ui/link-offer.ts';
import type { TableUi } from '../../ui/table-view.ts';
import { TYPE } from '../../ui/theme.ts';
import { type OpenPage, text, type Widget } from '../../ui/widget.ts';

const PURPOSE = 'Anyone with this link can watch the match, move by move.';

/** This page, as a link to a replay and nothing else: the sender's seed, speed and room stay behind. */
const addressOf = (link: string): string => new URL(`?replay=${link}`, location.href).href;

function offer(link: string, { shape, selection, select, replay }: TableUi<GameTypes>): Widget {
  return linkOffer(
    shape,
    {
      name: 'Replay link',
      url: addressOf(link),
      status: selection.status ?? PURPOSE,
      onStatus: (status) => select({ page: 'share', status }),
    },
    [button(shape, { label: 'Watch', hotkey: 'W', onPress: () => replay(link) }, { grow: 1 })],
  );
}

/** `match` is a finished game, or its link. */
export function sharePage(
  rules: Rules<GameTypes>,
  notation: Notation<GameTypes>,
  match: Game<GameTypes> | string,
  ui: TableUi<GameTypes>,
): OpenPage {
  const onDismiss = (): void => ui.select({});
  let content: Widget;
  try {
    content = offer(typeof match === 'string' ? match : writeReplay(rules, notation, match), ui);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    content = text(error.message, TYPE.body, { semantics: { role: 'alert' } });
  }
  const close = { label: 'Close', hotkey: 'S', onPress: onDismiss };
  return { dialog: page(ui.shape, 'Share', close, content, 460), onDismiss };
}
