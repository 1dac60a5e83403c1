import { centred } from '../../../../ui/kit.ts';
import { COLOR, glassOf, RADIUS, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { entranceOf } from '../../beats.ts';
import type { Strength } from '../../content/foes/foe.ts';
import { foeIn } from '../../content/foes.ts';
import type { Notes } from '../../rules/types.ts';
import { ACTION_EMBLEMS, icon, small, VIOLET } from '../pictures.ts';
import type { FightUi } from './fight-ui.ts';

// What the player reads the enemy by: its bet, its tell and the notebook, and then whether they told the truth.

const STRENGTH_HUES: Readonly<Record<Strength, string>> = { strong: '#ffb3b8', weak: '#9ff0c8' };
const TELL = { icon: 'eye-target' };

/** A label that stands on the felt, beside a row of cards. */
export function tag(rogue: FightUi, key: string, hue: string, lines: readonly Child[], delay = 0): Widget {
  const skin = { ...glassOf(hue, hue === COLOR.muted ? 0 : 0.9), radius: RADIUS.control };
  const motion = {
    enter: 'pop',
    delay: rogue.viewState.tags.includes('dealing') ? entranceOf(rogue.fight.rank, rogue.fight.hand) + delay : 0,
  } as const;
  const padding = rogue.roomy ? ([SPACE.xs, SPACE.m] as const) : ([2, 5] as const);
  return column({ key: `${key} ${rogue.fight.hand}`, skin, padding, align: 'center', motion }, lines);
}

export const tagLine = ({ roomy, shape }: FightUi, words: string, hue: string = COLOR.ink): Widget =>
  text(words, centred(small(hue, roomy ? 14.5 : shape.tight ? 12 : 13)));

/** The enemy's bet, and at the showdown what was behind it. */
export function betTag(rogue: FightUi): Child {
  const { roomy, fight, knows } = rogue;
  const { intent, committed, showdown, tell } = fight;
  const title = (words: string): Widget => text(words, { ...TYPE.label, size: roomy ? 18 : 13 });
  if (showdown) {
    if (!knows('bets')) return false;
    const held = showdown.strong ? 'strong' : 'weak';
    const isBluff = intent === 'strike' && !showdown.strong;
    return tag(rogue, 'truth', isBluff ? VIOLET : COLOR.muted, [
      isBluff ? title('A bluff!') : tagLine(rogue, `It was ${held}`, STRENGTH_HUES[held]),
      tell && knows('tells') && tagLine(rogue, tell.means === held ? 'The tell was true' : 'The tell lied'),
    ]);
  }
  const emblem = ACTION_EMBLEMS[intent];
  const { bluff } = foeIn(fight);
  const habit = intent === 'strike' && knows('bets') && (bluff > 0 ? `Bluffs ${bluff}%` : 'Never bluffs');
  const lines = [
    !habit && tagLine(rogue, committed ? 'Enemy chose' : 'Enemy will'),
    row({ gap: SPACE.xs, align: 'center' }, [
      (!habit || !rogue.shape.tight) && icon(emblem, emblem.hue, roomy ? 22 : 15),
      title(`${habit && !committed ? 'Will ' : ''}${intent.toUpperCase()}`),
    ]),
    !!habit && tagLine(rogue, habit),
  ];
  // The enemy's panel says the same to a screen reader.
  return { ...tag(rogue, 'bet', emblem.hue, lines, 450), semantics: { role: 'none' } };
}

/** The tell and what it usually means, unless the truth is known. */
export function tellTag(rogue: FightUi): Child {
  const { tell, known } = rogue.fight;
  if (known)
    return tag(rogue, 'known', COLOR.gold, [tagLine(rogue, `It is ${known},\nfor certain`, STRENGTH_HUES[known])]);
  if (!tell || !rogue.knows('tells')) return false;
  const lines = [tagLine(rogue, tell.text), tagLine(rogue, `Usually ${tell.means}`, STRENGTH_HUES[tell.means])];
  const label = `Tell: ${tell.text}. Usually ${tell.means}`;
  return { ...tag(rogue, 'tell', VIOLET, lines, 650), semantics: { role: 'img', label } };
}

function seenAfter({ view, fight }: FightUi, sign: keyof Notes, none = 'None seen yet'): string {
  const { strong = 0, weak = 0 } = view.notebook[fight.enemy]?.[sign] ?? {};
  return strong + weak > 0 ? `${strong} strong, ${weak} weak` : none;
}

/** The notebook's count for the bet on the table, and the same in words. */
export function notebookLine(rogue: FightUi): { widget: Widget; said: string } | undefined {
  const sign = rogue.fight.intent === 'guard' ? 'guard' : 'strike';
  const [emblem, seen] = [ACTION_EMBLEMS[sign], seenAfter(rogue, sign)];
  const [size, shown] = [rogue.roomy ? 14 : 12, seenAfter(rogue, sign, 'No reads yet')];
  if (!rogue.knows('bets')) return undefined;
  return {
    widget: row({ gap: 3, align: 'center' }, [icon(emblem, emblem.hue, size), text(shown, small(COLOR.muted, size))]),
    said: `Bluffs ${foeIn(rogue.fight).bluff}% of its STRIKEs. Its ${sign.toUpperCase()}s: ${seen}`,
  };
}

/** The enemy's whole page of the notebook, where there is room for it. */
export function notebookPanel(rogue: FightUi): Child {
  const { intent, tell } = rogue.fight;
  const foe = foeIn(rogue.fight);
  const line = (sign: keyof Notes, name: string, isShown: boolean): Widget => {
    const emblem = sign === 'tell' ? { ...TELL, hue: VIOLET } : ACTION_EMBLEMS[sign];
    const style = small(isShown ? COLOR.ink : COLOR.muted, 13.5);
    return row({ gap: SPACE.s, align: 'center' }, [
      icon(emblem, emblem.hue, 16),
      text(name, style, { flex: 1 }),
      text(seenAfter(rogue, sign), style),
    ]);
  };
  return (
    rogue.knows('bets') &&
    column({ key: 'notes', skin: SKIN.glass, padding: [SPACE.s, SPACE.m], gap: 2 }, [
      text('Your notebook', { ...TYPE.label, color: COLOR.gold }),
      line('strike', 'STRIKEs', intent === 'strike'),
      line('guard', 'GUARDs', intent === 'guard'),
      rogue.knows('tells') && line('tell', foe.tell.text, !!tell),
    ])
  );
}
