import type { BuildId } from '../content/ids.ts';

/** How one computer player differs from another. */
export interface Style {
  readonly readsBets: boolean;
  readonly editsDeck: boolean;
  /** It goes for this from the start. Left out, it follows what it finds. */
  readonly build?: BuildId;
}

const DECK_CHANGERS = ['tear-up', 'guillotine', 'calling-card', 'branding-iron'];

/** The skills and relics that it will not take or use. */
export const shunnedBy = ({ editsDeck }: Style): readonly string[] => (editsDeck ? [] : DECK_CHANGERS);
