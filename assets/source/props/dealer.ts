import { times } from '../../../src/play/lists.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { bump, join, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { ball, halo, lozenge, polygon, sample, surface, tube } from '../kit/solids.ts';
import { figure, onChest } from './figure.ts';
import { EYE_AT, face, faceEdge, onFace, stroke } from './mask.ts';

const CREST_BLADES = 9;

/** A fan of brass blades behind the mask. */
function crest(): Shape {
  const blade = (length: number): Shape =>
    join(
      ...[-1, 1].map((side) =>
        place(
          surface(1, 2, (across, up) => [
            across * (up === 0.5 ? 0.034 : 0.002),
            up === 0.5 ? length * 0.76 : up * length,
            (1 - across) * 0.008,
          ]),
          { scale: [side, 1, 1] },
        ),
      ),
    );
  return join(
    ...times(CREST_BLADES, (index) => {
      const spread = index / (CREST_BLADES - 1) - 0.5;
      return place(blade((index % 2 ? 0.27 : 0.32) - 0.12 * spread ** 2), {
        at: [0, 0.02, -0.03],
        turn: [0, 0, spread * 170],
      });
    }),
  );
}

function head(): Omit<Part, 'name'> {
  const [eyeX, eyeY] = EYE_AT;
  const eye = (grow: number): Shape =>
    stroke(
      [eyeX - 0.043 - grow, eyeY - 0.011],
      [eyeX + 0.046 + grow * 2, eyeY + 0.016 + grow],
      0.001,
      0.035 + grow * 2.2,
    );
  const porcelain = face(([x, y]) =>
    rgb(
      PALETTE.porcelain,
      1.04,
      1 - 0.45 * bump(Math.abs(x) - eyeX, 0.05) * bump(y - eyeY, 0.04) - 0.5 * bump(x, 0.03) * bump(y + 0.088, 0.012),
    ),
  );
  const gilding = join(
    pair(
      onFace(
        join(
          eye(0.005),
          stroke([0.026, 0.074], [0.135, 0.108], 0.016, 0.011),
          place(lozenge(0.008, 0.027), { at: [0.078, -0.03, 0] }),
        ),
      ),
    ),
    onFace(place(lozenge(0.014, 0.036), { at: [0, 0.15, 0] }), 2),
    pair(tube(sample(14, faceEdge), () => 0.007, 4)),
    crest(),
  );
  const lips = onFace(
    join(
      stroke([-0.052, -0.112], [0.052, -0.108], -0.014, 0.011),
      stroke([-0.022, -0.13], [0.022, -0.13], -0.006, 0.012),
    ),
  );
  const spark = place(halo(0.021, [0.5, 0.85, 1.3, 0], 8), { at: [eyeX, eyeY + 0.002, 0.112], turn: [90, 0, 0] });
  return {
    shapes: {
      lacquer: join(porcelain, paint(lips, rgb(0x6a1420))),
      metal: paint(gilding, rgb(PALETTE.brass, 1.15)),
      baked: paint(
        join(pair(onFace(eye(0), 2)), place(ball(0.15, 8), { at: [0, 0, -0.06], scale: [1, 1.35, 0.6] })),
        rgb(0x05060a),
      ),
    },
    parts: [{ name: 'Eyes', shapes: { glow: pair(spark) } }],
  };
}

function chest(): Omit<Part, 'name'> {
  const shirt = onChest(
    polygon([
      [0, 0.12],
      [0.1, 0.4],
      [0.085, 0.47],
      [-0.085, 0.47],
      [-0.1, 0.4],
    ]),
  );
  const lapel = onChest(
    polygon([
      [0, 0.08],
      [0.2, 0.36],
      [0.15, 0.39],
      [0.19, 0.44],
      [0.085, 0.47],
      [0.1, 0.4],
    ]),
    2,
  );
  const tie = onChest(
    polygon([
      [0, 0.395],
      [0.075, 0.36],
      [0.075, 0.44],
      [0, 0.415],
    ]),
    3,
  );
  const stud = (y: number): Shape => onChest(place(lozenge(0.009, 0.012), { at: [0, y, 0] }), 3);
  return {
    shapes: {
      leather: join(
        paint(shirt, rgb(PALETTE.porcelain, 0.8)),
        paint(pair(lapel), rgb(PALETTE.coat, 0.9)),
        paint(join(pair(tie), stud(0.31), stud(0.25)), rgb(PALETTE.crimson, 0.62)),
      ),
    },
  };
}

export function dealer(): Part[] {
  return figure({ coat: PALETTE.coat, gloves: PALETTE.porcelain, head: head(), chest: chest() });
}
