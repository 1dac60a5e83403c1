import { panelScaleOf } from '../../../../ui/shape.ts';
import { type Child, column, row, type Widget } from '../../../../ui/widget.ts';
import type { FightView } from '../../rules/view-types.ts';
import { buildButton } from '../build.ts';
import { dailyTag } from '../daily.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { actionBar } from './actions.ts';
import { advice, entrancePanel, ruleBanner } from './advice.ts';
import { felt } from './felt.ts';
import { type FightUi, fightUiOf } from './fight-ui.ts';
import { enemyPanel, playerPanel } from './fighters.ts';
import { ladderStrip, ladderTable } from './ladder.ts';
import { handCounter, meterPanel } from './meters.ts';
import { notebookPanel } from './reads.ts';
import { relicPlates, relicStrip } from './relics.ts';
import { armedOf, skillBar } from './skills.ts';
import { tallyPanel } from './tally.ts';

// Every panel has a fixed height, so that the table never jumps and the cards can be sized to what is left.

const HEIGHTS = {
  tight: { fighters: 54, bar: 44, meter: 80, actions: 68, skills: 48 },
  snug: { fighters: 64, bar: 46, meter: 86, actions: 80, skills: 54 },
  roomy: { fighters: 88, bar: 52, meter: 96, actions: 100, skills: 56 },
} as const;
type Heights = Record<keyof typeof HEIGHTS.tight, number>;

const WIDEST = 1400;
const COUNTER = { compact: 80, roomy: 110 };
/** In the `grand` layout, the side columns narrow before the middle one does. */
const GRAND = { wing: 320, leastWing: 290, middle: 580, meter: 52 };

function heightsOf({ roomy, shape, knows }: FightUi): Heights {
  const usual = HEIGHTS[roomy ? 'roomy' : shape.tight || shape.form === 'flat' ? 'tight' : 'snug'];
  // Until a newcomer has met the ladder, its room is the table's.
  const heights = { ...usual, meter: knows('ranks') ? usual.meter : usual.bar + 4 };
  const scale = panelScaleOf(shape);
  return Object.fromEntries(Object.entries(heights).map(([part, height]) => [part, height * scale])) as Heights;
}

const isEntrance = ({ fight, viewState }: FightUi): boolean => fight.hand === 1 && viewState.tags.includes('dealing');

/** What takes the buttons' place while there is nothing to choose. */
function interlude(rogue: FightUi, props: Widget): Child {
  if (rogue.fight.committed) return tallyPanel(rogue, props);
  return isEntrance(rogue) && entrancePanel(rogue, props);
}

/** There are no Odds to give before the first cards are out. */
function meterOf(rogue: FightUi, ladder: Child, height: number): Widget {
  return isEntrance(rogue) ? { height } : meterPanel(rogue, ladder, { height });
}

/** The fighters, over the hand, the relics and the menu. */
function header(rogue: FightUi, width: number): Child[] {
  const { gap, ui, shape, roomy } = rogue;
  const { fighters, bar } = heightsOf(rogue);
  const counter = roomy ? COUNTER.roomy : COUNTER.compact;
  return [
    row({ gap, height: fighters }, [
      playerPanel(rogue, { flex: roomy || width >= 400 ? 1 : shape.tight ? 0.72 : 0.84 }),
      enemyPanel(rogue, { flex: 1 }),
    ]),
    row({ gap, height: bar }, [
      handCounter(rogue, { width: counter }),
      relicStrip(rogue, width - counter - bar - 2 * gap),
      ui.menuButton,
    ]),
  ];
}

function controls(rogue: FightUi, width: number): Child[] {
  const { meter, actions, skills } = heightsOf(rogue);
  const whole = { height: actions + rogue.gap + skills };
  const instead = interlude(rogue, whole) || (!rogue.knows('skills') && actionBar(rogue, whole));
  return [
    meterOf(rogue, ladderStrip(rogue, width), meter),
    ...(instead ? [instead] : [actionBar(rogue, { height: actions }), skillBar(rogue, width, { height: skills })]),
  ];
}

/** One banner at a time, so that they never reach the cards. */
function banners(rogue: FightUi): Child[] {
  const { notices, caption, aside } = rogue.ui;
  if (armedOf(rogue)) return [advice(rogue)];
  if (notices.length > 0) return [...notices];
  // A level's fight is against a boss, whose rule would leave a newcomer no hand for a lesson.
  if (aside && rogue.lesson) return [ruleBanner(rogue), advice(rogue)];
  return [ruleBanner(rogue) || advice(rogue) || caption || dailyTag(rogue, { alignSelf: 'start' })];
}

function stacked(rogue: FightUi, width: number, height: number): Child[] {
  const panels = Object.values(heightsOf(rogue)).reduce((sum, each) => sum + each + rogue.gap, 0);
  return [...header(rogue, width), felt(rogue, width, height - panels, banners(rogue)), ...controls(rogue, width)];
}

function beside(rogue: FightUi, width: number, height: number): Child[] {
  const { gap } = rogue;
  const side = Math.max(310, Math.min(420, Math.round(width * 0.48)));
  return [
    row({ flex: 1, gap }, [
      felt(rogue, width - side - gap, height, banners(rogue)),
      column({ width: side, justify: 'between' }, [
        column({ gap }, header(rogue, side)),
        column({ gap }, controls(rogue, side)),
      ]),
    ]),
  ];
}

function grand(rogue: FightUi, width: number, height: number): Child[] {
  const { gap, ui } = rogue;
  const { fighters, bar, actions } = heightsOf(rogue);
  const side = Math.max(GRAND.leastWing, Math.min(GRAND.wing, (width - GRAND.middle) / 2 - gap));
  const wing = (children: Child[]): Widget => column({ width: side, gap }, children);
  const middle = width - 2 * (side + gap);
  return [
    row({ flex: 1, gap }, [
      wing([
        playerPanel(rogue, { height: fighters }),
        row({ gap, align: 'center' }, [handCounter(rogue, { height: bar, width: COUNTER.roomy }), dailyTag(rogue, {})]),
        relicPlates(rogue, side),
        column({ flex: 1 }),
        advice(rogue),
      ]),
      column({ flex: 1, gap }, [
        felt(rogue, middle, height - GRAND.meter - actions - 2 * gap, [...ui.notices, ui.caption]),
        meterOf(rogue, false, GRAND.meter),
      ]),
      wing([
        enemyPanel(rogue, { height: fighters }),
        ruleBanner(rogue),
        notebookPanel(rogue),
        column({ flex: 1 }),
        ladderTable(rogue),
      ]),
    ]),
    row({ gap, height: actions }, [
      rogue.knows('skills') ? skillBar(rogue, side, { width: side }) : { width: side },
      interlude(rogue, { flex: 1 }) || actionBar(rogue, { flex: 1 }),
      row({ width: side, gap, align: 'end', justify: 'end' }, [buildButton(rogue, 0), ui.menuButton]),
    ]),
  ];
}

export function fightScreen(rogue: RogueUi, fight: FightView): Widget {
  const { shape, gap, plan } = rogue;
  const margin = gap + 1;
  const width = Math.min(WIDEST, shape.width - 2 * margin);
  const panels = { stacked, beside, grand }[plan](fightUiOf(rogue, fight), width, shape.height - 2 * margin);
  return row({ key: 'fight', flex: 1, justify: 'center', padding: margin }, [column({ width, gap }, panels)]);
}
