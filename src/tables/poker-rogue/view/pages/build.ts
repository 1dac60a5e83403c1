import { times } from '../../../../play/lists.ts';
import { centred, section } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../../ui/theme.ts';
import { type Child, type Control, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { isTold } from '../../beats.ts';
import type { RelicId } from '../../content/ids.ts';
import { RELICS } from '../../content/relics.ts';
import { total } from '../../rules/clash.ts';
import { describeStep, figure, nameOf } from '../../rules/describe.ts';
import { repeatedAt } from '../../rules/sources.ts';
import type { MoveOf } from '../../rules/types.ts';
import type { RogueView } from '../../rules/view-types.ts';
import { buildNameOf, causeFace, chip, entry, omenFace, relicFace, skillFace, spoken, statusFace } from '../entries.ts';
import { fightUiOf } from '../fight/fight-ui.ts';
import { causeName } from '../fight/tally.ts';
import { small } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';

const OPEN = { page: 'build' };

/** The rules move a relic one place forward at a time. One goes back as each that it passes comes forward. */
function shiftsFor(relics: readonly RelicId[], relic: RelicId, to: number): MoveOf<'shift'>[] {
  const from = relics.indexOf(relic);
  const shifted = to < from ? times(from - to, () => relic) : relics.slice(from + 1, to + 1);
  return shifted.map((each) => ({ type: 'shift', relic: each }));
}

const canReorder = ({ viewState }: RogueUi): boolean => viewState.moves.some(({ type }) => type === 'shift');
const heldOf = ({ view, ui }: RogueUi): RelicId | undefined => view.relics.find((id) => id === ui.selection.relic);

/** What the relic at this place is doing for the build now. */
function standingAt(view: RogueView, id: RelicId, place: number): string | undefined {
  const { standing, repeats } = RELICS[id];
  if (view.scene.kind === 'fight' && view.scene.seized.includes(id)) return 'Seized for this hand.';
  if (!repeats) return standing && `Now ${standing(view)}.`;
  const repeated = repeatedAt(view.relics, place);
  if (!repeated) return 'It has nothing to repeat from this place.';
  const { name, pot, mult, times: multiplies } = RELICS[repeated];
  return `Repeats ${name}${pot || mult || multiplies ? '' : ', which has no Pot or Mult'}.`;
}

/** One press picks a relic up, and the next puts it down in the place that was pressed. */
function reorderControl(rogue: RogueUi, id: RelicId, place: number, words: string): Control {
  const { ui, view } = rogue;
  const held = heldOf(rogue);
  if (!held || held === id)
    return { label: words, pressed: !!held, onPress: () => ui.select(held ? OPEN : { ...OPEN, relic: id }) };
  return {
    label: `${words} Put ${nameOf(held)} here.`,
    pressed: false,
    onPress(): void {
      for (const move of shiftsFor(view.relics, held, place)) ui.send(move, OPEN);
    },
  };
}

function relicRow(rogue: RogueUi, id: RelicId, place: number): Widget {
  const face = relicFace(id);
  const standing = standingAt(rogue.view, id, place);
  const words = `${place + 1}. ${spoken(face)} Build: ${buildNameOf(id)}.${standing ? ` ${standing}` : ''}`;
  const isHeld = heldOf(rogue) === id;
  const control = canReorder(rogue) ? reorderControl(rogue, id, place, words) : undefined;
  const skin = isHeld ? { ...washOf(COLOR.gold), edge: [COLOR.gold, COLOR.gold] as const } : washOf(COLOR.faint);
  // Keyed by its place, so that focus is on a relic once it has been put down.
  return row({ key: `${place}`, control, skin, padding: SPACE.s, gap: SPACE.xs, align: 'center' }, [
    text(`${place + 1}`, centred({ ...TYPE.label, color: isHeld ? COLOR.gold : COLOR.muted }), { minWidth: 16 }),
    entry({ ...face, tag: buildNameOf(id), note: standing }, rogue.shape.form === 'wide' ? 44 : 34, undefined, {
      flex: 1,
    }),
  ]);
}

/** Every cause of the blow just dealt, with the damage that it had reached. The result panel has room for only a few. */
function countSection(rogue: RogueUi): Child {
  const { scene } = rogue.view;
  if (scene.kind !== 'fight') return false;
  const lines = scene.tally.filter((line) => line.side === 'opponent' && isTold(line));
  const fight = fightUiOf(rogue, scene);
  const rows = lines.map((line, index) =>
    row({ gap: SPACE.s, align: 'center', justify: 'between' }, [
      chip(
        `${causeName(fight, line)} ${index === 0 ? figure(line.amount) : describeStep(line)}`,
        causeFace(line.cause),
      ),
      text(figure(total(lines.slice(0, index + 1))), small(COLOR.gold, 14)),
    ]),
  );
  return rows.length > 1 && section('This Hit', column({ gap: 2 }, rows));
}

export function buildPage(rogue: RogueUi): Child[] {
  const { skills, relics, omens, scene, gold } = rogue.view;
  const statuses = scene.kind === 'fight' ? scene.statuses.player.map(statusFace) : omens.map(omenFace);
  const rows = relics.map((id, place) => relicRow(rogue, id, place));
  return [
    countSection(rogue),
    statuses.length > 0 && section('Statuses', ...statuses.map((face) => entry(face))),
    section('Relics', ...(rows.length > 0 ? rows : ['None yet. Elites, shops and rewards have them.'])),
    skills.length > 0 && section('Skills', ...skills.map((skill) => entry(skillFace(skill)))),
    section('Purse', `${gold} gold.`),
  ];
}

export function reorderingBar(rogue: RogueUi): Child {
  const held = heldOf(rogue);
  const { press } = gesturesFor(rogue.shape);
  if (rogue.view.relics.length < 2 || rogue.view.scene.kind === 'over') return false;
  const advice = !canReorder(rogue)
    ? 'Reorder relics on the map, at a reward or in a shop.'
    : held
      ? `${press} the place for ${nameOf(held)}.`
      : `${press} a relic to move it. Order matters when one is repeated or seized.`;
  return column({ semantics: { role: held ? 'alert' : undefined } }, [text(advice, centred(small(COLOR.gold, 13)))]);
}
