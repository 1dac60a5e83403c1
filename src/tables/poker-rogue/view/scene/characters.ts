import type { CharacterId } from '../../../../cast/ids.ts';
import type { EventId, FoeId } from '../../content/ids.ts';
import type { RogueView } from '../../rules/view-types.ts';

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

export const presenterOf = (id: EventId): CharacterId => EVENT_CHARACTERS[id] ?? 'croupier';

/** The enemy in the chair. One who wins stays to the end, and so does a lone fight's, whose defeat breaks no bank. */
export function foeIn({ scene, isLone, floors }: RogueView): FoeId | undefined {
  if (scene.kind === 'fight') return scene.enemy;
  if (scene.kind !== 'over') return undefined;
  return scene.by ?? ((isLone && floors[0]?.nodes[0]?.enemy) || undefined);
}

export function sceneContentsOf(view: RogueView): { character: CharacterId; decor?: Decor } {
  const { scene } = view;
  switch (scene.kind) {
    case 'fight':
      return { character: scene.enemy };
    case 'event':
      return { character: presenterOf(scene.id), decor: scene.id };
    case 'edit':
      return { character: scene.isAtShop ? 'merchant' : 'croupier' };
    case 'victory':
    case 'over': {
      const foe = foeIn(view);
      return foe ? { character: foe } : { character: 'croupier', decor: 'won' };
    }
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
