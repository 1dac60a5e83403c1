import type { AssetContainer } from '@babylonjs/core/pure.js';
import { MOST } from '../../../levels/format.ts';
import { EDGE_KINDS, type LevelGame } from '../../../levels/types.ts';
import { times } from '../../../play/lists.ts';
import type { Figure } from '../../../stage/figure.ts';
import { jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { easeInOut, snap } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import { SNUFF_MS } from '../beats.ts';
import { createPurse, createStake } from './coins.ts';
import { CANDLES, DOOR, DOOR_LIGHTS, doorAt, edgeAt, WARE } from './places.ts';

const WIDE_OPEN = 1.9;

function createDoor(model: AssetContainer, stage: Stage, slot: number): Props<LevelGame> {
  const frame = jointOf(model, `Door${slot}`);
  const kinds = Object.keys(DOOR_LIGHTS).map((id) => ({
    id,
    light: jointOf(model, `Light${slot}-${id}`),
    leaf: jointOf(model, `Leaf${slot}-${id}`),
  }));
  const [standing, open] = [stage.tweens.tween(0), stage.tweens.tween(0)];
  return {
    show(viewState): void {
      const { doors } = viewState.view;
      const door = doors[slot];
      const isPassing = viewState.tags.includes('passing');
      const last = viewState.events.at(-1);
      const isChosen = isPassing && last?.type === 'opened' && last.stop === door?.stop;
      const ms = door && !stage.isCalm() ? 500 : 0;
      standing.to(
        Number(!!door && isPassing === isChosen),
        isPassing ? { ms } : { ms, delay: ms && slot * 140, easing: snap },
      );
      open.to(Number(isChosen), { ms: ms * 1.4, easing: easeInOut });
      frame.move(doorAt(slot, doors.length));
      for (const { id, light } of kinds) light.scale(Number(id === door?.tableId));
    },
    pose(seconds): void {
      frame.scale(standing.value());
      // Someone is moving about behind it.
      const stirring = 0.72 + 0.14 * Math.sin(seconds * 1.3 + slot * 2) + 0.06 * Math.sin(seconds * 4.1 + slot);
      for (const { light, leaf } of kinds) {
        light.glow(stirring + open.value());
        leaf.turn([0, -WIDE_OPEN * open.value(), 0]);
      }
    },
  };
}

function createCandle(model: AssetContainer, { tweens }: Stage, index: number): Props<LevelGame> {
  const [stick, flame] = [jointOf(model, `Candle${index}`), jointOf(model, `Flame${index}`)];
  const burning = tweens.tween(1);
  return {
    show({ view: { lives, mostLives, ending } }): void {
      const isLit = index < lives && ending?.isWin !== false;
      stick.scale(Number(index < mostLives));
      burning.to(Number(isLit), isLit ? { ms: 400 } : { ms: 220, delay: SNUFF_MS * (ending ? lives - index : 1) });
    },
    pose(seconds): void {
      const flicker = Math.sin(seconds * 9 + index * 2) * Math.sin(seconds * 3.7 + index);
      flame.scale(burning.value() * (1 + 0.08 * flicker)).turn([0, 0, 0.09 * flicker + 1 - burning.value()]);
    },
  };
}

function createEdge(model: AssetContainer, stage: Stage, slot: number): Props<LevelGame> {
  const [stand, ware, shine] = [
    jointOf(model, `Edge${slot}`),
    jointOf(model, `Ware${slot}`),
    jointOf(model, `Shine${slot}`),
  ];
  const kinds = EDGE_KINDS.map((kind) => ({ kind, joint: jointOf(model, `Ware${slot}-${kind}`) }));
  const [laid, bought] = [stage.tweens.tween(0), stage.tweens.tween(0)];
  return {
    show({ view: { edges } }): void {
      const edge = edges[slot];
      const ms = edge && !stage.isCalm() ? 380 : 0;
      laid.to(Number(!!edge), { ms, delay: ms && 200 + slot * 90, easing: snap });
      bought.to(Number(!!edge?.isBought), { ms, easing: snap });
      stand.move(edgeAt(slot, edges.length));
      for (const { kind, joint } of kinds) joint.scale(Number(kind === edge?.gives));
    },
    pose(seconds): void {
      const lift = bought.value();
      stand.scale(laid.value());
      shine.glow(lift);
      ware.move([0, lift * WARE.lift, 0]).turn([0, 0.3 * Math.sin(seconds * 0.9 + slot), 0]);
    },
  };
}

export function createProps(model: AssetContainer, stage: Stage, figure: Figure): Props<LevelGame> {
  const pieces = [
    ...times(DOOR.most, (slot) => createDoor(model, stage, slot)),
    ...CANDLES.map((_place, index) => createCandle(model, stage, index)),
    ...times(MOST.edges, (slot) => createEdge(model, stage, slot)),
    ...times(2, (pile) => createStake(model, stage, pile)),
    createPurse(model, stage),
  ];
  let scene = '';
  return {
    show(viewState, news): void {
      for (const piece of pieces) piece.show(viewState, news);
      const { phase, step, host, lines, past } = viewState.view;
      // Within a scene, the staging gives the chair to each speaker in turn.
      const next = `${phase} ${step} ${past.length} ${host.id}`;
      const isOpening = phase !== 'settling' && phase !== 'ending';
      if (next !== scene) figure.direct({ character: ((isOpening && lines[0]?.who) || host).id });
      scene = next;
    },
    pose(seconds): void {
      for (const piece of pieces) piece.pose(seconds);
    },
  };
}
