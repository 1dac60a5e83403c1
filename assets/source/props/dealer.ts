import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { SLOTS } from '../../../src/tables/chamber-deck/rules/drum.ts';
import type { DealerId } from '../../../src/tables/chamber-deck/rules/types.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { bump, join, paint, pair, place, type Rgba, rgb, type Shape, TURN } from '../kit/shape.ts';
import { ball, curve, halo, lozenge, polygon, sample, surface, tube } from '../kit/solids.ts';
import { figure, onChest } from './figure.ts';
import { EYE_AT, face, faceEdge, onFace, stroke } from './mask.ts';

const CREST_BLADES = 9;

interface Look {
  readonly coat: number;
  readonly gloves: number;
  readonly mask: number;
  readonly trim: number;
  readonly tie: number;
  readonly lips: number;
  readonly eyes: Rgba;
  /** Drawn in the trim's metal, about the middle of the face. */
  readonly headpiece: () => Shape;
}

/** A fan of blades behind the mask. */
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

function head(look: Look): Omit<Part, 'name'> {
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
      look.mask,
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
    look.headpiece(),
  );
  const lips = onFace(
    join(
      stroke([-0.052, -0.112], [0.052, -0.108], -0.014, 0.011),
      stroke([-0.022, -0.13], [0.022, -0.13], -0.006, 0.012),
    ),
  );
  const spark = place(halo(0.021, look.eyes, 8), { at: [eyeX, eyeY + 0.002, 0.112], turn: [90, 0, 0] });
  return {
    shapes: {
      lacquer: join(porcelain, paint(lips, rgb(look.lips))),
      metal: paint(gilding, rgb(look.trim, 1.15)),
      baked: paint(
        join(pair(onFace(eye(0), 2)), place(ball(0.15, 8), { at: [0, 0, -0.06], scale: [1, 1.35, 0.6] })),
        rgb(0x05060a),
      ),
    },
    parts: [{ name: 'Eyes', shapes: { glow: pair(spark) } }],
  };
}

function chest(look: Look): Omit<Part, 'name'> {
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
        paint(pair(lapel), rgb(look.coat, 0.9)),
        paint(join(pair(tie), stud(0.31), stud(0.25)), rgb(look.tie, 0.62)),
      ),
    },
  };
}

function hoop(radius: number, thickness: number, at: Triple): Shape {
  const circle = sample(24, (along): Triple => [radius * Math.cos(along * TURN), radius * Math.sin(along * TURN), 0]);
  return place(
    tube(circle, () => thickness, 4),
    { at },
  );
}

/** A pair of horns, and an eyeglass on a chain. */
function hornsAndEyeglass(): Shape {
  const horn = tube(
    curve([0.09, 0.14, 0.02], [0.19, 0.23, 0.02], [0.17, 0.39, 0], 5),
    (along) => 0.066 * (1 - along) + 0.001,
    5,
  );
  const chain = tube(curve([0.122, 0.02, 0.125], [0.2, -0.26, 0.12], [0.15, -0.2, 0.02], 8), () => 0.004, 4);
  return join(pair(horn), hoop(0.054, 0.007, [EYE_AT[0], EYE_AT[1], 0.125]), chain);
}

/** The drum itself, worn as a halo. */
function drumHalo(): Shape {
  const bores = times(SLOTS, (index) => {
    const angle = ((index + 0.5) / SLOTS) * TURN * 0.7 - TURN * 0.1;
    return hoop(0.04, 0.008, [0.268 * Math.cos(angle), 0.268 * Math.sin(angle) + 0.03, -0.03]);
  });
  return join(hoop(0.325, 0.011, [0, 0.03, -0.03]), hoop(0.213, 0.007, [0, 0.03, -0.03]), ...bores);
}

const LOOKS: Readonly<Record<DealerId, Look>> = {
  house: {
    coat: PALETTE.coat,
    gloves: PALETTE.porcelain,
    mask: PALETTE.porcelain,
    trim: PALETTE.brass,
    tie: PALETTE.crimson,
    lips: 0x6a1420,
    eyes: [0.5, 0.85, 1.3, 0],
    headpiece: crest,
  },
  sharp: {
    coat: 0x173a30,
    gloves: 0x8a2a24,
    mask: 0xc8452e,
    trim: PALETTE.steel,
    tie: PALETTE.flame,
    lips: 0x14080a,
    eyes: [0.6, 1.3, 0.6, 0],
    headpiece: hornsAndEyeglass,
  },
  perfect: {
    coat: 0xcfc8ba,
    gloves: 0x23242e,
    mask: 0x2b2d3c,
    trim: PALETTE.brass,
    tie: PALETTE.coat,
    lips: PALETTE.brass,
    eyes: [1.4, 1.1, 0.5, 0],
    headpiece: drumHalo,
  },
};

export function dealer(id: DealerId): Part[] {
  const look = LOOKS[id];
  return figure({ coat: look.coat, gloves: look.gloves, head: head(look), chest: chest(look) });
}
