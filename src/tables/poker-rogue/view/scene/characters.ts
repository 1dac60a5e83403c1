import type { CharacterId } from '../../../../cast/ids.ts';
import type { EventId } from '../../content/ids.ts';
import type { RogueView, SceneView } from '../../rules/view-types.ts';

// Who sits across the table in each scene, and what stands on the felt.

export type Decor = EventId | 'map' | 'reward' | 'shop' | 'won';

/** The croupier presents the other events. */
const EVENT_CHARACTERS: Readonly<Partial<Record<EventId, CharacterId>>> = {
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

export function sceneContentsOf(scene: SceneView): { character: CharacterId; decor?: Decor } {
  switch (scene.kind) {
    case 'fight':
      return { character: scene.enemy };
    case 'event':
      return { character: EVENT_CHARACTERS[scene.id] ?? 'croupier', decor: scene.id };
    case 'over':
      return scene.by ? { character: scene.by } : { character: 'croupier', decor: 'won' };
    case 'edit':
      return { character: scene.isAtShop ? 'merchant' : 'croupier' };
    case 'victory':
      return { character: 'croupier', decor: 'won' };
    default:
      return { character: scene.kind === 'shop' ? 'merchant' : 'croupier', decor: scene.kind };
  }
}

/** Who may be met on the floor ahead, so that their models can be fetched before the player chooses. */
export function charactersAhead({ floors, path }: RogueView): CharacterId[] {
  return (floors[path.length]?.nodes ?? []).flatMap((node): CharacterId[] => {
    if (node.kind === 'shop') return ['merchant'];
    return node.enemy ? [node.enemy] : [];
  });
}
