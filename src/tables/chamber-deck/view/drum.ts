import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Framing } from '../../../stage/camera.ts';
import { jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { easeOut, snap } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import { AFTERMATHS, outcomeOf } from '../beats.ts';
import { SLOT_NUMBERS, SLOTS, slotKnowledge } from '../rules/drum.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import type { Chamber, ChamberEvent, EventOf } from '../rules/types.ts';
import { TALLIES } from './places.ts';

/** From the dealer's crest to the player's ring, with the drum never under 96 pixels across. */
export const FRAMING: Framing = { width: 1.95, above: 1.3, below: 0.56, minScale: 124, expendable: 0.32 };

const SLOT_ANGLE = (2 * Math.PI) / SLOTS;
const SPIN = { turns: 2, ms: 1050 };
const ROUND_HEIGHT = 0.053;

const spins = (event: ChamberEvent): boolean =>
  event.type === 'reloaded' || (event.type === 'played' && event.card === 'wild-spin');

/** A fired chamber stays at the pointer for a moment, so that the player sees what it held. */
export function turnDelay(shot: EventOf<'fired'> | undefined): number {
  return shot ? AFTERMATHS[outcomeOf(shot)].raised + 250 : 0;
}

/** The drum, its pointer, and the marks that show what is known of each slot. */
export function createDrum(model: AssetContainer, stage: Stage): Props<Chamber> {
  const { tween } = stage.tweens;
  const joint = (name: string): ReturnType<typeof jointOf> => jointOf(model, name);
  const [drum, pointer, breech, band] = [joint('Drum'), joint('Pointer'), joint('Breech'), joint('HighStakesBand')];
  const tally = TALLIES.map((_, index) => joint(`Tally${index + 1}`));
  const embers = joint('ThreeLiveRing');
  const slots = SLOT_NUMBERS.map((slot) => ({
    slot,
    upright: joint(`Slot${slot}`),
    numeral: joint(`Numeral${slot}`),
    live: { joint: joint(`Live${slot}`), shown: tween(0) },
    blank: { joint: joint(`Blank${slot}`), shown: tween(0) },
  }));
  /** In slots, and only ever growing, so that the drum turns one way. */
  const travel = tween(0);

  return {
    show({ view }, news): void {
      const shot = news.find((event) => event.type === 'fired');
      const delay = turnDelay(shot);
      const newMatch = news.some(({ type }) => type === 'dealt') && !shot;
      const spinning = news.some(spins) || newMatch;
      const ahead = (((view.slot - 1 - travel.target()) % SLOTS) + SLOTS) % SLOTS;
      const extra = spinning && !stage.isCalm() ? SPIN.turns * SLOTS : 0;
      travel.to(
        travel.target() + ahead + extra,
        spinning ? { ms: SPIN.ms, delay, easing: easeOut } : { ms: 420, delay, easing: snap },
      );

      for (const mark of slots) {
        for (const kind of ['live', 'blank'] as const) {
          const { shown } = mark[kind];
          const target = Number(slotKnowledge(view.possibleLoads, mark.slot) === kind);
          const justFired = shot?.slot === mark.slot && shot.live === (kind === 'live');
          if (justFired) shown.play(1, target, { ms: 200, delay });
          else shown.to(target, { ms: 320, delay: delay / 2 });
        }
      }

      band.scale(Number(view.rules !== 'standard'));
      embers.scale(Number(view.rules === 'three-live'));
      for (const [index, round] of tally.entries()) round.scale(Number(index < RULE_SETS[view.rules].liveRounds));
    },

    pose(seconds: number): void {
      const angle = travel.value() * SLOT_ANGLE;
      const offCentre = Math.abs(travel.value() - travel.target());
      drum.turn([0, angle, 0]);
      pointer.move([0, Math.sin(seconds * 2.1) * 0.016, 0]);
      breech.glow(offCentre % 1 === 0 ? 0.8 : 0.8 - offCentre * 4);
      for (const { upright, numeral, live, blank } of slots) {
        upright.turn([0, -angle, 0]);
        live.joint
          .scale(Math.ceil(live.shown.value()))
          .move([0, (live.shown.value() - 1) * 0.085, 0])
          .glow(live.shown.value());
        blank.joint.glow(blank.shown.value());
        numeral.move([0, live.shown.value() * ROUND_HEIGHT, 0]).glow(0.92 - 0.36 * blank.shown.value());
      }
    },
  };
}
