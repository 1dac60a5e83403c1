import barlow from '../../assets/fonts/barlow.woff2?url';
import barlowExtended from '../../assets/fonts/barlow-extended.woff2?url';
import barlowVietnamese from '../../assets/fonts/barlow-vietnamese.woff2?url';
import barlowWestern from '../../assets/fonts/barlow-western.woff2?url';
import cinzel from '../../assets/fonts/cinzel.woff2?url';
import cinzelExtended from '../../assets/fonts/cinzel-extended.woff2?url';
import cinzelWestern from '../../assets/fonts/cinzel-western.woff2?url';
import figureOne from '../../assets/fonts/figure-one.woff2?inline';
import { forgetWidths } from './text.ts';

const PATIENCE_MS = 4000;
const WESTERN = 'U+21-FF,U+131,U+152-153,U+2010-2212';
const EXTENDED = 'U+100-2FF,U+1E00-1EFF,U+20A0-20C0';
const VIETNAMESE = 'U+1A0-1B0,U+1EA0-1EF9';

const faceOf = (family: string, url: string, unicodeRange?: string): FontFace =>
  new FontFace(family, `url("${url}")`, { unicodeRange, display: 'swap' });

/** Never fails and never waits long: the theme names a system font after each of these. */
export async function loadFonts(): Promise<void> {
  const faces = [faceOf('FigureOne', figureOne, 'U+31'), faceOf('Cinzel', cinzel), faceOf('Barlow', barlow)];
  await Promise.race([
    Promise.allSettled(faces.map((face) => face.load())),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
  ]);
  // A font that arrived later would change every word on the screen in mid-play.
  for (const face of faces) if (face.status === 'loaded') document.fonts.add(face);
}

/** Offers the letters that the game's own words do not use. The browser fetches each set when a text first needs it. */
export function offerMoreLetters(onArrival: () => void): void {
  const faces = [
    faceOf('CinzelWestern', cinzelWestern, WESTERN),
    faceOf('CinzelExtended', cinzelExtended, EXTENDED),
    faceOf('BarlowWestern', barlowWestern, WESTERN),
    faceOf('BarlowExtended', barlowExtended, EXTENDED),
    faceOf('BarlowVietnamese', barlowVietnamese, VIETNAMESE),
  ];
  function arrive(): void {
    forgetWidths();
    onArrival();
  }
  for (const face of faces) {
    document.fonts.add(face);
    // If it never comes, the system's letters stay.
    face.loaded.then(arrive, () => {});
  }
}
