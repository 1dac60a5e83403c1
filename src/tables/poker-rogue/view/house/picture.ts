import { at, times } from '../../../../play/lists.ts';
import { COLOR, fade } from '../../../../ui/theme.ts';
import type { Art } from '../../../../ui/widget.ts';
import { type Doorway, doorwaysOf, flightsOf, type HousePlan, SLAB } from '../run/map-plan.ts';
import { box, placed } from './brush.ts';
import { paintDoor, paintDoorLight } from './doors.ts';
import { paintFlight } from './stairs.ts';
import { fabricOf, paintFrame, paintRoof, paintWall, type Storey } from './walls.ts';

/** Flights that matter more are painted later, and so lie on top. */
const LAYERS = ['lost', 'ahead', 'taken', 'open'] as const;

/** A storey is as light as its lightest door. */
const GLOOM = { open: 0, ahead: 0.22, taken: 0.55, lost: 0.6 } as const;

/** Places for fittings: between the doors, and beyond the outer ones where there is room. */
function gapsBetween(doors: readonly Doorway[], width: number): number[] {
  const { x, height, door } = at(doors, 0);
  const spare = x - height * (door.kind === 'boss' ? 1 : 0.55);
  const inner = times(doors.length - 1, (index) => ((index + 1) / doors.length) * width);
  return spare > height * 0.55 ? [spare / 2, ...inner, width - spare / 2] : inner;
}

/** The house in section, lit and furnished. Its portraits are where the outline has them. */
export function furnished(plan: HousePlan): Art {
  const { act, roofHeight } = plan;
  return {
    id: `furnished ${JSON.stringify(plan)}`,
    paint(canvas, width, height): void {
      const doorways = doorwaysOf(plan, width, height);
      const headroom = (height - roofHeight) / doorways.length - SLAB;
      function eachStorey(paint: (storey: Storey, doors: readonly Doorway[]) => void): void {
        for (const [level, doors] of doorways.entries()) {
          const storey = { act, level, width, height: headroom, gaps: gapsBetween(doors, width) };
          placed(canvas, 0, at(doors, 0).y - headroom, 1, () => paint(storey, doors));
        }
      }

      canvas.save();
      canvas.beginPath();
      canvas.rect(0, roofHeight, width, height - roofHeight);
      canvas.clip();
      eachStorey((storey, doors) => {
        paintWall(canvas, storey);
        box(
          canvas,
          fade(COLOR.night, Math.min(...doors.map(({ door }) => GLOOM[door.standing]))),
          0,
          0,
          width,
          headroom,
        );
      });
      for (const doorway of doorways.flat()) paintDoorLight(canvas, doorway);
      const flights = flightsOf(doorways).sort((a, b) => LAYERS.indexOf(a.standing) - LAYERS.indexOf(b.standing));
      for (const flight of flights)
        paintFlight(canvas, flight, doorways.find((doors) => doors.includes(flight.from)) ?? [], fabricOf(act).carpet);
      eachStorey((storey) => paintFrame(canvas, storey));
      for (const doorway of doorways.flat()) paintDoor(canvas, doorway);
      canvas.restore();
      if (roofHeight > 0) paintRoof(canvas, act, width, roofHeight);
    },
  };
}
