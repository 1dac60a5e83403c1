// What a level may say, but is unlikely to mean. A level that is half written says such things, so they refuse nothing.
import type { Level } from './level.ts';

/** If every step is won at its richest stop, doubled, and no edge is bought. */
function richestPurse({ purse, steps }: Level): number {
  const pay = steps.map(({ stops }) => Math.max(...stops.map(({ bout, double = bout }) => double.door.stake)));
  return pay.reduce((sum, each) => sum + each, purse);
}

export function doubtsAbout(level: Level): string[] {
  const richest = richestPurse(level);
  const fewestLives = level.steps.some(({ mustWin }) => mustWin) ? 0 : level.lives - level.steps.length;
  const unreachable = level.endings.flatMap(({ title, least }, index) => {
    const earlier = level.endings
      .slice(0, index)
      .find((other) => other.least.lives <= Math.max(least.lives, fewestLives) && other.least.purse <= least.purse);
    const why =
      (least.purse > richest && `it needs ${least.purse}, and the purse can hold at most ${richest}`) ||
      (least.lives > level.lives && `it needs ${least.lives} lives, and the player has ${level.lives}`) ||
      (earlier && `"${earlier.title}" comes first, and asks no more`);
    return why ? [`The ending "${title}" cannot be reached: ${why}.`] : [];
  });
  return level.endings.some(({ isWin }) => isWin) ? unreachable : ['No ending wins.', ...unreachable];
}
