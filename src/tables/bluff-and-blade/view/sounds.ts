import type { ViewState } from '../../../play/view-state.ts';
import type { Cue, Music, TableSounds } from '../../../sound/sound.ts';
import { CARDS, type CardId, faceOf } from '../rules/cards.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import { type Bluff, type BluffEvent, TURN_LIMIT } from '../rules/types.ts';

/** By the card's face, so that a bluff has no sound of its own. */
const FACE_CUES: Partial<Record<CardId, readonly Cue[]>> = {
  attack: [{ effect: 'unsheathe', delay: 80 }],
  defend: [{ effect: 'brass', step: -5, delay: 120 }],
  'weak-defend': [{ effect: 'knock', delay: 120 }],
  'insight-card': [{ effect: 'charm', delay: 80 }],
};
const ENDINGS = { player: 'win', opponent: 'loss', draw: 'draw' } as const;

/** The clash is timed to the blades, so the staging plays it. */
function cuesFor(event: BluffEvent): readonly Cue[] {
  switch (event.type) {
    case 'turnBegan':
      return event.attacker === 'player' ? [{ effect: 'flame' }] : [];
    case 'played':
      return [{ effect: 'place' }, ...(FACE_CUES[faceOf(event.card)] ?? [])];
    case 'skipped':
      return [{ effect: 'cloth', strength: 0.7 }];
    case 'challenged':
      return [{ effect: 'peer' }];
    case 'revealed':
      return CARDS[event.card].bluff ? [{ effect: 'tear' }, { effect: 'curse', delay: 280 }] : [{ effect: 'brass' }];
    case 'ended':
      return [{ effect: ENDINGS[event.result] }];
    default:
      return [];
  }
}

function musicFor({ view: { rules, sides, turn, result } }: ViewState<Bluff>): Music {
  const full = RULE_SETS[rules].health;
  const wounds = (health: number): number => Math.max(0, full - health) / (full - 1);
  const danger =
    0.1 + 0.6 * wounds(sides.player.health) + 0.3 * wounds(sides.opponent.health) + (0.4 * turn) / TURN_LIMIT;
  return { theme: 'bluff-and-blade', danger: result ? 0 : Math.min(1, danger) };
}

export const sounds: TableSounds<Bluff> = { cuesFor, musicFor };
