import type { Rect } from '../stage/viewport.ts';
import type { Placed } from './layout.ts';
import { COLOR, FONT } from './theme.ts';
import { type Semantics, wordsOf } from './widget.ts';

/**
 * The mirror lies exactly over what is drawn, unseen but for its fields.
 * - Only elements that hold words are made transparent: WebKit ignores `aria-modal` under `opacity: 0`.
 * - Words, pictures and dialogs take hits, which is how a screen reader explores by touch. Mere groups do not, since
 *   one may lie over another's controls.
 * - A list clips, so that what has been scrolled out of it is not found.
 */
const MIRROR_STYLE = `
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

const TAGS: Partial<Record<NonNullable<Semantics['role']>, string>> = { title: 'h1', heading: 'h2' };
const TYPED_FIELD = { autocomplete: 'off', autocapitalize: 'characters', spellcheck: 'false', enterkeyhint: 'go' };
/** iOS zooms in on a field with smaller text. */
const FIELD_TEXT_SIZE = 16;

/** What one element of the page should be. */
interface Reflection {
  readonly id: string;
  readonly tag: string;
  /** A line that is only spoken has none. */
  readonly rect?: Rect;
  readonly attributes: Readonly<Record<string, string | false | undefined>>;
  readonly content: string | readonly Reflection[];
}

/** The invisible page that gives screen readers, keyboards and tests all that is drawn. */
export interface Mirror {
  /** `covered` layers keep their text but lose their controls. */
  update(layers: readonly { tree: Placed; covered: boolean }[], zoom: number): void;
  elementOf(id: string): HTMLElement | undefined;
  idOf(element: EventTarget | null): string | undefined;
}

function reflect(placed: Placed, covered: boolean): Reflection[] {
  const { id, rect, widget, scroll } = placed;
  const { control, field, semantics = {}, text } = widget;
  const { role, label, lines } = semantics;
  if (role === 'none' || ((control || field) && covered)) return [];
  if (field) {
    const kind = field.onInput ? TYPED_FIELD : { readonly: '' };
    const attributes = { ...kind, 'aria-label': field.label, value: field.value };
    return [{ id, tag: 'input', rect, attributes, content: [] }];
  }
  if (control) {
    const description = control.disabled ?? (control.tooltip && wordsOf(control.tooltip));
    const attributes = {
      type: 'button',
      disabled: control.disabled !== undefined && '',
      'data-move': control.move && '',
      'aria-pressed': control.pressed?.toString(),
      'aria-keyshortcuts': control.hotkey,
      'aria-description': description,
    };
    return [{ id, tag: 'button', rect, attributes, content: control.label }];
  }

  if (role === 'title' && label) return [{ id, tag: 'h1', attributes: {}, content: label }];
  const spoken = lines?.map((line, index) => ({ id: `${id}#${index}`, tag: 'p', attributes: {}, content: line }));
  const content = spoken ?? text ?? (role === 'img' ? [] : placed.children.flatMap((child) => reflect(child, covered)));
  if (!role && !scroll && typeof content !== 'string') return [...content];
  const tag = role && TAGS[role];
  const scrolls = !!scroll?.range && !covered;
  const attributes = {
    role: tag ? undefined : (role ?? (scroll && 'group')),
    'aria-label': label,
    'aria-modal': role === 'dialog' && 'true',
    tabindex: scrolls ? '0' : role === 'dialog' && '-1',
  };
  return [{ id, tag: tag ?? (role || scroll ? 'div' : 'p'), rect, attributes, content }];
}

/** As in an address bar, the click that enters a field selects all of it, and later ones select as usual. */
function selectOnEntry(event: MouseEvent): void {
  const { target } = event;
  if (!(target instanceof HTMLInputElement) || target === document.activeElement) return;
  event.preventDefault();
  target.focus({ preventScroll: true });
  target.select();
}

export function createMirror(main: HTMLElement): Mirror {
  const ids = new WeakMap<EventTarget, string>();
  const boxes = new WeakMap<HTMLElement, string>();
  /** As last written. The page may hold a browser's translation of them, which must be left there. */
  const texts = new WeakMap<HTMLElement, string | undefined>();
  let elements = new Map<string, HTMLElement>();
  document.head.append(Object.assign(document.createElement('style'), { textContent: MIRROR_STYLE }));
  main.addEventListener('mousedown', selectOnEntry);

  function setAttribute(element: HTMLElement, name: string, value: string | false | undefined): void {
    if (typeof value !== 'string') element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }

  function place(element: HTMLElement, { x, y, width, height }: Rect, zoom: number): void {
    const type = element.localName === 'input' ? `font-size:${FIELD_TEXT_SIZE * Math.max(1, zoom)}px;` : '';
    const box = `${type}left:${x * zoom}px;top:${y * zoom}px;width:${width * zoom}px;height:${height * zoom}px`;
    if (boxes.get(element) !== box) element.style.cssText = box;
    boxes.set(element, box);
  }

  return {
    elementOf: (id) => elements.get(id),
    // A translation wraps words in elements of its own.
    idOf: (target) => (target instanceof Element ? ids.get(target.closest('.words') ?? target) : undefined),

    update(layers, zoom): void {
      const kept = new Map<string, HTMLElement>();

      function realise({ id, tag, rect, attributes, content }: Reflection, origin: Pick<Rect, 'x' | 'y'>): HTMLElement {
        const known = elements.get(id);
        const element = known?.localName === tag ? known : document.createElement(tag);
        kept.set(id, element);
        ids.set(element, id);
        for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
        element.classList.toggle('words', typeof content === 'string');
        if (rect) place(element, { ...rect, x: rect.x - origin.x, y: rect.y - origin.y }, zoom);
        if (typeof content !== 'string') fill(element, content, rect ?? origin);
        else if (texts.get(element) !== content) element.textContent = content;
        texts.set(element, typeof content === 'string' ? content : undefined);
        return element;
      }

      // Moving an element would drop its focus, and have a live region read again, so only what changed is touched.
      function fill(parent: HTMLElement, reflections: readonly Reflection[], origin: Pick<Rect, 'x' | 'y'>): void {
        const wanted = reflections.map((reflection) => realise(reflection, origin));
        const staying = new Set<Node>(wanted);
        for (const child of [...parent.childNodes]) if (!staying.has(child)) child.remove();
        for (const [index, child] of wanted.entries()) {
          const present = parent.childNodes[index] ?? null;
          if (present !== child) parent.insertBefore(child, present);
        }
      }

      fill(
        main,
        layers.flatMap(({ tree, covered }) => reflect(tree, covered)),
        { x: 0, y: 0 },
      );
      elements = kept;
    },
  };
}
