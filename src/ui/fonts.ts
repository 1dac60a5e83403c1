import plainUrl from '../../assets/fonts/barlow.woff2?url';
import displayUrl from '../../assets/fonts/cinzel.woff2?url';

const PATIENCE_MS = 4000;

/** Never fails and never waits long: the theme names a system font after each of these. */
export async function loadFonts(): Promise<void> {
  const faces = [new FontFace('Cinzel', `url("${displayUrl}")`), new FontFace('Barlow', `url("${plainUrl}")`)];
  await Promise.race([
    Promise.allSettled(faces.map((face) => face.load())),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
  ]);
  // A font that arrived later would no longer match the text already measured.
  for (const face of faces) if (face.status === 'loaded') document.fonts.add(face);
}
