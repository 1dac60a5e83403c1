import { panelScaleOf } from '../../../../ui/shape.ts';
import { SKIN, SPACE } from '../../../../ui/theme.ts';
import { type Child, column, row, type Widget } from '../../../../ui/widget.ts';
import type { FightView } from '../../rules/view-types.ts';
import { buildButton, relicGrid } from '../build.ts';
import { dailyTag } from '../daily.ts';
import { rankingChart } from '../how-to-play.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { actionBar } from './actions.ts';
import { advice, entrancePanel, ruleBanner } from './advice.ts';
import { felt } from './felt.ts';
import { enemyPanel, playerPanel } from './fighters.ts';
import { edgeMeter, handCounter } from './meters.ts';
import { armedOf, skillBar } from './skills.ts';
import { tallyPanel } from './tally.ts';

// Every panel has a fixed height, so that the table never jumps and the cards can be sized to what is left.

const HEIGHTS = {
  tight: { fighters: 62, meter: 44, actions: 80, skills: 50 },
  snug: { fighters: 66, meter: 46, actions: 88, skills: 54 },
  roomy: { fighters: 88, meter: 52, actions: 100, skills: 56 },
} as const;
const WIDEST = 1400;
/** In the `grand` layout, the side columns narrow before the middle one does. */
const GRAND = { wing: 320, leastWing: 272, middle: 580 };

function heightsOf({ roomy, shape }: RogueUi): Record<keyof typeof HEIGHTS.tight, number> {
  const { fighters, meter, actions, skills } =
    HEIGHTS[roomy ? 'roomy' : shape.tight || shape.form === 'flat' ? 'tight' : 'snug'];
  const scale = panelScaleOf(shape);
  return { fighters: fighters * scale, meter: meter * scale, actions: actions * scale, skills: skills * scale };
}

/** What takes the buttons' place while there is nothing to choose. */
function interlude(rogue: RogueUi, fight: FightView, props: Widget): Child {
  if (fight.committed) return tallyPanel(rogue, fight, props);
  return fight.hand === 1 && rogue.viewState.tags.includes('dealing') && entrancePanel(rogue, fight, props);
}

function controls(rogue: RogueUi, fight: FightView, width: number): Child[] {
  const { actions, skills } = heightsOf(rogue);
  const instead = interlude(rogue, fight, { height: actions + rogue.gap + skills });
  if (instead) return [instead];
  return [actionBar(rogue, fight, { height: actions }), skillBar(rogue, fight, width, { height: skills })];
}

function stacked(rogue: RogueUi, fight: FightView, width: number, height: number): Child[] {
  const { gap, ui, shape } = rogue;
  const { fighters, meter, actions, skills } = heightsOf(rogue);
  // One banner at a time, so that they never reach the cards.
  const above = [
    ...ui.notices,
    (!armedOf(rogue, fight) && ruleBanner(rogue, fight)) || advice(rogue, fight) || ui.caption,
  ];
  return [
    row({ gap, height: fighters }, [
      playerPanel(rogue, fight, { flex: shape.tight && !rogue.roomy ? 0.7 : 1 }),
      enemyPanel(rogue, fight, { flex: 1 }),
    ]),
    row({ gap, height: meter }, [handCounter(rogue, fight, { flex: 1 }), buildButton(rogue, width), ui.menuButton]),
    felt(rogue, fight, width, height - fighters - 2 * meter - actions - skills - 5 * gap, above),
    edgeMeter(rogue, fight, { height: meter }),
    ...controls(rogue, fight, width),
  ];
}

function beside(rogue: RogueUi, fight: FightView, width: number, height: number): Child[] {
  const { gap, ui, shape } = rogue;
  const { fighters, meter } = heightsOf(rogue);
  const side = Math.max(304, Math.round(width * 0.44));
  const rule = ruleBanner(rogue, fight);
  const tip = advice(rogue, fight);
  // A notice would reach the cards from above them, so it takes the banners' place.
  const hasNotice = ui.notices.length > 0;
  const aboveControls = hasNotice
    ? column({ flex: 1 }, ui.notices)
    : row({ flex: 1, gap, align: 'start' }, [column({ flex: 1 }, [rule || tip]), buildButton(rogue, side)]);
  return [
    row({ gap, height: fighters }, [
      playerPanel(rogue, fight, { flex: shape.tight ? 0.75 : 1 }),
      handCounter(rogue, fight, { width: 180 }),
      enemyPanel(rogue, fight, { flex: 1 }),
      column({ justify: 'center' }, [ui.menuButton]),
    ]),
    row({ flex: 1, gap }, [
      felt(rogue, fight, width - side - gap, height - fighters - gap, [
        (hasNotice ? tip || rule : !!rule && tip) || ui.caption,
      ]),
      column({ width: side, gap }, [
        aboveControls,
        edgeMeter(rogue, fight, { height: meter }),
        ...controls(rogue, fight, side),
      ]),
    ]),
  ];
}

function grand(rogue: RogueUi, fight: FightView, width: number, height: number): Child[] {
  const { gap, ui } = rogue;
  const { fighters, meter, actions } = heightsOf(rogue);
  const side = Math.max(GRAND.leastWing, Math.min(GRAND.wing, (width - GRAND.middle) / 2 - gap));
  const wing = (children: Child[]): Widget => column({ width: side, gap }, children);
  const middle = width - 2 * (side + gap);
  const chart = column({ skin: SKIN.glass, padding: SPACE.s, width: 170, alignSelf: 'end' }, [
    rankingChart(fight.category, false),
  ]);
  return [
    row({ flex: 1, gap }, [
      wing([
        playerPanel(rogue, fight, { height: fighters }),
        handCounter(rogue, fight, { height: meter }),
        dailyTag(rogue, { alignSelf: 'start' }),
        relicGrid(rogue, side),
        column({ flex: 1 }),
        advice(rogue, fight),
      ]),
      column({ flex: 1, gap }, [
        felt(rogue, fight, middle, height - meter - actions - 2 * gap, [...ui.notices, ui.caption]),
        edgeMeter(rogue, fight, { height: meter }),
      ]),
      wing([enemyPanel(rogue, fight, { height: fighters }), ruleBanner(rogue, fight), column({ flex: 1 }), chart]),
    ]),
    row({ gap, height: actions }, [
      skillBar(rogue, fight, side, { width: side }),
      interlude(rogue, fight, { flex: 1 }) || actionBar(rogue, fight, { flex: 1 }),
      row({ width: side, gap, align: 'end', justify: 'end' }, [buildButton(rogue, 0), ui.menuButton]),
    ]),
  ];
}

export function fightScreen(rogue: RogueUi, fight: FightView): Widget {
  const { shape, gap, plan } = rogue;
  const margin = gap + 1;
  const width = Math.min(WIDEST, shape.width - 2 * margin);
  const panels = { stacked, beside, grand }[plan](rogue, fight, width, shape.height - 2 * margin);
  return row({ key: 'fight', flex: 1, justify: 'center', padding: margin }, [column({ width, gap }, panels)]);
}
