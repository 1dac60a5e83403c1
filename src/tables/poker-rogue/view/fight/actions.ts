import { centred, keyCap } from '../../../../ui/kit.ts';
import { blend, COLOR, fade, glassOf, RADIUS, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, type Skin, text, type Widget } from '../../../../ui/widget.ts';
import { ACTIONS, type Action } from '../../content/ids.ts';
import type { FightView, PlayView } from '../../rules/view-types.ts';
import { ACTION_EMBLEMS, EMBLEMS, icon, small } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { MOST_LINES, type PreviewLine, previewWordsOf } from './preview-words.ts';
import { armedOf } from './skills.ts';

const HOTKEYS: Readonly<Record<Action, string>> = { strike: 'S', guard: 'G', dodge: 'D' };

const TONES: Readonly<Record<PreviewLine['tone'], string>> = { stake: '#dfe5f0', good: '#b5f7d5', bad: '#ffc9cc' };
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

function actionButton(rogue: RogueUi, fight: FightView, action: Action): Widget {
  const { roomy, shape } = rogue;
  const armed = armedOf(rogue, fight);
  const withSkill = armed?.plays.find(({ move }) => 'action' in move && move.action === action);
  const play: Partial<PlayView> = armed ? (withSkill ?? { refusal: `Not with ${armed.name}.` }) : fight.actions[action];
  const { move, refusal, preview } = play;
  const name = action.toUpperCase();
  const promise = preview && previewWordsOf(preview, false);
  const { lines = [], warning, details = [] } = promise ?? {};
  const said = [name, withSkill && `With ${armed?.name}`, ...lines.map(({ words }) => words), warning];
  const notes = [...(warning ? [`${warning}.`] : []), ...details].map((note) => text(note, small(COLOR.ink, 13.5)));
  const control = {
    ...moveControl(rogue, move, refusal),
    label: [...said, details.join(' ')].filter(Boolean).join('. '),
    hotkey: HOTKEYS[action],
    tooltip: notes.length > 0 ? column({ gap: SPACE.xs }, notes) : undefined,
  };
  const { hue } = ACTION_EMBLEMS[action];
  const size = roomy ? 15 : shape.tight || shape.form === 'flat' ? 12 : 13;
  const skin = control.disabled ? { ...glassOf(hue, 0), radius: RADIUS.control } : enamel(withSkill ? COLOR.gold : hue);
  const lineSize = roomy && lines.length === MOST_LINES ? 13.5 : size;
  return column({ key: action, flex: 1, control, skin, padding: [0, 2], justify: 'center' }, [
    column({ align: 'center', opacity: control.disabled ? 0.6 : 1 }, [
      row({ gap: roomy ? SPACE.m : SPACE.xs, align: 'center' }, [
        icon(ACTION_EMBLEMS[action], COLOR.ink, roomy ? 22 : 15),
        text(name, { ...TYPE.heading, size: roomy ? 21 : size + 2 }),
        roomy && shape.showsKeys && keyCap(control.hotkey, COLOR.ink),
      ]),
      ...(promise
        ? lines.map((line) => promiseLine(line, lineSize))
        : [text(refusal ?? '', centred(small(COLOR.ink)))]),
    ]),
  ]);
}

export function actionBar(rogue: RogueUi, fight: FightView, props: Widget): Widget {
  return row(
    { key: 'actions', gap: rogue.gap, semantics: { role: 'group', label: 'Actions' }, ...props },
    ACTIONS.map((action) => actionButton(rogue, fight, action)),
  );
}
