import { button, centred, dialog, flourish, list } from '../../../../ui/kit.ts';
import { COLOR, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { LOADOUTS } from '../../content/starts.ts';
import { LOCKED_IDS } from '../../content/unlocks.ts';
import { runId } from '../../meta/credit.ts';
import { highestDifficulty, isShared, type KnownRun, type RunRecord, refuseUnlock } from '../../meta/profile.ts';
import { nameOf } from '../../rules/describe.ts';
import type { SceneOf } from '../../rules/types.ts';
import { buildFaces, chip, counted, foeFace, loadoutFace } from '../entries.ts';
import { EMBLEMS, type Emblem, plate, small, VIOLET } from '../pictures.ts';
import { pageOpener, type RogueUi } from '../rogue-ui.ts';
import { routeStrip } from '../run/map-art.ts';
import { playAgain } from './new-run.ts';

export function fateOf({ end, by }: Pick<KnownRun, 'end' | 'by'>): string {
  const foe = by ? nameOf(by) : 'the house';
  return { won: 'Beat the house', fell: `Fell to ${foe}`, outlasted: `Outlasted by ${foe}`, abandoned: 'Abandoned' }[
    end
  ];
}

/** A laurel wreath for a win, or else the enemy that ended the run. */
export function emblemOf({ end, by, loadout }: Pick<KnownRun, 'end' | 'by' | 'loadout'>): Emblem {
  return end === 'won' ? EMBLEMS.victory : by ? foeFace(by) : loadout ? loadoutFace(loadout) : EMBLEMS.locked;
}

export const startOf = ({ loadout, difficulty }: Pick<KnownRun, 'loadout' | 'difficulty'>): string =>
  `${loadout ? LOADOUTS[loadout].name : 'A loadout from another release'}${difficulty > 0 ? `, difficulty ${difficulty}` : ''}`;

function seedNote({ ui: { origin }, viewState }: RogueUi): string {
  if (origin.isSeedHidden) return 'Seed: hidden. This trace was exported without its secrets.';
  const seed = `Seed: ${origin.seed.length > 80 ? `${origin.seed.slice(0, 80)}…` : origin.seed}`;
  if (!isShared(viewState.setup))
    return `${seed}. Dealt for your own loadout and unlocks, so a link to it plays differently.`;
  return origin.match === 1 ? `${seed}. The same run for anyone with this seed.` : `${seed}, run ${origin.match}.`;
}

function earnings({ profile, ui, view }: RogueUi, end: RunRecord['end']): string {
  const record = profile.history.find((each) => runId(each) === runId(ui.origin));
  const isThisRun = record?.end === end && JSON.stringify(record.stats) === JSON.stringify(view.stats);
  // A demo, a sandbox or a trace, where what the run once earned is not known.
  if (!isThisRun) return 'Not counted here';
  return record.markers > 0 ? `+${counted(record.markers, 'Marker')}` : 'Only a first try earns Markers';
}

export function summary(rogue: RogueUi, over: SceneOf<'over'>): Widget {
  const { shape, view, profile, ui } = rogue;
  const { stats } = view;
  const won = over.end === 'won';
  const title = won ? 'You Beat the House' : 'Run Over';
  const figures = [
    [`${view.path.length}/${view.floors.length}`, 'Floor'],
    [stats.hands, 'Hands'],
    [stats.elites, 'Elites'],
    [stats.bosses, 'Bosses'],
    [stats.bestHit, 'Best hit'],
  ].map(([figure, name]) =>
    column({ flex: 1 }, [text(`${figure}`, centred(TYPE.heading)), text(`${name}`, centred(small()))]),
  );
  const affordable = LOCKED_IDS.filter((id) => !refuseUnlock(profile, id)).length;
  const prospects = [
    `You have ${counted(profile.markers, 'Marker')}${affordable > 0 ? `: ${counted(affordable, 'unlock')} to choose from.` : '.'}`,
    won && highestDifficulty(profile) > view.difficulty && `Difficulty ${highestDifficulty(profile)} is open.`,
  ];
  const emblem = emblemOf({ ...over, loadout: view.loadout });
  const story = list(
    'Run summary',
    [
      shape.height > 600 && { ...plate(emblem, emblem.hue, 132, 84), alignSelf: 'center' },
      text(
        title,
        centred({ ...TYPE.banner, size: shape.form === 'wide' ? 34 : 22, color: won ? COLOR.gold : COLOR.red }),
        { semantics: { role: 'heading' } },
      ),
      flourish(),
      text(`${startOf(view)}. ${won ? 'The night is yours' : fateOf(over)}.`, centred(TYPE.body)),
      shape.form !== 'flat' && routeStrip(view, shape.width - 64),
      row({}, figures),
      column({}, [
        text(earnings(rogue, over.end), centred({ ...TYPE.heading, size: 20, color: VIOLET })),
        text(prospects.filter(Boolean).join(' '), centred(TYPE.detail)),
      ]),
      text(seedNote(rogue), centred(small())),
      row(
        { wrap: true, gap: SPACE.xs, justify: 'center' },
        buildFaces(view).map((face) => chip(face.name, face)),
      ),
    ],
    { gap: shape.form === 'flat' ? SPACE.xs : SPACE.m },
  );
  const again = button(
    shape,
    { label: 'Play Again', tone: 'primary', hotkey: 'N', onPress: () => playAgain(rogue) },
    { flex: 1 },
  );
  const others = [
    button(shape, { label: 'Collection', hotkey: 'K', onPress: pageOpener(rogue, 'collection') }, { flex: 1 }),
    button(shape, { label: 'New Run', hotkey: 'R', onPress: pageOpener(rogue, 'newRun') }, { flex: 1 }),
    ui.menuButton,
  ];
  const rows = shape.form === 'flat' ? [[again, ...others]] : [[again], others];
  return dialog(shape, title, [story, ...rows.map((buttons) => row({ gap: SPACE.s }, buttons))], 540);
}
