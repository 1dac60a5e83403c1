import { addsBy, GROW, grown, type Relic, type Relics, tuned, when } from '../kit.ts';

/** Know when the enemy is weak, and be paid for acting on it. */
export const READS_RELICS: Relics<'reads'> = {
  'bear-trap': tuned(
    1.5,
    (mult): Relic => ({
      name: 'Bear Trap',
      icon: 'wolf-trap',
      rarity: 'common',
      text: `STRIKE when the enemy does not: +${mult} Mult. Its DODGE does not soften your hit.`,
      mult: ({ action, hand }) => (action === 'strike' && hand.intent !== 'strike' ? mult : 0),
      terms: ({ hand }, action) => (action === 'strike' && hand.intent === 'dodge' ? { share: 1 } : {}),
    }),
  ),
  'matador-cape': tuned(
    0.5,
    (share): Relic => ({
      name: 'Matador Cape',
      icon: 'cape',
      rarity: 'uncommon',
      text: `DODGE a STRIKE: the enemy takes ${100 * share}% of a win.`,
      terms: ({ hand }, action) => (action === 'dodge' && hand.intent === 'strike' ? { share } : {}),
    }),
  ),
  'smelling-salts': tuned(
    4,
    (times): Relic => ({
      name: 'Smelling Salts',
      icon: 'perfume-bottle',
      rarity: 'uncommon',
      text: `Win a showdown against a bluff, a STRIKE from a weak hand: x${times} Mult.`,
      readsStrength: true,
      times: ({ hand, strong }) => (hand.intent === 'strike' && strong === false ? times : 1),
    }),
  ),
  'ear-trumpet': tuned(
    1,
    (mult): Relic => ({
      name: 'Ear Trumpet',
      icon: 'human-ear',
      rarity: 'common',
      text: `An enemy shows its tell whenever it is true, and at no other time. When it does: +${mult} Mult.`,
      tweaks: { trueTells: 1 },
      mult: ({ hand }) => (hand.tell ? mult : 0),
    }),
  ),
  'pencil-stub': tuned(
    0.2,
    (step): Relic => ({
      name: 'Pencil Stub',
      icon: 'pencil',
      rarity: 'common',
      text: `Gains +${step} Mult at each showdown in a hand with a tell.`,
      onResolve: ({ hand, winner }) => when(hand.tell && winner, GROW),
      ...addsBy(grown('pencil-stub', step)),
    }),
  ),
  sling: tuned(
    3,
    (times): Relic => ({
      name: 'Sling',
      icon: 'throwing-ball',
      rarity: 'uncommon',
      text: `Win a showdown against a strong hand: x${times} Mult.`,
      readsStrength: true,
      times: ({ strong }) => (strong ? times : 1),
    }),
  ),
  'cigarette-case': tuned(
    1.4,
    (times): Relic => ({
      name: 'Silver Case',
      icon: 'shinto-shrine-mirror',
      rarity: 'rare',
      text: `You always know whether the enemy is strong. Win a showdown against a weak hand: x${times} Mult.`,
      onDeal: () => [{ kind: 'read' }],
      readsStrength: true,
      times: ({ strong }) => (strong === false ? times : 1),
    }),
  ),
  'white-flag': tuned(
    0.2,
    (step): Relic => ({
      name: 'White Flag',
      icon: 'truce',
      rarity: 'common',
      text: `A DODGE costs no HP and no Tempo. Gains +${step} Mult each time that you DODGE a STRIKE.`,
      terms: () => ({ cleanDodge: true }),
      onResolve: ({ action, hand }) => when(action === 'dodge' && hand.intent === 'strike', GROW),
      ...addsBy(grown('white-flag', step)),
    }),
  ),
};
