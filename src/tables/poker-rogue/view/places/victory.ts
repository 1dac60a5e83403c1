import type { AssetContainer } from '@babylonjs/core/pure.js';
import wonUrl from '../../../../../assets/props/stops/won.glb?url';
import { times } from '../../../../play/lists.ts';
import { VAULT_DOOR } from '../../../../rooms/vault-door.ts';
import { sound } from '../../../../sound/sound.ts';
import { download, loadBuiltIn } from '../../../../stage/gltf.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import type { Shot } from '../../../../stage/staging/director.ts';
import { createMoment, type Moment } from '../../../../stage/staging/moment.ts';
import { easeOut, linear } from '../../../../stage/tweens.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Rogue } from '../../rules/game-types.ts';
import type { RogueView } from '../../rules/view-types.ts';

/** Milliseconds into the scene. */
const AT = { unlocked: 500, open: 1900, pouring: 1700, poured: 4100, crowned: 4500, end: 5400 };
const DOOR_TRAVEL = 1.2;
/** Coins start this far above the felt, and each shower falls so many times. */
const SHOWER = { height: 2, falls: 3, count: 3 };
const SHOTS = {
  door: { at: [0, 0.35, -1.9], width: 2.9, height: 2, pitch: -13, zoom: [0.6, 2] },
  gold: { at: [0, 0.3, -0.35], width: 1.8, height: 1.75, yaw: 7, pitch: -7 },
} as const satisfies Record<string, Shot>;

const isWon = ({ scene, isLone }: RogueView): boolean =>
  scene.kind === 'victory' || (scene.kind === 'over' && scene.end === 'won' && !isLone);

/** Gives what sets each part of the winnings for this point in the scene. */
function posing(model: AssetContainer, moment: Moment): (hasDoor: boolean) => void {
  const part = (name: string): ReturnType<typeof jointOf> => jointOf(model, name);
  const [strongroom, spill, rays, heap, crown] = [
    part('Strongroom'),
    part('Spill'),
    part('Rays'),
    part('Heap'),
    part('Crown'),
  ];
  const showers = times(SHOWER.count, (index) => part(`Shower${index}`));
  return (hasDoor) => {
    const light = moment.track([AT.unlocked, 0], [AT.open, 1], [AT.pouring + 1300, 0.7], [AT.crowned, 0]);
    strongroom.scale(Number(hasDoor));
    spill.scale(hasDoor ? moment.span(AT.open - 700, AT.open + 900, easeOut) : 0);
    rays
      .scale(Number(light > 0))
      .glow(light)
      .turn([0, 0, moment.elapsed() / 7000]);
    heap.scale(moment.span(AT.pouring + 400, AT.poured, easeOut));
    const drop = moment.track(
      [AT.poured - 100, 1],
      [AT.crowned, 0, (t) => t * t],
      [AT.crowned + 110, 0.03, easeOut],
      [AT.crowned + 240, 0],
    );
    crown.scale(Number(drop < 1)).move([0, drop * SHOWER.height, 0]);
    const poured = moment.span(AT.pouring, AT.poured, linear) * (SHOWER.falls + 1);
    for (const [index, shower] of showers.entries()) {
      const fallen = poured - index / SHOWER.count;
      // A shower is one unit tall, and has sunk into the table before it starts again.
      shower
        .scale(Number(fallen > 0 && fallen < SHOWER.falls))
        .move([0, SHOWER.height - (fallen % 1) * (SHOWER.height + 1), 0])
        .turn([0, fallen * 2.5 + index * 2, 0]);
    }
  };
}

/** A won run: the vault opens, if the game is in it, and the house's gold pours onto the table. */
export function createStaging({ stage, camera, effects, figure, after }: StagingKit<Rogue>): Staging<Rogue> {
  const moment = createMoment(stage.tweens, AT.end);
  let bytes: Promise<Uint8Array | undefined> | undefined;
  let hasSeenPlay = false;
  /** While the scene is on. */
  let scene: { remove?(): void } | undefined;

  /** Returns whether the room has a door. It is looked for each time, because the room can change. */
  function openDoor(share: number): boolean {
    const leaves = stage.scene.transformNodes.filter(({ name }) => name === VAULT_DOOR);
    for (const leaf of leaves) leaf.position.x = share * DOOR_TRAVEL;
    return leaves.length > 0;
  }

  function fetchWinnings(): Promise<Uint8Array | undefined> {
    // Without them the felt stays bare, and the door shut.
    bytes ??= download(wonUrl).catch(() => {
      bytes = undefined;
      return undefined;
    });
    return bytes;
  }

  async function bringWinnings(mine: NonNullable<typeof scene>): Promise<void> {
    const file = await fetchWinnings();
    if (!file || mine !== scene) return;
    const model = await loadBuiltIn(file, stage.scene, stage.materials);
    if (mine !== scene) return model.dispose();
    const pose = posing(model, moment);
    mine.remove = stage.addProps(model, () => pose(openDoor(moment.span(AT.unlocked, AT.open))));
  }

  function perform(): void {
    const mine = scene;
    const cue = (ms: number, action: () => void): void => after(ms, (isLate) => mine === scene && !isLate && action());
    sound.play('door', { delay: AT.unlocked, step: -7 });
    for (let ms = AT.pouring + 400; ms < AT.poured; ms += 330)
      sound.play('coins', { delay: ms, step: (ms - AT.pouring) / 500 });
    sound.play('brass', { delay: AT.crowned });
    if (stage.isCalm()) return;
    moment.play();
    camera.to(SHOTS.door, { ms: 1100 });
    cue(AT.unlocked, () => {
      camera.shake(0.3);
      figure.play('flinch');
    });
    cue(AT.unlocked + 500, () => effects.flash({ color: [1, 0.82, 0.42], strength: 0.22, ms: 900 }));
    cue(AT.open + 300, () => camera.to(SHOTS.gold, { ms: 1700 }));
    cue(AT.crowned, () => {
      effects.emit('ring', [0, 0.35, 0.16], { size: 0.8 });
      effects.emit('glints', [0, 0.3, 0.2], { size: 0.5, count: 12 });
      camera.shake(0.2);
      figure.play('sigh');
    });
    after(AT.end - 300, (isLate) => mine === scene && camera.to(undefined, { ms: isLate ? 0 : 1400 }));
  }

  function end(): void {
    if (!scene) return;
    scene.remove?.();
    scene = undefined;
    moment.end();
    openDoor(0);
    camera.to(undefined);
  }

  return {
    reset(): void {
      end();
      hasSeenPlay = false;
    },
    dispose: end,
    show({ view }): void {
      const isLastStop = view.path.length === view.floors.length;
      if (isLastStop) void fetchWinnings();
      hasSeenPlay ||= !isWon(view);
      if (!isWon(view)) end();
      if (!isWon(view) || scene) return;
      scene = {};
      void bringWinnings(scene);
      // A run that is opened already won shows the scene's end.
      if (hasSeenPlay) perform();
    },
  };
}
