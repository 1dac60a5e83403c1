import { centred, hint } from '../../../../ui/kit.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { FOES, foeIn } from '../../content/foes.ts';
import { FIGHT } from '../../content/numbers.ts';
import { restedBefore, sinceEntering } from '../log.ts';
import { NODE_HUES, plate, small, VIOLET } from '../pictures.ts';
import type { FightUi } from './fight-ui.ts';
import { RAKE_WARNING } from './lessons.ts';
import { armedOf } from './skills.ts';

/** Takes the buttons' place during the first deal, to say who has sat down. */
export function entrancePanel(rogue: FightUi, props: Widget): Widget {
  const { roomy } = rogue;
  const { enemy, rank } = rogue.fight;
  const foe = FOES[enemy];
  const hue = NODE_HUES[rank];
  const { events } = rogue.viewState;
  const rested = restedBefore(events, events.length - sinceEntering(events).length);
  const limit = `${FIGHT.maxHands} hands to knock it out`;
  const subtitle = {
    fight: limit,
    elite: `Elite · ${limit}`,
    boss: `Boss · ${rested > 0 ? `You rest first: +${rested} HP` : limit}`,
  }[rank];
  const panel: Widget = { key: 'entrance', skin: glassOf(hue, 0.8), motion: { enter: 'rise' }, ...props };
  return row({ ...panel, padding: [0, SPACE.m], gap: SPACE.m, align: 'center' }, [
    plate(foe, hue, 66, 82),
    column({ flex: 1, gap: 2 }, [
      text(subtitle, centred(small(hue, roomy ? 14 : 12))),
      text(foe.name, centred({ ...TYPE.title, size: roomy ? 24 : 18, spacing: 0.5 })),
      text(foe.text, centred(small(COLOR.ink, roomy ? 15 : 13))),
    ]),
  ]);
}

function banner({ roomy }: FightUi, words: string, hue: string): Widget {
  const skin = { ...glassOf(hue, 0.7), radius: RADIUS.control };
  return column({ key: words, skin, padding: [roomy ? SPACE.s : 3, SPACE.m], motion: { enter: 'rise' } }, [
    text(words, centred(small(COLOR.ink, roomy ? 15 : 12))),
  ]);
}

/** What the last hands cost if the enemy still stands. */
function limitOf({ fight: { hand, rake, enemyHp, end }, shape }: FightUi): string | false {
  // Against a boss it ends the run, so it is said while there is time to act on it.
  const from = rake === null && !shape.tight ? FIGHT.minHands : RAKE_WARNING;
  if (hand < from || enemyHp === 0 || end) return false;
  const when = hand < FIGHT.maxHands ? `by hand ${FIGHT.maxHands}` : 'now';
  return `Finish it ${when}, or ${rake === null ? 'you lose' : `the Rake takes up to ${rake} HP`}.`;
}

/** What changes this hand's rules: credit, a trick, a boss's rule or the hand limit. */
export function ruleBanner(rogue: FightUi): Child {
  const { fight } = rogue;
  const { trick, rank, phase, onCredit, banked } = fight;
  if (fight.end) return false;
  if (onCredit)
    return banner(
      rogue,
      `Beaten, it plays to hand ${FIGHT.minHands} on credit: wins pay gold, losses hurt.`,
      COLOR.gold,
    );
  // Once the cards are shown the rule has done its work, and a small screen needs the room for the enemy's face.
  if (fight.enemyHp === 0 || (fight.showdown && rogue.shape.tight)) return false;
  const limit = limitOf(rogue);
  const rules = [
    rank === 'boss' ? `Phase ${phase}: ${trick ?? foeIn(fight).text}` : trick && `Trick: ${trick}`,
    banked && `Time is stopped after your ${banked.toUpperCase()}.`,
    limit,
  ].filter(Boolean);
  return rules.length > 0 && banner(rogue, rules.join(' '), limit ? COLOR.red : VIOLET);
}

/** What the skill in hand does, or else this hand's lesson. */
export function advice(rogue: FightUi): Child {
  const { ui, viewState, lesson } = rogue;
  const armed = armedOf(rogue);
  if (armed) return banner(rogue, armed.text, COLOR.gold);
  return !!lesson && viewState.tags.includes('choosing') && ui.notices.length === 0 && hint(lesson);
}
