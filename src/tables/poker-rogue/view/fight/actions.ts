import { centred, keyCap } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { blend, COLOR, fade, glassOf, LINE_HEIGHT, RADIUS, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, type Skin, text, type Widget } from '../../../../ui/widget.ts';
import { ACTIONS, type Action } from '../../content/ids.ts';
import { ACTION_EMBLEMS, EMBLEMS, icon, small } from '../pictures.ts';
import { moveControl } from '../rogue-ui.ts';
import type { FightUi } from './fight-ui.ts';
import { type PreviewLine, previewWordsOf } from './preview-words.ts';
import { armedOf, playsOf } from './skills.ts';

const HOTKEYS: Readonly<Record<Action, string>> = { strike: 'S', guard: 'G', dodge: 'D' };

/** A button has room for this many lines under its name. Its tooltip and its label have the rest. */
const MOST_LINES = 3;
const TONES: Readonly<Record<PreviewLine['tone'], string>> = { note: '#dfe5f0', good: '#b5f7d5', bad: '#ffc9cc' };
const FATAL: Skin = { fill: ['#b81e30', '#8c1220'], radius: RADIUS.round };

function promiseLine({ words, tone, isFatal }: PreviewLine, size: number): Widget {
  if (!isFatal) return text(words, centred(small(TONES[tone], size)));
  return row({ gap: 2, align: 'center', skin: FATAL, padding: [0, 3] }, [
    icon(EMBLEMS.lethal, EMBLEMS.lethal.hue, size - 1),
    text(words, small('#ffffff', size)),
  ]);
}

function enamel(hue: string): Skin {
  return {
    fill: [blend(COLOR.night, hue, 0.4), blend(COLOR.night, hue, 0.13)],
    edge: [hue, fade(hue, 0.4)],
    radius: RADIUS.control,
    shadow: true,
  };
}

function actionButton(rogue: FightUi, action: Action): Widget {
  const { roomy, shape, fight } = rogue;
  const { move, refusal, preview } = playsOf(rogue)[action];
  const withSkill = move?.type === 'skill';
  const name = action.toUpperCase();
  const promise = preview && previewWordsOf(preview, fight.onCredit, rogue, rogue.view.isLone);
  const { lines = [], warning, details = [] } = promise ?? {};
  const said = [name, withSkill && `With ${armedOf(rogue)?.name}`, ...lines.map(({ words }) => words), warning];
  const unshown = [...lines.slice(MOST_LINES).map(({ words }) => words), ...(warning ? [warning] : [])];
  const notes = [...unshown.map((words) => `${words}.`), ...details].map((note) => text(note, small(COLOR.ink, 13.5)));
  const control = {
    ...moveControl(rogue, move, refusal),
    label: [...said, details.join(' ')].filter(Boolean).join('. '),
    hotkey: HOTKEYS[action],
    tooltip: notes.length > 0 ? column({ gap: SPACE.xs }, notes) : undefined,
  };
  const { hue } = ACTION_EMBLEMS[action];
  const size = roomy ? 15 : shape.tight || shape.form === 'flat' ? 12 : 13;
  const skin = control.disabled ? { ...glassOf(hue, 0), radius: RADIUS.control } : enamel(withSkill ? COLOR.gold : hue);
  return column({ key: action, flex: 1, control, skin, padding: [0, 2], justify: 'center' }, [
    // The names stay level, however many lines are under them.
    column(
      { align: 'center', opacity: control.disabled ? 0.6 : 1, minHeight: (MOST_LINES + 1.2) * size * LINE_HEIGHT },
      [
        row({ gap: roomy ? SPACE.m : SPACE.xs, align: 'center' }, [
          icon(ACTION_EMBLEMS[action], COLOR.ink, roomy ? 22 : 15),
          text(name, { ...TYPE.heading, size: roomy ? 21 : size + 2 }),
          roomy && shape.showsKeys && keyCap(control.hotkey, COLOR.ink),
        ]),
        ...(promise
          ? lines.slice(0, MOST_LINES).map((line) => promiseLine(line, size))
          : [text(refusal ?? '', centred(small(COLOR.ink)))]),
      ],
    ),
  ]);
}

/** With a skill in hand that takes no action, the three buttons give way to what it needs. */
function skillPrompt(rogue: FightUi): Child {
  const armed = armedOf(rogue);
  const [play] = armed?.plays ?? [];
  if (!armed || !play || 'action' in play.move) return false;
  const style = centred({ ...TYPE.heading, size: rogue.roomy ? 21 : 16 });
  const box = { flex: 1, padding: [0, SPACE.m], justify: 'center' } as const;
  if (armed.picks) {
    const words = `${gesturesFor(rogue.shape).press} a lit card`;
    const control = { label: `${words}, or put ${armed.name} down`, onPress: () => rogue.ui.select({}) };
    return column({ ...box, key: 'pick', control, skin: SKIN.plain }, [
      text(words, style),
      text(`or put ${armed.name} down`, centred(small(COLOR.muted, 13))),
    ]);
  }
  const control = { ...moveControl(rogue, play.move, play.refusal), label: `Use ${armed.name}`, hotkey: 'U' };
  return column({ ...box, key: 'use', control, skin: enamel(COLOR.gold) }, [text(control.label, style)]);
}

export function actionBar(rogue: FightUi, props: Widget): Widget {
  const prompt = skillPrompt(rogue);
  return row(
    { key: 'actions', gap: rogue.gap, semantics: { role: 'group', label: 'Actions' }, ...props },
    prompt ? [prompt] : ACTIONS.map((action) => actionButton(rogue, action)),
  );
}
