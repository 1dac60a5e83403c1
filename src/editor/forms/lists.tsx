import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type FieldOf, itemNameOf, type Option } from './field.ts';
import { besides, openAdded, type Slot } from './slot.ts';
import { amongOthers, blankOf, nameOf } from './values.ts';

/** A set with more to choose from than this is folded, and can be filled at a press. */
export const MOST_TOGGLES = 12;

const itemsIn = ({ value }: Slot): unknown[] => (Array.isArray(value) ? value : []);

/** A set, as a button for each thing that can be in it. */
export function Toggles(slot: Slot<FieldOf<'list'> & { of: FieldOf<'choice'> }>): JSX.Element {
  const { form, field, path, set } = slot;
  const items = itemsIn(slot);
  const { options } = field.of;
  const strays = [...new Set(items.filter((item) => !options.some(({ value }) => value === item)))];
  const shown: Option[] = [
    ...options,
    ...strays.slice(0, MOST_TOGGLES).map((value) => ({ value, name: nameOf(field.of, value) })),
  ];

  /** In a full set, the oldest makes way. */
  function toggle(value: unknown): void {
    const next = items.includes(value) ? items.filter((item) => item !== value) : [...items, value].slice(-field.most);
    set(next.length === 0 && field.isOptional && field.least > 0 ? undefined : next);
    form.outline.goTo(path);
  }
  return (
    <>
      <div
        class="toggles"
        data-short={options.every(({ name }) => name.length <= 3)}
        data-many={options.length > MOST_TOGGLES}
      >
        {shown.map(({ value, name, text }) => (
          <button
            key={name}
            type="button"
            title={text}
            aria-pressed={items.includes(value)}
            onClick={() => toggle(value)}
          >
            {name}
          </button>
        ))}
      </div>
      {options.length > MOST_TOGGLES && (
        <button type="button" onClick={() => set(options.map(({ value }) => value))}>
          Choose All
        </button>
      )}
    </>
  );
}

interface Action {
  readonly name: string;
  readonly isPossible: boolean;
  run(): void;
}

/** It follows its item to a new place, and so takes the focus back to the button that was pressed. */
function Actions({
  actions,
  pressed,
}: {
  readonly actions: readonly Action[];
  readonly pressed?: string;
}): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const buttons = [...(row.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    if (pressed) (buttons.find(({ textContent }) => textContent === pressed) ?? buttons[0])?.focus();
  }, [pressed]);
  return (
    <div ref={row} class="row actions">
      {actions.map(({ name, isPossible, run }) => (
        <button key={name} type="button" disabled={!isPossible} onClick={run}>
          {name}
        </button>
      ))}
    </div>
  );
}

/** `Item` draws any field, and is passed in because it draws lists too. */
export function Items({ Item, ...slot }: Slot<FieldOf<'list'>> & { readonly Item: ComponentType<Slot> }): JSX.Element {
  const { form, field, path, label, set } = slot;
  const items = itemsIn(slot);
  const order = [...items.keys()];
  const name = itemNameOf(label, field);
  const [menu, setMenu] = useState<{ readonly index: number; readonly pressed?: string }>();
  const hasRoom = items.length < field.most;

  function move(index: number, to: number, pressed: string): void {
    const moved = order.with(index, to).with(to, index);
    set(moved.map((from) => items[from]));
    form.outline.reorder(path, moved);
    form.outline.goTo([...path, to]);
    setMenu({ index: to, pressed });
  }

  function insert(index: number, item: unknown): void {
    set(items.toSpliced(index, 0, amongOthers(item, items)));
    form.outline.reorder(path, order.toSpliced(index, 0, -1));
    openAdded(form, field.of, [...path, index]);
    setMenu(undefined);
  }

  function remove(index: number): void {
    set(items.length > field.least ? items.toSpliced(index, 1) : undefined);
    form.outline.reorder(path, order.toSpliced(index, 1));
    setMenu(undefined);
  }

  function toolsFor(index: number): Slot['tools'] {
    const isOpen = menu?.index === index;
    const canRemove = items.length > field.least || (field.isOptional && items.length === 1);
    const actions: Action[] = [
      { name: 'Up', isPossible: index > 0, run: () => move(index, index - 1, 'Up') },
      { name: 'Down', isPossible: index < items.length - 1, run: () => move(index, index + 1, 'Down') },
      { name: 'Duplicate', isPossible: hasRoom, run: () => insert(index + 1, items[index]) },
      { name: 'Remove', isPossible: canRemove, run: () => remove(index) },
    ];
    const about = `Move, duplicate or remove ${name} ${index + 1}`;
    return {
      button: (
        <button
          type="button"
          class="tool"
          title={about}
          aria-label={about}
          aria-expanded={isOpen}
          onClick={() => setMenu(isOpen ? undefined : { index })}
        >
          •••
        </button>
      ),
      row: isOpen && <Actions actions={actions} pressed={menu.pressed} />,
    };
  }

  // A file may hold any number too many, and its mistake says so.
  const shown = items.slice(0, field.most + MOST_TOGGLES);
  return (
    <>
      {shown.map((value, index) => (
        <Item
          key={index}
          {...{ form, value }}
          field={field.of}
          path={[...path, index]}
          label={`${name} ${index + 1}`}
          set={(item, run) => set(items.with(index, item), run)}
          tools={toolsFor(index)}
        />
      ))}
      {hasRoom && (
        <button
          type="button"
          class="add"
          onClick={() =>
            insert(items.length, blankOf(field.of, field.of.kind === 'list' ? [] : [...items, ...besides(slot)]))
          }
        >
          Add {name}
        </button>
      )}
    </>
  );
}
