import type { Result } from '../../play/rules.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { LISTINGS } from '../../tables/browser.ts';
import { titled } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../ui/theme.ts';
import { type Child, column, picture, row, text, type Widget } from '../../ui/widget.ts';
import { POSTERS } from '../menu/posters.ts';
import { type RecentMatch, recentMatches } from './recent-matches.ts';

const RESULTS: Readonly<Record<Result, readonly [word: string, color: string]>> = {
  player: ['Won', COLOR.gold],
  opponent: ['Lost', COLOR.red],
  draw: ['Drawn', COLOR.muted],
};

/** `refusal` says why no match can be opened now. */
export function recentPage(
  shape: Shape,
  localStore: LocalStore,
  open: (link: string) => void,
  refusal?: string,
): Child[] {
  function entry({ id, tableId, setup, result, endedAt, link }: RecentMatch): Widget | undefined {
    const [name, poster] = [LISTINGS.find((listing) => listing.id === tableId)?.name, POSTERS[tableId]];
    if (!name || !poster) return undefined;
    const [word, color] = RESULTS[result];
    const when = new Date(endedAt).toLocaleString(undefined, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
    const pairing = [setup.opponent && `Against ${titled(setup.opponent)}`, setup.rules && titled(setup.rules)];
    const detail = pairing.filter(Boolean).join(', ');
    const control = { label: `${name}. ${detail}. ${when}. ${word}`, disabled: refusal, onPress: () => open(link) };
    return row(
      {
        key: id,
        control,
        skin: washOf(color),
        padding: SPACE.s,
        gap: SPACE.m,
        align: 'center',
        minHeight: shape.touch,
      },
      [
        picture(poster, 52, 48),
        column({ flex: 1 }, [text(name, TYPE.label), text(detail, TYPE.small), text(when, TYPE.small)]),
        column({ padding: [0, SPACE.s] }, [text(word, { ...TYPE.label, color })]),
      ],
    );
  }

  const entries = recentMatches(localStore).map(entry);
  const advice = entries.some(Boolean)
    ? 'Open a duel to see its result again, watch it or share it.'
    : 'Your duels appear here once they end. PokerRogue has its own Run History.';
  return [text(refusal ?? advice, TYPE.detail), ...entries];
}
