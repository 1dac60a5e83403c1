import { otherSide } from '../../../../play/rules.ts';
import { CARDS } from '../../rules/cards.ts';
import { clashOf } from '../../rules/clash.ts';
import type { BluffView, TurnReview } from '../../rules/types.ts';
import type { Step } from './hand-path.ts';
import type { OffHandPose, SwordPose } from './poses.ts';

// The fight choreography. Each way that a clash can go has its own exchange, in two parts: the swing, which lasts 1200 ms
// and ends as the deciding blow connects, and then what follows from that blow.

export type Role = 'attacker' | 'defender';

/** What meets what. Steel that lands is `body`, and wood that does is `rap`. */
type ContactKind = 'steel' | 'bind' | 'wood' | 'buckler' | 'glass-holds' | 'glass-breaks' | 'body' | 'rap';

export interface Contact {
  readonly ms: number;
  readonly kind: ContactKind;
  /** Where blades cross, or whose body, buckler or glass is struck. */
  readonly on: 'high' | 'low' | 'back' | Role;
  /** Whose wooden sword it breaks. */
  readonly breaks?: readonly Role[];
}

export interface Passage {
  readonly attacker: readonly Step<SwordPose>[];
  readonly defender: readonly Step<SwordPose>[];
  /** The defender's other hand. */
  readonly shield?: readonly Step<OffHandPose>[];
  readonly contacts: readonly Contact[];
}

export interface Exchange {
  readonly swing: Passage;
  readonly after: Passage;
}

const FOLLOW_THROUGH: readonly Step<SwordPose>[] = [
  [170, 'through', 'rebound'],
  [560, 'through'],
];
const REEL: readonly Step<SwordPose>[] = [
  [200, 'thrown', 'rebound'],
  [520, 'thrown'],
];
const STARE_AT_STUMP: readonly Step<SwordPose>[] = [
  [160, 'thrown', 'rebound'],
  [480, 'upright'],
  [900, 'upright'],
];
/** Someone who has been found out, and must swing all the same. */
const HALF_HEARTED: readonly Step<SwordPose>[] = [
  [250, 'upright'],
  [750, 'windUp'],
  [950, 'windUp'],
];

const BLOW_LANDS: Passage = {
  attacker: FOLLOW_THROUGH,
  defender: REEL,
  contacts: [{ ms: 0, kind: 'body', on: 'defender' }],
};

const RAP_LANDS: Passage = {
  attacker: [
    [200, 'threat', 'rebound'],
    [600, 'upright'],
  ],
  defender: REEL,
  contacts: [{ ms: 0, kind: 'rap', on: 'defender' }],
};

// biome-ignore format: a line for each hand
export const EXCHANGES = {
  /** Cut, cut and cut again, each one met. */
  parried: {
    swing: {
      attacker: [[220, 'windUp'], [360, 'low', 'cut'], [540, 'windBack', 'rebound'], [690, 'back', 'cut'], [1000, 'windUp', 'rebound'], [1200, 'high', 'cut']],
      defender: [[200, 'guard'], [360, 'low', 'cut'], [500, 'upright', 'rebound'], [690, 'back'], [1000, 'guard'], [1200, 'high', 'cut']],
      contacts: [{ ms: 360, kind: 'steel', on: 'low' }, { ms: 690, kind: 'steel', on: 'back' }],
    },
    after: {
      attacker: [[380, 'bind'], [560, 'thrown', 'rebound']],
      defender: [[380, 'bind'], [560, 'threat', 'rebound']],
      contacts: [{ ms: 0, kind: 'bind', on: 'high' }],
    },
  },
  /** Under Bare Steel a guard meets two cuts, and is beaten aside by the second. */
  drivenThrough: {
    swing: {
      attacker: [[200, 'windUp'], [330, 'low', 'cut'], [500, 'windUp', 'rebound'], [650, 'high', 'cut'], [760, 'bind'], [1000, 'drawBack'], [1200, 'strike', 'cut']],
      defender: [[190, 'guard'], [330, 'low', 'cut'], [480, 'upright', 'rebound'], [650, 'high'], [760, 'bind'], [940, 'thrown', 'rebound'], [1200, 'upright']],
      contacts: [{ ms: 330, kind: 'steel', on: 'low' }, { ms: 650, kind: 'steel', on: 'high' }],
    },
    after: BLOW_LANDS,
  },
  /** Nothing stands in its way, so it takes its time. */
  unopposed: {
    swing: {
      attacker: [[480, 'windBack', 'twirl'], [820, 'windUp'], [980, 'windUp'], [1200, 'strike', 'cut']],
      defender: [[400, 'lowered'], [1200, 'lowered']],
      contacts: [],
    },
    after: BLOW_LANDS,
  },
  /** The buckler stops the first blow, but not the second. */
  grazed: {
    swing: {
      attacker: [[300, 'windUp'], [480, 'onShield', 'cut'], [560, 'onShield'], [950, 'drawBack'], [1200, 'strike', 'cut']],
      defender: [[400, 'lowered'], [1200, 'lowered']],
      shield: [[400, 'blocking'], [520, 'blocking'], [760, 'knocked', 'rebound'], [1200, 'knocked']],
      contacts: [{ ms: 480, kind: 'buckler', on: 'defender' }],
    },
    after: BLOW_LANDS,
  },
  /** Steel goes through a wooden guard. */
  guardBroken: {
    swing: {
      attacker: [[340, 'windUp'], [540, 'high', 'cut'], [660, 'through', 'rebound'], [980, 'drawBack'], [1200, 'strike', 'cut']],
      defender: [[300, 'guard'], [540, 'high'], [680, 'thrown', 'rebound'], [950, 'upright'], [1200, 'upright']],
      contacts: [{ ms: 540, kind: 'wood', on: 'high', breaks: ['defender'] }],
    },
    after: BLOW_LANDS,
  },
  /** A wooden sword breaks on a steel one. */
  snappedOnSword: {
    swing: {
      attacker: [...HALF_HEARTED, [1200, 'high', 'cut']],
      defender: [[600, 'threat', 'twirl'], [950, 'guard'], [1200, 'high']],
      contacts: [],
    },
    after: {
      attacker: STARE_AT_STUMP,
      defender: [[300, 'high'], [600, 'threat']],
      contacts: [{ ms: 0, kind: 'wood', on: 'high', breaks: ['attacker'] }],
    },
  },
  /** A wooden sword breaks on the buckler. */
  snappedOnBuckler: {
    swing: {
      attacker: [...HALF_HEARTED, [1200, 'onShield', 'cut']],
      defender: [[400, 'rest']],
      shield: [[800, 'raised'], [1200, 'blocking']],
      contacts: [],
    },
    after: {
      attacker: STARE_AT_STUMP,
      defender: [],
      shield: [[450, 'blocking']],
      contacts: [{ ms: 0, kind: 'wood', on: 'defender', breaks: ['attacker'] }],
    },
  },
  /** Two bluffers, both found out, rap sticks until they break. */
  woodOnWood: {
    swing: {
      attacker: [[250, 'windUp'], [420, 'high', 'cut'], [560, 'upright', 'rebound'], [720, 'low', 'cut'], [1000, 'windUp'], [1200, 'high', 'cut']],
      defender: [[250, 'guard'], [420, 'high', 'cut'], [560, 'upright', 'rebound'], [720, 'low', 'cut'], [1000, 'windUp'], [1200, 'high', 'cut']],
      contacts: [{ ms: 420, kind: 'wood', on: 'high' }, { ms: 720, kind: 'wood', on: 'low' }],
    },
    after: {
      attacker: STARE_AT_STUMP,
      defender: STARE_AT_STUMP,
      contacts: [{ ms: 0, kind: 'wood', on: 'high', breaks: ['attacker', 'defender'] }],
    },
  },
  /** Even wood hurts someone who does nothing about it. */
  rapped: {
    swing: { attacker: [...HALF_HEARTED, [1200, 'strike', 'cut']], defender: [[400, 'lowered']], contacts: [] },
    after: RAP_LANDS,
  },
  /** Under Bare Steel even wood gets round a buckler. */
  rappedPastBuckler: {
    swing: {
      attacker: [[300, 'windUp'], [480, 'onShield', 'cut'], [620, 'upright', 'rebound'], [950, 'windUp'], [1200, 'strike', 'cut']],
      defender: [[400, 'lowered'], [1200, 'lowered']],
      shield: [[400, 'blocking'], [520, 'blocking'], [760, 'knocked', 'rebound'], [1200, 'knocked']],
      contacts: [{ ms: 480, kind: 'wood', on: 'defender' }],
    },
    after: RAP_LANDS,
  },
  /** Under Bare Steel, of two wooden swords only the guard breaks. */
  rappedPastWood: {
    swing: {
      attacker: [[220, 'windUp'], [360, 'low', 'cut'], [540, 'windUp', 'rebound'], [700, 'high', 'cut'], [980, 'windUp'], [1200, 'strike', 'cut']],
      defender: [[220, 'guard'], [360, 'low', 'cut'], [520, 'upright', 'rebound'], [700, 'high'], [840, 'thrown', 'rebound'], [1200, 'upright']],
      contacts: [{ ms: 360, kind: 'wood', on: 'low' }, { ms: 700, kind: 'wood', on: 'high', breaks: ['defender'] }],
    },
    after: RAP_LANDS,
  },
  /** The bluff breaks on the glass, and the defender strikes back. */
  reflected: {
    swing: {
      attacker: [[280, 'windUp'], [480, 'onShield', 'cut'], [680, 'thrown', 'rebound'], [1200, 'thrown']],
      defender: [[480, 'rest'], [920, 'windUp'], [1200, 'strike', 'cut']],
      shield: [[380, 'blocking'], [640, 'blocking'], [950, 'raised'], [1200, 'raised']],
      contacts: [{ ms: 480, kind: 'glass-holds', on: 'defender', breaks: ['attacker'] }],
    },
    after: { attacker: REEL, defender: FOLLOW_THROUGH, contacts: [{ ms: 0, kind: 'body', on: 'attacker' }] },
  },
  /** The glass was held up to real steel. */
  misread: {
    swing: {
      attacker: [[320, 'windUp'], [520, 'onShield', 'cut'], [640, 'through', 'rebound'], [960, 'drawBack'], [1200, 'strike', 'cut']],
      defender: [[400, 'lowered'], [1200, 'lowered']],
      shield: [[400, 'blocking'], [520, 'blocking'], [760, 'knocked', 'rebound'], [1200, 'knocked']],
      contacts: [{ ms: 520, kind: 'glass-breaks', on: 'defender' }],
    },
    after: BLOW_LANDS,
  },
} as const satisfies Record<string, Exchange>;

export type ExchangeName = keyof typeof EXCHANGES;

/** It goes by what both sides know, so a bluff that nobody has exposed fights exactly as the real card does. */
export function exchangeFor(bout: Pick<BluffView, 'rules'> & (BluffView | TurnReview)): ExchangeName {
  const { attacker, sides } = bout;
  const lands = !!clashOf(bout)?.hurt;
  const [attack, defence] = [sides[attacker], sides[otherSide(attacker)]];
  const [isWoodenAttack, isWoodenGuard] = [attack, defence].map(
    ({ card, revealed }) => !!card && !!CARDS[card].bluff && revealed,
  );
  if (!defence.card) return isWoodenAttack ? 'rapped' : 'unopposed';
  if (defence.card === 'insight-card') return isWoodenAttack ? 'reflected' : 'misread';
  if (!isWoodenAttack) {
    if (defence.card === 'weak-defend') return 'grazed';
    if (isWoodenGuard) return 'guardBroken';
    return lands ? 'drivenThrough' : 'parried';
  }
  if (defence.card === 'weak-defend') return lands ? 'rappedPastBuckler' : 'snappedOnBuckler';
  if (isWoodenGuard) return lands ? 'rappedPastWood' : 'woodOnWood';
  return 'snappedOnSword';
}
