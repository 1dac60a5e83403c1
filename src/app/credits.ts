/** Headings and their text. docs/credits.md has the same credits with their links. */
export const CREDITS: readonly (readonly [string, string])[] = [
  ['Chamber Deck', 'Code, rooms, props and sound by the Chamber Deck developers, under the MIT licence.'],
  [
    'Icons',
    'From game-icons.net, by Lorc, Delapouite and its other contributors, under CC BY 3.0. Recoloured and framed here.',
  ],
  ['Type', 'Cinzel and Barlow, by their project authors, under the SIL Open Font License 1.1.'],
  [
    'Built with',
    'Babylon.js, Draco and idb-keyval (Apache 2.0). XState, Valibot, pure-rand, fflate and meshoptimizer (MIT).',
  ],
  ['Inspector', 'The Eclipse Layout Kernel (EPL 2.0). Preact and Stately Inspect (MIT). D3 (ISC).'],
];
