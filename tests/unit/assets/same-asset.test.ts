import sharp from 'sharp';
import { expect, test } from 'vitest';
import { appIcon } from '../../../assets/source/app-icon.ts';
import { toGlb } from '../../../assets/source/kit/glb.ts';
import { isSameAsset } from '../../../tools/same-asset.ts';

function model({ name = 'Card', x = 0.1, corner = 0.5, red = 0.5 } = {}) {
  const corners = [
    [0, 0, 0],
    [1, 0, 0],
    [0, corner, 0],
  ];
  const baked = { vertices: corners.map((at) => ({ at, color: [red, 0, 0, 1] })), faces: [0, 1, 2] };
  return toGlb([{ name, at: [x, 0, 0], shapes: { baked } }]);
}

test.each([
  [{ x: 0.1 + 1e-12 }, true],
  [{ red: 0.5 - 1e-12 }, true],
  [{ x: 0.101 }, false],
  [{ corner: 0.502 }, false],
  [{ red: 0.51 }, false],
  [{ name: 'Chip' }, false],
])('a model built with %j is the same: %s', async (change, isSame) => {
  const [before, after] = [await model(), await model(change)];
  expect(after).not.toEqual(before);
  expect(await isSameAsset('a.glb', before, after)).toBe(isSame);
});

test('an icon is the same in another palette, but not with a spot on it', async () => {
  const icon = await appIcon(192);
  const coarser = await sharp(icon).png({ palette: true, quality: 90, effort: 1 }).toBuffer();
  const spot = { create: { width: 4, height: 4, channels: 3, background: 'white' } };
  const spotted = await sharp(icon)
    .composite([{ input: spot }])
    .png()
    .toBuffer();
  expect(Buffer.compare(icon, coarser)).not.toBe(0);
  expect([await isSameAsset('a.png', icon, coarser), await isSameAsset('a.png', icon, spotted)]).toEqual([true, false]);
});
