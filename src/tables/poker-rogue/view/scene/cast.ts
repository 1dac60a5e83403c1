import { type EventId, FOE_IDS } from '../../content/ids.ts';
import type { SceneView } from '../../rules/view-types.ts';

// Who sits across the table in each scene, and what stands on the felt.

export const SITTERS = [...FOE_IDS, 'croupier', 'merchant', 'madam', 'gentleman'] as const;
export type Sitter = (typeof SITTERS)[number];

export type StillLife = EventId | 'map' | 'fight' | 'reward' | 'shop' | 'won';

/** The croupier presents the other events. */
const HOSTS: Readonly<Partial<Record<EventId, Sitter>>> = {
  'coin-toss': 'merchant',
  pawnbroker: 'madam',
  'old-hand': 'madam',
  'fortune-teller': 'madam',
  pianist: 'gentleman',
  'insurance-man': 'gentleman',
  'own-portrait': 'railbird-ghost',
  'back-room': 'golem-bouncer',
  'bare-knuckles': 'golem-bouncer',
};

export function castOf(scene: SceneView): { sitter: Sitter; stillLife?: StillLife } {
  switch (scene.kind) {
    case 'fight':
      return { sitter: scene.enemy, stillLife: 'fight' };
    case 'event':
      return { sitter: HOSTS[scene.id] ?? 'croupier', stillLife: scene.id };
    case 'over':
      return scene.by ? { sitter: scene.by } : { sitter: 'croupier', stillLife: 'won' };
    default:
      return { sitter: scene.kind === 'shop' ? 'merchant' : 'croupier', stillLife: scene.kind };
  }
}
