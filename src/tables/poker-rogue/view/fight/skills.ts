import { centred, keyCap } from '../../../../ui/kit.ts';
import { COLOR, glassOf, RADIUS, SPACE } from '../../../../ui/theme.ts';
import { type Child, type Control, column, row, text, type Widget } from '../../../../ui/widget.ts';
import type { Action } from '../../content/ids.ts';
import { RESOURCES } from '../../content/numbers.ts';
import { skillOf } from '../../content/skills.ts';
import { STATUSES } from '../../content/statuses.ts';
import type { PlayView, Refusal, SkillView } from '../../rules/view-types.ts';
import { entry, type Face, skillFace, statusFace } from '../entries.ts';
import { icon, plate, small } from '../pictures.ts';
import type { FightUi } from './fight-ui.ts';

/** A skill that the player has picked up. It is played by the card or the gold button that they press next. */
interface Armed {
  readonly name: string;
  readonly text: string;
  readonly picks?: 'hole' | 'flop';
  readonly plays: readonly PlayView[];
}

export function armedOf({ ui, fight }: FightUi): Armed | undefined {
  const { armed } = ui.selection;
  if (armed === 'lucky' && fight.lucky.length > 0) return { ...STATUSES.lucky, picks: 'hole', plays: fight.lucky };
  const skill = fight.skills.find(({ id, refusal }) => id === armed && !refusal);
  return skill && { ...skillOf(skill), plays: skill.plays };
}

/** What each action's button would play. A skill that takes actions replaces the plain ones. */
export function playsOf(rogue: FightUi): Record<Action, Partial<PlayView>> {
  const armed = armedOf(rogue);
  if (!armed?.plays.some(({ move }) => 'action' in move)) return rogue.fight.actions;
  const playOf = (action: Action): Partial<PlayView> =>
    armed.plays.find(({ move }) => 'action' in move && move.action === action) ?? {
      refusal: `Not with ${armed.name}.`,
    };
  return { strike: playOf('strike'), guard: playOf('guard'), dodge: playOf('dodge') };
}

/** Picks a skill up, or puts it down again. Neither is a move, so the player sees its previews before paying. */
function arming(
  { ui, viewState }: FightUi,
  id: string,
  face: Face,
  label: string,
  hotkey: string,
  refusal: Refusal,
): Widget {
  const pressed = ui.selection.armed === id;
  const control: Control = {
    label,
    hotkey,
    pressed,
    disabled: refusal ?? (viewState.tags.includes('choosing') ? undefined : 'Wait for the cards.'),
    tooltip: entry(face),
    onPress: () => ui.select(pressed ? {} : { armed: id }),
  };
  const strength = pressed ? 1.0 : control.disabled ? 0 : 0.35;
  return { key: id, control, skin: { ...glassOf(pressed ? COLOR.gold : face.hue, strength), radius: RADIUS.control } };
}

function skillButton(rogue: FightUi, skill: SkillView, index: number, slot: number): Widget {
  const face = skillFace(skill);
  const {
    cost: [amount, resource],
    cooldown,
  } = skillOf(skill);
  const cost = `${amount} ${RESOURCES[resource].name}`;
  const hotkey = `${index + 1}`;
  const button = { ...arming(rogue, skill.id, face, `${face.name}, ${cost}`, hotkey, skill.refusal), flex: 1 };
  const opacity = button.control?.disabled ? 0.6 : 1;
  const rest = cooldown === 'fight' ? 'Spent' : `Wait ${skill.wait}`;
  const note = text(skill.wait > 0 ? rest : cost, small(face.hue));
  if (slot < 116) {
    return column({ ...button, padding: [0, 1], justify: 'center' }, [
      column({ opacity, align: 'center' }, [
        row({ gap: 3, align: 'center' }, [icon(face, face.hue, 16), note]),
        text(slot < 80 ? face.name.replace('-', '-\n') : face.name, centred(small(COLOR.ink))),
      ]),
    ]);
  }
  return row({ ...button, padding: SPACE.xs, gap: SPACE.xs, align: 'center' }, [
    row({ opacity, flex: 1, gap: SPACE.s, align: 'center' }, [
      plate(face, face.hue, slot < 180 || rogue.plan === 'grand' ? 34 : 40),
      column({ flex: 1 }, [text(face.name, small(COLOR.ink, slot < 160 ? 12 : slot < 180 ? 13 : 14.5)), note]),
    ]),
    slot >= 150 && rogue.shape.showsKeys && keyCap(hotkey, COLOR.muted),
  ]);
}

export function skillBar(rogue: FightUi, width: number, props: Widget): Widget {
  const { gap, plan } = rogue;
  const { skills } = rogue.fight;
  const perRow = plan === 'grand' ? Math.ceil(skills.length / 2) || 1 : Math.max(2, skills.length);
  const buttons = skills.map((skill, index) => skillButton(rogue, skill, index, (width + gap) / perRow - gap));
  const rows = [buttons.slice(0, perRow), buttons.slice(perRow)].filter((line) => line.length > 0);
  return column(
    { key: 'skills', gap: SPACE.xs, semantics: { role: 'group', label: 'Skills' }, ...props },
    rows.map((line) => row({ flex: 1, gap: plan === 'grand' ? SPACE.xs : gap }, line)),
  );
}

/** Lucky's free Reroll lies beside the cards that it can replace. */
export function luckyButton(rogue: FightUi): Child {
  const { lucky, statuses } = rogue.fight;
  const status = statuses.player.find(({ id }) => id === 'lucky');
  if (!status || lucky.length === 0) return false;
  const face = statusFace(status);
  const button = arming(rogue, 'lucky', face, 'Free Reroll', 'L', null);
  return column(
    { ...button, minHeight: rogue.shape.touch, padding: [2, SPACE.s], align: 'center', justify: 'center' },
    [icon(face, face.hue, 20), text('Free Reroll', small(COLOR.ink))],
  );
}
