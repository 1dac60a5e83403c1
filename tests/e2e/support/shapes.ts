/** Every shape that the game promises to fit, and both ways of holding a phone with a notch. */
export const SHAPES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  { width: 844, height: 390 },
  { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  { width: 1280, height: 720 },
  { width: 2560, height: 1440 },
];

export const nameOf = ({ width, height, insets }) => `${width}x${height}${insets ? ' with a notch' : ''}`;
