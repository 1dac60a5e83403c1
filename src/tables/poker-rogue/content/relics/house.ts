import type { Holdings } from '../../rules/types.ts';
import { RELIC_IDS_BY_BUILD, type RelicId } from '../ids.ts';
import { addsBy, GROW, gain, grown, multipliesBy, type Relic, type Relics, tuned, when } from '../kit.ts';

function sitsBetweenOneBuild({ relics }: Holdings): boolean {
  const place = relics.indexOf('bookends');
  const [before, after] = [relics[place - 1], relics[place + 1]];
  const builds: (readonly RelicId[])[] = Object.values(RELIC_IDS_BY_BUILD);
  return !!before && !!after && builds.some((ids) => ids.includes(before) && ids.includes(after));
}

/** For any build: the clock, the size of the deck, and the other relics. */
export const HOUSE_RELICS: Relics<'house'> = {
  metronome: tuned(
    { tempo: 1, each: 0.35 },
    ({ tempo, each }): Relic => ({
      name: 'Metronome',
      icon: 'metronome',
      rarity: 'common',
      text: `Start each fight with ${tempo} Tempo. +${each} Mult for each Tempo.`,
      onFightStart: () => [gain('tempo', tempo)],
      mult: ({ fight }) => each * fight.tempo,
    }),
  ),
  'phoenix-feather': tuned(
    60,
    (revives): Relic => ({
      name: 'Phoenix Feather',
      icon: 'feather',
      rarity: 'rare',
      text: `When you fall, it burns instead, and you rise with ${revives} HP.`,
      revives,
    }),
  ),
  'closing-bell': tuned(
    { from: 5, times: 2 },
    ({ from, times }): Relic => ({
      name: 'Closing Bell',
      icon: 'ringing-bell',
      rarity: 'uncommon',
      text: `From hand ${from} on: x${times} Mult.`,
      times: ({ hand }) => (hand.number >= from ? times : 1),
    }),
  ),
  trophy: tuned(
    { by: 4, maxHp: 8, step: 0.15 },
    ({ by, maxHp, step }): Relic => ({
      name: 'Trophy',
      icon: 'trophy-cup',
      rarity: 'rare',
      text: `Knock an enemy out by hand ${by}: gain ${maxHp} max HP, and this gains x${step} Mult.`,
      onKnockout: ({ hand }) => when(hand.number <= by, gain('maxHp', maxHp), GROW),
      ...multipliesBy(grown('trophy', step)),
    }),
  ),
  'tracing-paper': {
    name: 'Tracing Paper',
    icon: 'folded-paper',
    rarity: 'rare',
    text: 'Repeats the Pot and Mult of the relic before it.',
    repeats: (place) => place - 1,
  },
  parrot: {
    name: 'Parrot',
    icon: 'bird-cage',
    rarity: 'rare',
    text: 'Repeats the Pot and Mult of your first relic.',
    repeats: () => 0,
  },
  'curio-cabinet': tuned(
    0.15,
    (each): Relic => ({
      name: 'Curio Cabinet',
      icon: 'trophies-shelf',
      rarity: 'common',
      text: `+${each} Mult for each relic you hold.`,
      ...addsBy(({ relics }) => each * relics.length),
    }),
  ),
  bookends: tuned(
    1.6,
    (times): Relic => ({
      name: 'Bookends',
      icon: 'bookshelf',
      rarity: 'uncommon',
      text: `Between two relics of one build: x${times} Mult.`,
      ...multipliesBy((holdings) => (sitsBetweenOneBuild(holdings) ? times - 1 : 0)),
    }),
  ),
  'pocket-edition': tuned(
    { each: 0.1, size: 22 },
    ({ each, size }): Relic => ({
      name: 'Pocket Edition',
      icon: 'white-book',
      rarity: 'uncommon',
      text: `x${each} more Mult for each card that your deck has under ${size}.`,
      ...multipliesBy(({ deck }) => each * Math.max(0, size - deck.length)),
    }),
  ),
  doorstop: tuned(
    { each: 1, free: 12 },
    ({ each, free }): Relic => ({
      name: 'Doorstop',
      icon: 'book-pile',
      rarity: 'common',
      text: `+${each} Pot for each card that your deck has over ${free}.`,
      pot: ({ run }) => each * Math.max(0, run.deck.length - free),
      standing: ({ deck }) => `+${each * Math.max(0, deck.length - free)} Pot`,
    }),
  ),
  mortarboard: {
    name: 'Mortarboard',
    icon: 'graduate-cap',
    rarity: 'uncommon',
    text: 'Your first won showdown in each fight gives its rank a level.',
    onWin: ({ fight, rank }) => when(fight.wonWith.length === 0, { kind: 'level', rank }),
  },
};
