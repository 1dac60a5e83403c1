import { COLOR, FONT } from './theme.ts';

/**
 * The mirror lies exactly over what is drawn, unseen but for its fields.
 * - Only elements that hold words are made transparent: WebKit ignores `aria-modal` under `opacity: 0`.
 * - Words, pictures and dialogs take hits, which is how a screen reader explores by touch. Mere groups do not, since
 *   one may lie over another's controls.
 * - A list clips, so that what has been scrolled out of it is not found.
 */
export const MIRROR_STYLE = `
main { position: absolute; inset: 0; overflow: clip; opacity: 1; -webkit-touch-callout: none; }
main, main * { outline: none; pointer-events: none; -webkit-user-select: none; user-select: none; }
main * {
  position: absolute; inset: 0; box-sizing: border-box; margin: 0; padding: 0; border: 0;
  font-size: 12px; cursor: inherit; -webkit-tap-highlight-color: transparent;
}
main .words { opacity: 0; }
main :is(.words, [tabindex="0"]) { overflow: clip; }
main :is(.words, [role="img"], [role="dialog"], input) { pointer-events: auto; }
main input {
  padding: 0 0.75em; background: none; color: ${COLOR.ink}; font-family: ${FONT.plain}; text-overflow: ellipsis;
  cursor: text; -webkit-user-select: text; user-select: text; -webkit-touch-callout: default;
}
main input::selection { background: ${COLOR.gold}; color: ${COLOR.onGold}; }
`;
