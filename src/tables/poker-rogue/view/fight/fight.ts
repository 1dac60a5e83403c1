import { panelScaleOf } from '../../../../ui/shape.ts';
import { SKIN, SPACE } from '../../../../ui/theme.ts';
import { type Child, column, row, type Widget } from '../../../../ui/widget.ts';
import type { FightView } from '../../rules/view-types.ts';
import { buildButton, relicShelf } from '../build.ts';
import { dailyTag } from '../daily.ts';
import { rankingChart } from '../ranking.ts';
import type { Seat } from '../seat.ts';
import { actionBar } from './actions.ts';
import { advice, ruleBanner } from './advice.ts';
import { armedOf } from './armed.ts';
import { entrancePanel } from './entrance.ts';
import { felt } from './felt.ts';
import { enemyPanel, playerPanel } from './fighters.ts';
import { edgeMeter, handCounter } from './meters.ts';
import { skillBar } from './skills.ts';
import { tallyPanel } from './tally.ts';

// Every panel has a fixed height, so that the table never jumps and the cards can be sized to what is left.

const HEIGHTS = {
  tight: { fighters: 62, meter: 44, actions: 80, skills: 50 },
  snug: { fighters: 66, meter: 46, actions: 88, skills: 54 },
  roomy: { fighters: 88, meter: 52, actions: 100, skills: 56 },
} as const;
const WIDEST = 1400;
/** The wings of the grand plan narrow before its middle does. */
const GRAND = { wing: 320, leastWing: 272, middle: 580 };

function heightsOf({ roomy, shape }: Seat): Record<keyof typeof HEIGHTS.tight, number> {
  const { fighters, meter, actions, skills } =
    HEIGHTS[roomy ? 'roomy' : shape.tight || shape.form === 'flat' ? 'tight' : 'snug'];
  const scale = panelScaleOf(shape);
  return { fighters: fighters * scale, meter: meter * scale, actions: actions * scale, skills: skills * scale };
}

/** What takes the buttons' place while there is nothing to choose. */
function interlude(seat: Seat, fight: FightView, props: Widget): Child {
  if (fight.committed) return tallyPanel(seat, fight, props);
  return fight.hand === 1 && seat.frame.phase === 'deal' && entrancePanel(seat, fight, props);
}

function controls(seat: Seat, fight: FightView, width: number): Child[] {
  const { actions, skills } = heightsOf(seat);
  const instead = interlude(seat, fight, { height: actions + seat.gap + skills });
  if (instead) return [instead];
  return [actionBar(seat, fight, { height: actions }), skillBar(seat, fight, width, { height: skills })];
}

function stacked(seat: Seat, fight: FightView, width: number, height: number): Child[] {
  const { gap, host, shape } = seat;
  const { fighters, meter, actions, skills } = heightsOf(seat);
  // One banner at a time, so that they never reach the cards.
  const above = [
    ...host.notices,
    (!armedOf(seat, fight) && ruleBanner(seat, fight)) || advice(seat, fight) || host.caption,
  ];
  return [
    row({ gap, height: fighters }, [
      playerPanel(seat, fight, { flex: shape.tight && !seat.roomy ? 0.7 : 1 }),
      enemyPanel(seat, fight, { flex: 1 }),
    ]),
    row({ gap, height: meter }, [handCounter(seat, fight, { flex: 1 }), buildButton(seat, width), host.menuButton]),
    felt(seat, fight, width, height - fighters - 2 * meter - actions - skills - 5 * gap, above),
    edgeMeter(seat, fight, { height: meter }),
    ...controls(seat, fight, width),
  ];
}

function beside(seat: Seat, fight: FightView, width: number, height: number): Child[] {
  const { gap, host, shape } = seat;
  const { fighters, meter } = heightsOf(seat);
  const side = Math.max(304, Math.round(width * 0.44));
  const rule = ruleBanner(seat, fight);
  const tip = advice(seat, fight);
  // A notice would reach the cards from above them, so it borrows the banners' place.
  const hasNotice = host.notices.length > 0;
  const aboveControls = hasNotice
    ? column({ flex: 1 }, host.notices)
    : row({ flex: 1, gap, align: 'start' }, [column({ flex: 1 }, [rule || tip]), buildButton(seat, side)]);
  return [
    row({ gap, height: fighters }, [
      playerPanel(seat, fight, { flex: shape.tight ? 0.75 : 1 }),
      handCounter(seat, fight, { width: 180 }),
      enemyPanel(seat, fight, { flex: 1 }),
      column({ justify: 'center' }, [host.menuButton]),
    ]),
    row({ flex: 1, gap }, [
      felt(seat, fight, width - side - gap, height - fighters - gap, [
        (hasNotice ? tip || rule : !!rule && tip) || host.caption,
      ]),
      column({ width: side, gap }, [
        aboveControls,
        edgeMeter(seat, fight, { height: meter }),
        ...controls(seat, fight, side),
      ]),
    ]),
  ];
}

function grand(seat: Seat, fight: FightView, width: number, height: number): Child[] {
  const { gap, host } = seat;
  const { fighters, meter, actions } = heightsOf(seat);
  const side = Math.max(GRAND.leastWing, Math.min(GRAND.wing, (width - GRAND.middle) / 2 - gap));
  const wing = (children: Child[]): Widget => column({ width: side, gap }, children);
  const middle = width - 2 * (side + gap);
  const chart = column({ skin: SKIN.glass, padding: SPACE.s, width: 170, alignSelf: 'end' }, [
    rankingChart(fight.category, false),
  ]);
  return [
    row({ flex: 1, gap }, [
      wing([
        playerPanel(seat, fight, { height: fighters }),
        handCounter(seat, fight, { height: meter }),
        dailyTag(seat, { alignSelf: 'start' }),
        relicShelf(seat, side),
        column({ flex: 1 }),
        advice(seat, fight),
      ]),
      column({ flex: 1, gap }, [
        felt(seat, fight, middle, height - meter - actions - 2 * gap, [...host.notices, host.caption]),
        edgeMeter(seat, fight, { height: meter }),
      ]),
      wing([enemyPanel(seat, fight, { height: fighters }), ruleBanner(seat, fight), column({ flex: 1 }), chart]),
    ]),
    row({ gap, height: actions }, [
      skillBar(seat, fight, side, { width: side }),
      interlude(seat, fight, { flex: 1 }) || actionBar(seat, fight, { flex: 1 }),
      row({ width: side, gap, align: 'end', justify: 'end' }, [buildButton(seat, 0), host.menuButton]),
    ]),
  ];
}

export function fightScreen(seat: Seat, fight: FightView): Widget {
  const { shape, gap, plan } = seat;
  const margin = gap + 1;
  const width = Math.min(WIDEST, shape.width - 2 * margin);
  const panels = { stacked, beside, grand }[plan](seat, fight, width, shape.height - 2 * margin);
  return row({ key: 'fight', flex: 1, justify: 'center', padding: margin }, [column({ width, gap }, panels)]);
}
