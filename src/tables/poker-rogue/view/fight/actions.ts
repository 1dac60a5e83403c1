import { centred, keyCap } from '../../../../ui/kit.ts';
import { blend, COLOR, fade, glassOf, RADIUS, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, type Skin, text, type Widget } from '../../../../ui/widget.ts';
import { ACTIONS, type Action } from '../../content/ids.ts';
import type { FightView, PlayView, Preview } from '../../rules/view-types.ts';
import { ACTION_EMBLEMS, EMBLEMS, icon, small } from '../pictures.ts';
import { moving, type Seat } from '../seat.ts';
import { armedOf } from './armed.ts';

const HOTKEYS: Readonly<Record<Action, string>> = { strike: 'S', guard: 'G', dodge: 'D' };

/** What a button promises, in three lines: the stake, the best that can come of it, and the worst. */
export function promiseOf(preview: Preview, bonus: boolean): readonly [string, string, string] {
  const { showdown, pot, win, loss, shield, gainsPressure, provisional } = preview;
  if (bonus) return [`Pot ${pot}`, `Win ${pot} gold`, 'No risk'];
  const shielded = shield > 0 ? `Shield ${shield}` : '';
  if (!showdown) {
    const gain = [win > 0 && `Deal ${win}`, gainsPressure && 'Pressure'].filter(Boolean).join(', ');
    return [shielded || 'No showdown', gain || 'Deal 0', `Lose ${loss.max}`];
  }
  const stake = provisional ? `Pot ${pot} so far` : [`Pot ${pot}`, shielded].filter(Boolean).join(', ');
  return [stake, `Win: deal ${win}`, `Lose ${loss.min === loss.max ? loss.max : `${loss.min}–${loss.max}`}`];
}

function enamel(hue: string): Skin {
  return {
    fill: [blend(COLOR.night, hue, 0.4), blend(COLOR.night, hue, 0.13)],
    edge: [hue, fade(hue, 0.4)],
    radius: RADIUS.control,
    shadow: true,
  };
}

function actionButton(seat: Seat, fight: FightView, action: Action): Widget {
  const { roomy, shape } = seat;
  const armed = armedOf(seat, fight);
  const withSkill = armed?.plays.find(({ move }) => 'action' in move && move.action === action);
  const play: Partial<PlayView> = armed ? (withSkill ?? { refusal: `Not with ${armed.name}.` }) : fight.actions[action];
  const { move, refusal, preview } = play;
  const name = action.toUpperCase();
  const promise = preview && promiseOf(preview, fight.bonus);
  const words = [name, withSkill && `With ${armed?.name}`, ...(promise ?? []), preview?.lethal && 'Could end the run'];
  const control = { ...moving(seat, move, refusal), label: words.filter(Boolean).join('. '), hotkey: HOTKEYS[action] };
  const { hue } = ACTION_EMBLEMS[action];
  const size = roomy ? 15 : shape.tight || shape.form === 'flat' ? 12 : 13;
  const skin = control.disabled ? { ...glassOf(hue, 0), radius: RADIUS.control } : enamel(withSkill ? COLOR.gold : hue);
  const fatal = { fill: ['#b81e30', '#8c1220'], radius: RADIUS.round } as const;
  return column({ key: action, flex: 1, control, skin, padding: [0, 2], justify: 'center' }, [
    column({ align: 'center', opacity: control.disabled ? 0.6 : 1 }, [
      row({ gap: roomy ? SPACE.m : SPACE.xs, align: 'center' }, [
        icon(ACTION_EMBLEMS[action], COLOR.ink, roomy ? 22 : 15),
        text(name, { ...TYPE.heading, size: roomy ? 21 : size + 2 }),
        roomy && shape.showsKeys && keyCap(control.hotkey, COLOR.ink),
      ]),
      ...(promise
        ? [
            text(promise[0], centred(small('#dfe5f0', size))),
            text(promise[1], centred(small('#b5f7d5', size))),
            row({ gap: 3, align: 'center', ...(preview.lethal && { skin: fatal, padding: [0, 5] }) }, [
              preview.lethal && icon(EMBLEMS.lethal, EMBLEMS.lethal.hue, size),
              text(promise[2], small(preview.lethal ? '#ffffff' : '#ffc9cc', size)),
            ]),
          ]
        : [text(refusal ?? '', centred(small(COLOR.ink)))]),
    ]),
  ]);
}

export function actionBar(seat: Seat, fight: FightView, props: Widget): Widget {
  return row(
    { key: 'actions', gap: seat.gap, semantics: { role: 'group', label: 'Actions' }, ...props },
    ACTIONS.map((action) => actionButton(seat, fight, action)),
  );
}
