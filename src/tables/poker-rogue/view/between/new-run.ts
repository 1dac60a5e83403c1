import { times } from '../../../../play/lists.ts';
import { button, choices, section } from '../../../../ui/kit.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { DIFFICULTY_IDS, LOADOUT_IDS, type LoadoutId } from '../../content/ids.ts';
import { DIFFICULTIES, LOADOUTS } from '../../content/starts.ts';
import { isAvailable } from '../../content/unlocks.ts';
import { runId } from '../../meta/credit.ts';
import { dailySeed, highestDifficulty, SHARED_SETUP, setupFor, unlocksOf } from '../../meta/profile.ts';
import type { RogueSetup } from '../../rules/types.ts';
import { bySuit, cardRow } from '../deck-cards.ts';
import { entry, loadoutFace, spoken } from '../entries.ts';
import { EMBLEMS } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { start } from './start.ts';

function chosenSetup({ ui: { selection }, profile, view }: RogueUi): RogueSetup {
  const loadout = LOADOUT_IDS.find((id) => id === selection.loadout) ?? view.loadout;
  return setupFor(profile, loadout, Number(selection.difficulty ?? view.difficulty));
}

function begin(rogue: RogueUi, kind: string): void {
  if (kind === 'daily') rogue.ui.newMatch(SHARED_SETUP, dailySeed(new Date()));
  else start(rogue, chosenSetup(rogue));
}

function loadoutButton(rogue: RogueUi, id: LoadoutId): Widget {
  const { ui, profile, shape } = rogue;
  const pressed = chosenSetup(rogue).loadout === id;
  const { deck, marks } = LOADOUTS[id];
  const owned = isAvailable(id, unlocksOf(profile));
  const face = {
    ...loadoutFace(id),
    ...(!owned && { hue: EMBLEMS.locked.hue, tag: 'Locked' }),
    ...(pressed && { tag: 'Chosen' }),
  };
  const control = {
    label: `${spoken(face)} ${deck.length} cards.`,
    tooltip: pressed ? undefined : cardRow(bySuit(deck), marks, 24),
    pressed,
    disabled: owned ? undefined : 'Unlock it in the Collection.',
    onPress: () => ui.select({ ...ui.selection, loadout: id }),
  };
  const skin = washOf(pressed ? COLOR.gold : COLOR.faint);
  const box = { padding: SPACE.s, gap: SPACE.s, minHeight: shape.touch, opacity: owned ? 1 : 0.7 };
  return column({ key: id, gap: SPACE.s }, [
    column({ control, skin, ...box }, [entry(face)]),
    pressed && cardRow(bySuit(deck), marks, shape.form === 'wide' ? 31 : 24),
  ]);
}

export function newRunPage(rogue: RogueUi): Child[] {
  const { ui, shape, profile } = rogue;
  if (ui.selection.abandonFor)
    return [
      text('Abandon the run you are in? It pays Markers for the floors you cleared, and cannot be resumed.', TYPE.body),
    ];
  if (ui.origin.isLinked)
    return [
      text(
        'This page was opened from a seed link, so each run here is the same for everyone. Open the game without the seed to choose a loadout, a difficulty or the daily run.',
        TYPE.body,
      ),
    ];
  const { difficulty } = chosenSetup(rogue);
  const levels = times(highestDifficulty(profile) + 1, (value) => ({ value, label: value > 0 ? `${value}` : 'Base' }));
  const rules = DIFFICULTY_IDS.slice(0, difficulty).map((id) => DIFFICULTIES[id].text);
  const paid = profile.credited.includes(runId({ seed: dailySeed(new Date()), match: 1 }));
  return [
    section('Loadout', ...LOADOUT_IDS.map((id) => loadoutButton(rogue, id))),
    levels.length > 1 &&
      choices(shape, 'Difficulty', levels, difficulty, (level) =>
        ui.select({ ...ui.selection, difficulty: `${level}` }),
      ),
    text(
      levels.length > 1
        ? rules.join(' ') || 'The base game.'
        : 'Win a run to open the first of five difficulty levels.',
      TYPE.detail,
    ),
    text(
      `The Daily Run is the same for everyone: the Drifter, with all content. ${paid ? 'You have tried today’s: another try counts, but earns no Markers.' : 'Your first try earns Markers.'}`,
      TYPE.detail,
    ),
  ];
}

/** The Start button, which stays in view under the page. Abandoning a run takes a second press. */
export function newRunButtons(rogue: RogueUi): Widget {
  const { ui, shape, view } = rogue;
  const { abandonFor } = ui.selection;
  const inProgress = view.path.length > 0 && view.scene.kind !== 'over';
  const ask = (kind: string) => (): void =>
    inProgress ? ui.select({ ...ui.selection, abandonFor: kind }) : begin(rogue, kind);
  const buttons = abandonFor
    ? [
        button(shape, { label: 'Abandon Run', tone: 'danger', onPress: () => begin(rogue, abandonFor) }, { flex: 1 }),
        button(shape, { label: 'Keep Playing', tone: 'primary', onPress: () => ui.select({}) }, { flex: 1 }),
      ]
    : [
        !ui.origin.isLinked && button(shape, { label: 'Daily Run', onPress: ask('daily') }, { flex: 1 }),
        button(shape, { label: 'Start Run', tone: 'primary', move: !inProgress, onPress: ask('own') }, { flex: 1 }),
      ];
  return row({ gap: SPACE.s, padding: [0, SPACE.m] }, buttons);
}
