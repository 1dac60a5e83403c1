// Which sections of a form are open, and where in it the designer is.
import { pathText } from '../../play/file-problem.ts';
import type { Path } from './values.ts';

/** The section at the end of a group that holds its rare fields. No field has this name. */
export const MORE = '+';

/** Whether a path's text, or a message that starts with one, leads to `path` or into it. */
export function isWithin(text: string | undefined, path: Path): boolean {
  const start = pathText(path);
  return !!text?.startsWith(start) && /^(?:$|[ .[])/.test(text.slice(start.length));
}

export interface Outline {
  isOpen(path: Path): boolean;
  setOpen(path: Path, isOpen: boolean): void;
  /** Opens each section on the way to a path, which is given as text. */
  reveal(text: string): void;
  /** Whether it is on the way to what was last revealed. */
  isRevealed(path: Path): boolean;
  /** A list's items have changed places. `order` gives the old index of each, or -1 for a new one. */
  reorder(list: Path, order: readonly number[]): void;
  closeAll(): void;
  /** The field or the section that was last used. */
  here(): Path;
  goTo(path: Path): void;
}

export function createOutline(onChange: () => void): Outline {
  let open = new Set<string>();
  let here: Path = [];
  let revealed: string | undefined;

  function goTo(path: Path): void {
    here = path;
    onChange();
  }

  return {
    goTo,
    here: () => here,
    isOpen: (path) => open.has(pathText(path)),
    setOpen(path, isOpen): void {
      open[isOpen ? 'add' : 'delete'](pathText(path));
      goTo(isOpen ? path : path.slice(0, -1));
    },
    isRevealed: (path) => isWithin(revealed, path),
    reveal(text): void {
      revealed = text;
      for (const { index } of text.matchAll(/[.[]|$/g)) open.add(text.slice(0, index));
      onChange();
    },
    reorder(list, order): void {
      const start = pathText(list);
      const moved = [...open].flatMap((text) => {
        const [, old, rest] = (text.startsWith(start) && /^\[(\d+)\](.*)/.exec(text.slice(start.length))) || [];
        if (old === undefined) return text;
        return order.flatMap((from, to) => (from === Number(old) ? `${start}[${to}]${rest}` : []));
      });
      open = new Set(moved);
      goTo(list);
    },
    closeAll(): void {
      open.clear();
      goTo([]);
    },
  };
}
