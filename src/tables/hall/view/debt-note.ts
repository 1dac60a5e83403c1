import type { Door } from '../../../levels/types.ts';
import { COLOR } from '../../../ui/theme.ts';
import type { HallUi } from './hall-ui.ts';
import { bestPurseThrough } from './outlook.ts';
import { standing } from './words.ts';

/** Said of a door that puts the debt out of reach, and of the last doors, which settle it. */
export function debtNote({ level, view }: HallUi, door: Door): { words: string; color: string } | undefined {
  const { debt, step, steps } = view;
  const best = bestPurseThrough(level, view, door);
  const isDecisive = step === steps.length - 1 && best === view.purse + door.stake;
  if (!debt || (best >= debt && !isDecisive)) return undefined;
  const words = `${isDecisive ? 'If you win' : 'At best'}: ${standing(best, debt)}.`;
  return { words, color: best < debt ? COLOR.red : COLOR.green };
}
