/** A Radiance .hdr. `colourAt` is given shares of the way across and down, and gives linear light. */
export function hdrOf(colourAt, { width = 96, height = 48, isPacked = true } = {}) {
  const rows = Array.from({ length: height }, (_, y) => {
    const pixels = Array.from({ length: width }, (_, x) => {
      const colour = colourAt((x + 0.5) / width, (y + 0.5) / height);
      const exponent = Math.floor(Math.log2(Math.max(...colour))) + 1;
      return [...colour.map((part) => Math.floor((256 * part) / 2 ** exponent)), exponent + 128];
    });
    if (!isPacked) return pixels.flat();
    return [2, 2, 0, width, ...[0, 1, 2, 3].flatMap((part) => [width, ...pixels.map((pixel) => pixel[part])])];
  });
  const header = `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`;
  return Buffer.concat([Buffer.from(header), Buffer.from(rows.flat())]);
}
