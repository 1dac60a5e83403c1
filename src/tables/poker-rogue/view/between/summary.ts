import { button, centred, flourish, list } from '../../../../ui/kit.ts';
import { lobbyButton } from '../../../../ui/lobby-button.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { LOCKED_IDS } from '../../content/unlocks.ts';
import { runId } from '../../meta/credit.ts';
import { highestDifficulty, isShared, type RunRecord, refuseUnlock } from '../../meta/profile.ts';
import { figure } from '../../rules/describe.ts';
import type { SceneOf } from '../../rules/types.ts';
import { buildFaces, counted } from '../entries.ts';
import { icon, small, VIOLET } from '../pictures.ts';
import { type PageId, pageOpener, type RogueUi } from '../rogue-ui.ts';
import { routeStrip } from '../run/map-art.ts';
import { playAgain } from './start.ts';
import { fateOf, figuresRow, startOf } from './words.ts';

/** The summary's share of the screen. The table, where the run ended, keeps the rest. */
const SHARE = { stacked: 0.66, beside: 0.58 };
const WIDEST = 500;
const ICON = { least: 20, most: 26 };

const widthOf = ({ plan, shape, gap }: RogueUi): number =>
  Math.min(WIDEST, plan === 'stacked' ? shape.width - 2 * gap : shape.width * SHARE.beside);

function seedNote({ ui: { origin }, viewState }: RogueUi): string {
  if (origin.isSeedHidden) return 'Seed: hidden. This trace was exported without its secrets.';
  const seed = `Seed: ${origin.seed.length > 80 ? `${origin.seed.slice(0, 80)}…` : origin.seed}`;
  if (!isShared(viewState.setup)) return `${seed}. It plays differently with other unlocks.`;
  return origin.match === 1 ? `${seed}. The same run for anyone with this seed.` : `${seed}, run ${origin.match}.`;
}

function earnings({ profile, ui, view }: RogueUi, end: RunRecord['end']): string {
  const record = profile.history.find((each) => runId(each) === runId(ui.origin));
  const isThisRun = record?.end === end && JSON.stringify(record.stats) === JSON.stringify(view.stats);
  // A demo, a sandbox or a trace, where what the run once earned is not known.
  if (!isThisRun) return 'Not counted here';
  return record.markers > 0 ? `+${counted(record.markers, 'Marker')}` : 'Only a first try earns Markers';
}

/** What lies behind the summary. */
export function endScreen(rogue: RogueUi): Widget {
  const { plan, shape, ui } = rogue;
  const isStacked = plan === 'stacked';
  const table: Widget = {
    isTableArea: true,
    pin: { top: 0, left: 0 },
    width: isStacked ? '100%' : shape.width - widthOf(rogue),
    height: isStacked ? `${120 - 100 * SHARE.stacked}%` : '100%',
  };
  return column({ key: 'over', flex: 1, padding: SPACE.s }, [
    table,
    text('PokerRogue', TYPE.title, { opacity: 0, semantics: { role: 'title' } }),
    // A level's standing would lie over the enemy's face, and is about to change.
    !ui.aside?.isLevel && ui.caption,
  ]);
}

function story(rogue: RogueUi, over: SceneOf<'over'>, title: string): Widget {
  const { shape, view, profile } = rogue;
  const { stats } = view;
  const won = over.end === 'won';
  const canUnlock = LOCKED_IDS.some((id) => !refuseUnlock(profile, id));
  const prospects = [
    `You have ${counted(profile.markers, 'Marker')}${canUnlock ? ' to spend in the Collection.' : '.'}`,
    won && highestDifficulty(profile) > view.difficulty && `Difficulty ${highestDifficulty(profile)} is open.`,
  ];
  const isBestHit = profile.credited.length > 1 && stats.bestHit > 0 && stats.bestHit === profile.best.hit;
  const build = buildFaces(view);
  const across = widthOf(rogue) - 52;
  const inOneRow = Math.floor(across / build.length) - SPACE.xs;
  const iconSize = Math.max(ICON.least, Math.min(ICON.most, inOneRow));
  return list(
    'Run summary',
    [
      text(
        title,
        centred({ ...TYPE.banner, size: shape.form === 'wide' ? 30 : 21, color: won ? COLOR.gold : COLOR.red }),
        { semantics: { role: 'heading' } },
      ),
      flourish(),
      text(`${startOf(view)}. ${won && !over.by ? 'The night is yours' : fateOf(over)}.`, centred(TYPE.body)),
      figuresRow([
        ['Floor', view.endless === 'on' ? `${view.path.length}` : `${view.path.length}/${view.floors.length}`],
        ['Hands', figure(stats.hands)],
        ['Bosses', figure(stats.bosses)],
        [isBestHit ? 'Record hit' : 'Best hit', figure(stats.bestHit)],
      ]),
      column({}, [
        text(earnings(rogue, over.end), centred({ ...TYPE.heading, size: 20, color: VIOLET })),
        text(prospects.filter(Boolean).join(' '), centred(TYPE.detail)),
      ]),
      routeStrip(view, across),
      row(
        {
          wrap: true,
          gap: SPACE.xs,
          justify: 'center',
          semantics: { role: 'img', label: `Build: ${build.map(({ name }) => name).join(', ')}` },
        },
        build.map((face) => icon(face, face.hue, iconSize)),
      ),
      text(seedNote(rogue), centred(small())),
    ],
    { gap: shape.form === 'wide' ? SPACE.m : SPACE.s },
  );
}

export function summary(rogue: RogueUi, over: SceneOf<'over'>): Widget {
  const { shape, ui, plan, gap } = rogue;
  const title = over.end === 'won' ? 'You Beat the House' : 'Run Over';
  const again = button(shape, { label: 'Play Again', tone: 'primary', hotkey: 'N', onPress: () => playAgain(rogue) });
  const link = (label: string, page: PageId, hotkey: string): Widget =>
    button(shape, { label, hotkey, onPress: pageOpener(rogue, page) }, { grow: 1 });
  const panel = column(
    {
      key: title,
      skin: SKIN.dialog,
      width: widthOf(rogue),
      maxHeight: plan === 'stacked' ? `${100 * SHARE.stacked + 6}%` : '100%',
      padding: shape.form === 'wide' ? SPACE.l : SPACE.s,
      gap: SPACE.s,
      motion: { enter: 'rise' },
      semantics: { role: 'dialog', label: title },
    },
    [
      story(rogue, over, title),
      row({ gap: SPACE.s }, [{ ...again, grow: 2 }, link('Build', 'build', 'B'), lobbyButton(ui, { grow: 1 })]),
      row({ gap: SPACE.s }, [link('Collection', 'collection', 'K'), link('New Run', 'newRun', 'R'), ui.menuButton]),
    ],
  );
  const place: Widget = plan === 'stacked' ? { justify: 'end', align: 'center' } : { justify: 'center', align: 'end' };
  return column({ ...place, padding: plan === 'grand' ? SPACE.xl : gap, leavesTableLit: true }, [panel]);
}
