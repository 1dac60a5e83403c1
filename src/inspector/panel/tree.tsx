import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Change, isBranch } from '../changes.ts';
import { HIDDEN } from '../secrets.ts';
import { preview } from '../wording.ts';

const PAGE = 30;

export interface TreeProps {
  readonly value: unknown;
  readonly before?: unknown;
  /** Those at or below this value. */
  readonly changes?: readonly Change[];
  readonly depth?: number;
}

function Leaf({ value }: { value: unknown }): JSX.Element {
  if (value === HIDDEN) return <span class="secret">hidden</span>;
  return <span class={isBranch(value) ? 'preview' : typeof value}>{preview(value)}</span>;
}

function Field({ name, value, before, changes = [], depth = 0 }: TreeProps & { name: string }): JSX.Element {
  const [chosen, setChosen] = useState<boolean>();
  const isReplaced = changes.some(({ path }) => path.length === depth);
  // Until the reader says otherwise, the way to each change is open.
  const isOpen = chosen ?? (changes.length > 0 && !isReplaced);
  const heading = (
    <>
      <span class="key">{name}</span>
      {isReplaced && before !== undefined && <del>{preview(before, 24)}</del>}
      {isReplaced && <span class="mark">{before === undefined ? 'new' : '→'}</span>}
    </>
  );
  const change = isReplaced ? 'here' : changes.length > 0 ? 'within' : undefined;
  if (!isBranch(value) || Object.keys(value).length === 0)
    return (
      <li>
        <div class="field" data-change={change}>
          {heading}
          <Leaf value={value} />
        </div>
      </li>
    );
  return (
    <li>
      <button
        type="button"
        class="field"
        data-change={change}
        aria-expanded={isOpen}
        onClick={() => setChosen(!isOpen)}
      >
        {heading}
        {!isOpen && <Leaf value={value} />}
      </button>
      {isOpen && <Tree value={value} before={before} changes={isReplaced ? [] : changes} depth={depth} />}
    </li>
  );
}

/** JSON as a tree. It shows what changed, or else the end of a long list, and the rest on request. */
export function Tree({ value, before, changes = [], depth = 0 }: TreeProps): JSX.Element {
  const [pages, setPages] = useState(0);
  if (!isBranch(value)) return <Leaf value={value} />;
  const earlier = isBranch(before) ? before : {};
  const changesTo = (key: string): Change[] => changes.filter(({ path }) => String(path[depth]) === key);
  const changed = new Set(changes.flatMap(({ path }) => path.slice(depth, depth + 1).map(String)));
  const keys = [...new Set([...Object.keys(value), ...changed])];
  const isBrief = pages === 0 && depth > 0 && changed.size > 0;
  const shown = (isBrief ? [...changed] : keys).slice(-PAGE * 2 ** pages);
  return (
    <ul class="tree">
      {shown.map((key) => (
        <Field
          key={key}
          name={key}
          value={value[key]}
          before={earlier[key]}
          changes={changesTo(key)}
          depth={depth + 1}
        />
      ))}
      {shown.length < keys.length && (
        <li>
          <button type="button" class="field preview" onClick={() => setPages(pages + 1)}>
            {keys.length - shown.length} {isBrief ? 'unchanged' : 'earlier'}…
          </button>
        </li>
      )}
    </ul>
  );
}
