import type { ViewState } from '../../../play/view-state.ts';
import type { Chamber, DealerId } from '../rules/types.ts';

interface DealerWords {
  readonly name: string;
  /** What the picker says of it. */
  readonly summary: string;
  readonly watching: string;
  readonly thinking: string;
  readonly won: string;
  readonly lost: string;
  /** Under "You Lost". */
  readonly verdict: string;
  /** The step up. */
  readonly next?: DealerId;
}

export const DEALERS: Readonly<Record<DealerId, DealerWords>> = {
  house: {
    name: 'House',
    summary: 'The house dealer looks at the real chamber before it plays.',
    watching: 'Watching your hands.',
    thinking: 'Thinking…',
    won: 'Collects the table.',
    lost: 'Cracked.',
    verdict: 'A bad draw, and the house keeps the table.',
    next: 'sharp',
  },
  sharp: {
    name: 'Sharp',
    summary: 'The sharp dealer plays fair and knows the odds, but slips.',
    watching: '“Go on. Surprise me.”',
    thinking: '“Now, let me see…”',
    won: '“No hard feelings.”',
    lost: '“I slipped.”',
    verdict: 'A bad draw, and the sharp dealer was counting all along.',
    next: 'perfect',
  },
  perfect: {
    name: 'Perfect',
    summary: 'The perfect dealer plays fair and never errs.',
    watching: '“Take your time.”',
    thinking: '“I have seen this before.”',
    won: '“As expected.”',
    lost: '“Improbable.”',
    verdict: 'A bad draw? The perfect dealer made no mistake. Did you?',
  },
};

/** A named opponent is given no dealer's voice. */
export function dealerWords({ setup, opponentName }: ViewState<Chamber>): DealerWords {
  return opponentName
    ? { ...DEALERS.house, verdict: `A bad draw, and ${opponentName} keeps the table.` }
    : DEALERS[setup.opponent];
}
