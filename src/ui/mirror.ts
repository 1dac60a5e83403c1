import type { Rect } from '../stage/viewport.ts';
import type { Placed } from './layout.ts';
import { type Semantics, wordsOf } from './widget.ts';

const TAGS: Partial<Record<NonNullable<Semantics['role']>, string>> = { title: 'h1', heading: 'h2' };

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
  const { control, semantics = {}, text } = widget;
  const { role, label, lines } = semantics;
  if (role === 'none' || (control && covered)) return [];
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

export function createMirror(main: HTMLElement): Mirror {
  const ids = new WeakMap<EventTarget, string>();
  const boxes = new WeakMap<HTMLElement, string>();
  let elements = new Map<string, HTMLElement>();

  function setAttribute(element: HTMLElement, name: string, value: string | false | undefined): void {
    if (typeof value !== 'string') element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }

  function place(element: HTMLElement, { x, y, width, height }: Rect, zoom: number): void {
    const box = `left:${x * zoom}px;top:${y * zoom}px;width:${width * zoom}px;height:${height * zoom}px`;
    if (boxes.get(element) !== box) element.style.cssText = box;
    boxes.set(element, box);
  }

  return {
    elementOf: (id) => elements.get(id),
    idOf: (element) => (element ? ids.get(element) : undefined),

    update(layers, zoom): void {
      const kept = new Map<string, HTMLElement>();

      function realise({ id, tag, rect, attributes, content }: Reflection, origin: Pick<Rect, 'x' | 'y'>): HTMLElement {
        const known = elements.get(id);
        const element = known?.localName === tag ? known : document.createElement(tag);
        kept.set(id, element);
        ids.set(element, id);
        for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
        if (rect) place(element, { ...rect, x: rect.x - origin.x, y: rect.y - origin.y }, zoom);
        if (typeof content !== 'string') fill(element, content, rect ?? origin);
        else if (element.textContent !== content) element.textContent = content;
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
