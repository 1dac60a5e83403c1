import { brief } from '../../play/file-problem.ts';
import type { Result, Setup } from '../../play/rules.ts';
import { titled } from '../../play/titled.ts';
import { type LinkGame, linkGamesUnderWay } from '../../storage/link-games.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { LISTINGS } from '../../tables/browser.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../ui/theme.ts';
import { type Child, column, picture, row, text, type Widget } from '../../ui/widget.ts';
import { POSTERS } from '../lobby/posters.ts';
import { type RecentMatch, recentMatches } from './recent-matches.ts';

const LONGEST_SEED = 20;

type Outcome = readonly [word: string, color: string];

const RESULTS: Readonly<Record<Result, Outcome>> = {
  player: ['Won', COLOR.gold],
  opponent: ['Lost', COLOR.red],
  draw: ['Drawn', COLOR.muted],
};

const pairingOf = ({ opponent, rules }: Setup): unknown[] => [
  opponent && `Against ${titled(opponent)}`,
  rules && titled(rules),
];

function dateOf(time: number): string {
  return new Date(time).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}

/** A link's game is saved apart from its table's own, and only its address leads to it. */
function goTo({ tableId, link }: LinkGame): void {
  location.search = `${new URLSearchParams({ table: tableId, ...link })}`;
}

/** `refusal` says why no match can be opened now. */
export function recentPage(
  shape: Shape,
  localStore: LocalStore,
  open: (link: string) => void,
  refusal?: string,
): Child[] {
  /** `time` is 0 if it is not known. */
  function entry(
    tableId: string,
    facts: unknown[],
    time: number,
    [word, color]: Outcome,
    onPress: () => void,
  ): Widget | undefined {
    const [name, poster] = [LISTINGS.find(({ id }) => id === tableId)?.name, POSTERS[tableId]];
    if (!name || !poster) return undefined;
    const lines = [facts.filter(Boolean).join(', '), ...(time ? [dateOf(time)] : [])];
    const control = { label: [name, ...lines, word].join('. '), disabled: refusal, onPress };
    return row(
      { control, skin: washOf(color), padding: SPACE.s, gap: SPACE.m, align: 'center', minHeight: shape.touch },
      [
        picture(poster, 52, 48),
        column({ flex: 1 }, [text(name, TYPE.label), ...lines.map((line) => text(line, TYPE.small))]),
        column({ padding: [0, SPACE.s] }, [text(word, { ...TYPE.label, color })]),
      ],
    );
  }

  const finished = recentMatches(localStore).map(({ tableId, setup, result, endedAt, link }: RecentMatch) =>
    entry(tableId, pairingOf(setup), endedAt, RESULTS[result], () => open(link)),
  );
  const underWay = linkGamesUnderWay(localStore, localStore.site).map((game) => {
    const { tableId, link, dealtAt } = game;
    const facts = [link.seed && `Seed ${brief(link.seed, LONGEST_SEED)}`, ...pairingOf(link)];
    return entry(tableId, facts, dealtAt, ['Go on', COLOR.blue], () => goTo(game));
  });
  const advice = finished.some(Boolean)
    ? 'Open a duel to see its result again, watch it or share it.'
    : 'Your duels appear here once they end. PokerRogue has its own Run History.';
  return [
    text(refusal ?? advice, TYPE.detail),
    ...finished,
    underWay.some(Boolean) &&
      text('A game from a link is saved apart from your own. These are under way.', TYPE.detail),
    ...underWay,
  ];
}
