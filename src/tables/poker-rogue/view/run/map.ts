import { centred, hint, keyCap } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { COLOR, glassOf, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { FOES } from '../../content/foes.ts';
import { NODES } from '../../content/nodes.ts';
import { figure } from '../../rules/describe.ts';
import { enemyHpAt } from '../../rules/enemy-hp.ts';
import type { MapNode } from '../../rules/types.ts';
import { entry, foeFace, nodeFace } from '../entries.ts';
import { small } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { withRunBar } from './layout.ts';
import { medal, outlineOf } from './map-art.ts';
import { actAt, type Door, SLAB, type Standing, storeysOf } from './map-plan.ts';

const PLATE = { fill: ['#0b0f1ae0', '#0b0f1ae0'], radius: 3 } as const;
const TALLEST_STOREY = 150;
/** On an upright screen, the croupier shows over the roof if it is this tall. */
const ROOM_FOR_HOST = 660;
const CLOSED: Readonly<Record<Standing, string | null>> = {
  open: null,
  taken: 'You have been here.',
  ahead: 'Further along your way.',
  lost: 'No path leads here now.',
};

const nameOfNode = ({ kind, enemy }: MapNode): string => (enemy ? FOES[enemy].name : NODES[kind].name);

function reading({ view }: RogueUi, { kind, enemy, floor, hp }: Door): Child[] {
  const stop = entry(nodeFace(kind), 32);
  if (!enemy || kind === 'event' || kind === 'shop') return [stop];
  const { second } = FOES[enemy];
  return [
    entry({ ...foeFace(enemy), tag: `${figure(hp ?? enemyHpAt(view, floor, enemy, kind))} HP` }, 32),
    second ? text(`At half HP: ${second.text}`, small(COLOR.ink)) : undefined,
    stop,
  ];
}

/** The door itself is part of the house's picture. */
function doorButton(rogue: RogueUi, door: Door, lane: number, doors: readonly Door[]): Widget {
  const { kind, enemy, standing } = door;
  const isOpen = standing === 'open';
  const hotkey = isOpen ? `${doors.slice(0, lane + 1).filter((each) => each.standing === 'open').length}` : undefined;
  const control = {
    ...moveControl(rogue, isOpen ? { type: 'travel', lane } : undefined, CLOSED[standing]),
    label: enemy ? `${nameOfNode(door)}. ${NODES[kind].name}` : nameOfNode(door),
    hotkey,
    tooltip: column({ gap: SPACE.m }, reading(rogue, door)),
  };
  const color = isOpen ? COLOR.gold : standing === 'lost' ? COLOR.faint : COLOR.ink;
  const isNarrow = rogue.shape.width < 360;
  return column({ flex: 1, control, align: 'center', justify: 'end' }, [
    !!hotkey &&
      rogue.shape.showsKeys &&
      column({ pin: { left: '50%', bottom: 2 * SLAB }, width: isNarrow ? 44 : 52, align: 'end' }, [
        keyCap(hotkey, COLOR.gold, { skin: PLATE }),
      ]),
    column({ skin: PLATE, minHeight: SLAB, padding: [0, isNarrow ? 1 : 5] }, [
      text(nameOfNode(door), centred({ ...small(color), spacing: isNarrow ? -0.4 : 0 })),
    ]),
  ]);
}

/** Shows another act's house. It bears the portrait of whoever waits at the top. */
function actButton({ view, ui, shape, plan }: RogueUi, act: number, shown: number): Child {
  const top = view.floors.findLast((floor) => floor.act === act)?.nodes[0];
  if (!top) return undefined;
  const isShown = act === shown;
  const control = {
    label: `Act ${act}: ${nameOfNode(top)}`,
    pressed: isShown,
    // From another act's house, the game goes on only by way of this one.
    move: Math.abs(act - view.act) < Math.abs(shown - view.act),
    onPress: () => ui.select(act === view.act ? {} : { act: `${act}` }),
  };
  const size = plan === 'stacked' ? { width: 52 } : { flex: 1, padding: SPACE.xs };
  return column(
    { control, ...size, minHeight: shape.touch, skin: glassOf(COLOR.gold, Number(isShown)), align: 'center' },
    [
      medal(top, act < view.act ? 'taken' : 'ahead', plan === 'grand' ? 44 : 26),
      text(`Act ${act}`, small(COLOR.ink)),
      plan === 'grand' && text(nameOfNode(top), centred(small())),
    ],
  );
}

function house(rogue: RogueUi, open: readonly number[], act: number): Widget {
  const { view, shape, plan, roomy } = rogue;
  const storeys = storeysOf(view, open, act);
  const roofHeight = plan === 'stacked' ? 48 : shape.form === 'flat' ? 0 : 44;
  const eaves = (other: number): Child => plan === 'stacked' && column({ width: 52 }, [actButton(rogue, other, act)]);
  const sign = text(actAt(act).name, centred({ ...TYPE.label, size: roomy ? 18 : 15, color: COLOR.gold }), {
    flex: 1,
    semantics: { role: 'heading' },
  });
  const floors = storeys.map((doors, storey) =>
    row(
      { flex: 1, semantics: { role: 'group', label: `Floor ${storey + 1}` } },
      doors.map((door, lane) => doorButton(rogue, door, lane, doors)),
    ),
  );
  const maxHeight = roofHeight + storeys.length * TALLEST_STOREY;
  return column({ key: `act ${act}`, flex: 1, maxHeight, art: outlineOf({ act, roofHeight, storeys }) }, [
    roofHeight > 0 && row({ height: roofHeight, align: 'center' }, [eaves(act - 1), sign, eaves(act + 1)]),
    ...floors.toReversed(),
  ]);
}

export function mapScreen(rogue: RogueUi, open: readonly number[]): Widget {
  const { view, shape, plan, gap, ui } = rogue;
  const lastAct = view.floors.at(-1)?.act ?? 1;
  const act = Math.min(lastAct, Number(ui.selection.act ?? view.act));
  const { press, read } = gesturesFor(shape);
  const advice =
    ui.isNewcomer &&
    view.path.length === 0 &&
    shape.form !== 'flat' &&
    hint(`Climb past three bosses to beat the house. ${press} a lit door to begin. ${read} one to read it.`);
  const grounds = (flex: number): Widget => column({ flex, justify: 'end' }, [house(rogue, open, act)]);
  if (plan === 'stacked') {
    const headroom = shape.height < ROOM_FOR_HOST ? 0 : shape.height * 0.15;
    const table: Widget = { isTableArea: true, pin: { top: 0, left: 0, right: 0 }, height: shape.height * 0.46 };
    return withRunBar(rogue, `Act ${view.act}`, [
      column({ flex: 1 }, [table, { height: headroom }, grounds(1)]),
      advice,
    ]);
  }
  const first = Math.max(1, Math.min(act - 1, lastAct - 2));
  const acts = [first, first + 1, first + 2].map((each) => actButton(rogue, each, act));
  return withRunBar(rogue, `Act ${view.act}${shape.width < 600 ? '' : ': Choose a door'}`, [
    row({ flex: 1, gap }, [
      grounds(plan === 'grand' ? 1.1 : 1.6),
      column({ flex: 1, gap }, [{ flex: 1, isTableArea: true }, advice, lastAct > 1 && row({ gap }, acts)]),
    ]),
  ]);
}
