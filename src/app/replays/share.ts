import type { Game } from '../../play/game.ts';
import { type Notation, ReplayError, writeReplay } from '../../play/replay.ts';
import type { GameTypes, Rules } from '../../play/rules.ts';
import { button, list, page } from '../../ui/kit.ts';
import type { Host } from '../../ui/table-view.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../ui/theme.ts';
import { type Child, column, row, type Screen, text } from '../../ui/widget.ts';
import { addressOf } from './address.ts';

const STATUS = {
  offered: 'Anyone with this link can watch the match, move by move.',
  copied: 'Link copied.',
  refused: 'This browser would not copy it. Choose Watch, then copy the page’s address.',
} as const;

function offer(link: string, { shape, selection, select, replay }: Host<GameTypes>): Child[] {
  const address = addressOf(link);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      select({ page: 'share', status: STATUS.copied });
    } catch {
      select({ page: 'share', status: STATUS.refused });
    }
  }
  return [
    list('Link', [column({ skin: washOf(COLOR.muted), padding: SPACE.m }, [text(address, TYPE.small)])]),
    column({ padding: [0, SPACE.m], gap: SPACE.m }, [
      text(selection.status ?? STATUS.offered, TYPE.body, { minHeight: 38, semantics: { role: 'alert' } }),
      row({ gap: SPACE.s }, [
        button(shape, { label: 'Copy Link', tone: 'primary', hotkey: 'C', onPress: copy }, { flex: 1 }),
        button(shape, { label: 'Watch', hotkey: 'W', onPress: () => replay(link) }, { flex: 1 }),
      ]),
    ]),
  ];
}

/** `match` is a finished game, or its link. */
export function shareScreen(
  rules: Rules<GameTypes>,
  notation: Notation<GameTypes>,
  match: Game<GameTypes> | string,
  host: Host<GameTypes>,
): Pick<Screen, 'dialog' | 'onDismiss'> {
  const onDismiss = (): void => host.select({});
  let content: Child[];
  try {
    content = offer(typeof match === 'string' ? match : writeReplay(rules, notation, match), host);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    content = [text(error.message, TYPE.body, { semantics: { role: 'alert' } })];
  }
  const close = { label: 'Close', hotkey: 'S', onPress: onDismiss };
  return { dialog: page(host.shape, 'Share', close, column({ shrink: 1, gap: SPACE.s }, content), 460), onDismiss };
}
