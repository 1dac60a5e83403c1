import { at } from '../../../../play/lists.ts';
import { centred, hint, keyCap } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { COLOR, glassOf, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { ACTS } from '../../content/acts.ts';
import { FOES } from '../../content/foes.ts';
import { NODES } from '../../content/nodes.ts';
import type { MapNode } from '../../rules/types.ts';
import type { RogueView } from '../../rules/view-types.ts';
import { entry, foeFace, nodeFace } from '../entries.ts';
import { small } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { withRunBar } from './layout.ts';
import { clothArt, type Link, linksArt, medal, type Standing } from './map-art.ts';

const CAPTION = { height: 16, skin: { fill: ['#0b0f1ae0', '#0b0f1ae0'], radius: SPACE.s } } as const;
const CLOSED: Readonly<Record<Standing, string | null>> = {
  open: null,
  taken: 'You have been here.',
  ahead: 'Further along your way.',
  lost: 'No path leads here now.',
};

/** How each node stands, by floor and lane. */
function standingsOf({ floors, path }: RogueView, open: readonly number[]): Standing[][] {
  let reachable = open;
  return floors.map(({ nodes }, floor) => {
    if (floor < path.length) return nodes.map((_node, lane) => (lane === path[floor] ? 'taken' : 'lost'));
    const here = reachable;
    reachable = [...new Set(here.flatMap((lane) => at(nodes, lane).next))];
    return nodes.map((_node, lane) => (!here.includes(lane) ? 'lost' : floor === path.length ? 'open' : 'ahead'));
  });
}

const nameOfNode = ({ kind, enemy }: MapNode): string => (enemy ? FOES[enemy].name : NODES[kind].name);

function nodeButton(
  rogue: RogueUi,
  node: MapNode,
  lane: number,
  standing: Standing,
  size: number,
  hotkey?: string,
): Widget {
  const { kind, enemy } = node;
  const isOpen = standing === 'open';
  const control = {
    ...moveControl(rogue, isOpen ? { type: 'travel', lane } : undefined, CLOSED[standing]),
    label: enemy ? `${nameOfNode(node)}. ${NODES[kind].name}` : nameOfNode(node),
    hotkey,
    tooltip: column({ gap: SPACE.m }, [entry(nodeFace(kind), 32), enemy && entry(foeFace(enemy), 32)]),
  };
  const color = isOpen ? COLOR.gold : standing === 'lost' ? COLOR.faint : COLOR.ink;
  return column({ flex: 1, control, align: 'center', justify: 'center' }, [
    column(medal(node, standing, kind === 'boss' && rogue.shape.height > 600 ? size * 1.35 : size), [
      !!hotkey && rogue.shape.showsKeys && keyCap(hotkey, COLOR.gold, { pin: { top: 0, right: -17 } }),
    ]),
    column({ height: CAPTION.height }, [
      column({ skin: CAPTION.skin, padding: [0, 3] }, [text(nameOfNode(node), centred(small(color)))]),
    ]),
  ]);
}

/** One act, climbing to its boss. Drawn small, it is a picture; drawn large, each node can be read. */
function actPanel(
  rogue: RogueUi,
  standings: readonly Standing[][],
  act: number,
  size: number,
  large: boolean,
  props: Widget,
): Widget {
  const floors = rogue.view.floors.flatMap((floor, index) =>
    floor.act === act ? { ...floor, standing: at(standings, index) } : [],
  );
  const centre = (floor: number, lane: number): Link['from'] => [
    (lane + 0.5) / at(floors, floor).nodes.length,
    1 - (floor + 0.5) / floors.length,
  ];
  const links = floors.slice(1).flatMap((above, floor) =>
    at(floors, floor).nodes.flatMap(({ next }, lane) =>
      next.map((to): Link => {
        const standing = at(floors, floor).standing[lane] === 'lost' ? 'lost' : at(above.standing, to);
        return { from: centre(floor, lane), to: centre(floor + 1, to), standing };
      }),
    ),
  );
  const rows = floors.map(({ nodes, standing }, floor) => {
    const hotkeyOf = (lane: number): string | undefined =>
      standing[lane] === 'open' ? `${standing.slice(0, lane + 1).filter((each) => each === 'open').length}` : undefined;
    const cells = nodes.map((node, lane) =>
      large
        ? nodeButton(rogue, node, lane, at(standing, lane), size, hotkeyOf(lane))
        : column({ flex: 1, align: 'center', justify: 'center' }, [medal(node, at(standing, lane), size)]),
    );
    const role = large ? 'group' : 'img';
    const label = `Floor ${floor + 1}${large ? '' : `: ${nodes.map(nameOfNode).join(', ')}`}`;
    return row({ flex: 1, semantics: { role, label } }, cells);
  });
  const isCurrent = act === rogue.view.act;
  const { name, cloth } = at(ACTS, (act - 1) % ACTS.length);
  const skin = { ...glassOf(COLOR.gold, isCurrent ? 0.45 : 0), fill: ['#151b2cd0', '#090c16dc'] } as const;
  return column(
    {
      key: `act ${act}`,
      skin,
      art: clothArt(cloth, isCurrent),
      padding: [rogue.roomy ? SPACE.m : rogue.shape.form === 'flat' && large ? 3 : SPACE.s, 3],
      ...props,
    },
    [
      (rogue.shape.form !== 'flat' || !large) &&
        text(
          large ? name : `Act ${act}`,
          centred({ ...TYPE.label, size: rogue.roomy ? 17 : 13, color: isCurrent ? COLOR.gold : COLOR.muted }),
          { semantics: { role: 'heading' } },
        ),
      column({ flex: 1, art: linksArt(links, large ? CAPTION.height / 2 : 0) }, rows.toReversed()),
    ],
  );
}

export function mapScreen(rogue: RogueUi, open: readonly number[]): Widget {
  const { view, shape, plan, gap, ui } = rogue;
  const standings = standingsOf(view, open);
  const acts = [...new Set(view.floors.map(({ act }) => act))];
  const size = Math.round(Math.min(58, Math.max(30, shape.height / 11.5), shape.width / 7.5));
  const large = (act: number, flex: number): Widget => actPanel(rogue, standings, act, size, true, { flex });
  const little = (act: number): Widget =>
    actPanel(rogue, standings, act, Math.round(Math.min(size * 0.75, shape.width / 16)), false, { flex: 1 });
  const others = acts.filter((act) => act !== view.act).toReversed();
  const panels =
    plan === 'stacked'
      ? [large(view.act, 3.1), others.length > 0 && column({ flex: 1, gap }, others.map(little))]
      : acts.map((act) => (plan === 'grand' ? large(act, 1) : act === view.act ? large(act, 2.8) : little(act)));
  const { press, read } = gesturesFor(shape);
  const isFirst = ui.isNewcomer && view.path.length === 0 && shape.form !== 'flat';
  return withRunBar(rogue, `Act ${view.act}${plan === 'stacked' || shape.width < 600 ? '' : ': Choose a path'}`, [
    row({ flex: 1, gap, isTableArea: true }, panels),
    isFirst &&
      row({ justify: 'center' }, [
        hint(
          `Climb past three bosses to beat the house. ${press} a glowing fight to begin. ${read} any stop to read it.`,
        ),
      ]),
  ]);
}
