// The fields that hold one value.
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { pathText } from '../../play/file-problem.ts';
import type { Option } from './field.ts';
import { Notes } from './notes.tsx';
import { mistakeAt, type Slot } from './slot.ts';
import { complaintAbout, nameOf, written } from './values.ts';

/** Text that may be longer than this gets a box of several lines. */
const LONGEST_LINE = 100;
/** A list longer than this is put in the order of the alphabet, unless its names are as short as a playing card's. */
const MOST_UNSORTED = 12;
const ANOTHER_ROOM: Option = { value: Symbol('another'), name: 'Another address…' };

interface ControlProps extends Slot {
  readonly control: { readonly id: string; readonly 'aria-describedby': string; readonly 'aria-invalid': boolean };
}

function Picker({ field, value, set, control, options }: ControlProps & { options: readonly Option[] }): JSX.Element {
  const isSorted =
    options.length > MOST_UNSORTED && field.holds !== 'room' && options.some(({ name }) => name.length > 3);
  const listed: Option[] = [
    ...(field.isOptional || value === undefined ? [{ value: undefined, name: 'Default' }] : []),
    ...(isSorted ? options.toSorted((a, b) => a.name.localeCompare(b.name)) : options),
  ];
  // What a file gave stays until something else is picked.
  if (!listed.some((option) => option.value === value)) listed.push({ value, name: nameOf(field, value) });
  return (
    <select
      {...control}
      class={value === undefined ? 'unset' : ''}
      onChange={({ currentTarget }) => set(listed[currentTarget.selectedIndex]?.value)}
    >
      {listed.map((option) => (
        <option key={option.value} selected={option.value === value}>
          {option.name}
        </option>
      ))}
    </select>
  );
}

function Typed({ field, path, value, set, control }: ControlProps): JSX.Element {
  const [typed, setTyped] = useState<string>();

  /** What is not a number stays as text, for the reader to complain of. */
  function parsed(text: string): unknown {
    if (text === '' && field.isOptional) return undefined;
    return field.kind === 'number' && /^\s*-?\d{1,15}\s*$/.test(text) ? Number(text) : text;
  }
  const props = {
    ...control,
    value: typed !== undefined && parsed(typed) === value ? typed : written(value),
    placeholder: field.isOptional ? 'Default' : undefined,
    onInput({ currentTarget }: { readonly currentTarget: { readonly value: string } }): void {
      setTyped(currentTarget.value);
      set(parsed(currentTarget.value), pathText(path));
    },
  };
  const isProse = field.kind === 'text' && field.most > LONGEST_LINE && !field.holds && !field.isRare;
  if (isProse) return <textarea rows={2} {...props} />;
  return (
    <input type="text" autocomplete="off" inputMode={field.kind === 'number' ? 'numeric' : undefined} {...props} />
  );
}

function RoomPicker(props: ControlProps): JSX.Element {
  const { form, value, set, control, label } = props;
  const rooms = form.rooms();
  const [wantsAnother, setWantsAnother] = useState(false);
  const isTyped = wantsAnother || (value !== undefined && !rooms.some((room) => room.value === value));

  function pick(picked: unknown): void {
    setWantsAnother(picked === ANOTHER_ROOM.value);
    if (picked !== ANOTHER_ROOM.value) set(picked);
  }
  function type(text: unknown, run?: string): void {
    setWantsAnother(true);
    set(text, run);
  }
  const address = { ...control, id: `${control.id}-address`, 'aria-label': `${label} address`, autocapitalize: 'off' };
  return (
    <>
      <Picker {...props} options={[...rooms, ANOTHER_ROOM]} value={isTyped ? ANOTHER_ROOM.value : value} set={pick} />
      {isTyped && <Typed {...props} set={type} control={address} />}
    </>
  );
}

export function Leaf(slot: Slot): JSX.Element {
  const { form, field, path, label, value, tools } = slot;
  const id = useId();
  const complaint = complaintAbout(field, value);
  const mistake = complaint ? `${label} ${complaint}` : mistakeAt(slot, true);
  const props = { ...slot, control: { id, 'aria-describedby': `${id}-notes`, 'aria-invalid': !!mistake } };
  const about = field.kind === 'choice' ? field.options.find((option) => option.value === value)?.text : undefined;
  const set =
    field.holds === 'table' ? (table: unknown): void => form.change(form.atTable(path.slice(0, -1), table)) : slot.set;
  const isWide = field.kind === 'text' && !field.holds;
  return (
    <div class={isWide ? 'leaf wide' : 'leaf'} onFocusIn={() => form.outline.goTo(path)}>
      <label for={id}>{label}</label>
      {field.kind === 'choice' && <Picker {...props} set={set} options={field.options} />}
      {field.kind !== 'choice' && (field.holds === 'room' ? <RoomPicker {...props} /> : <Typed {...props} />)}
      {tools?.button}
      {tools?.row}
      <Notes id={`${id}-notes`} mistake={mistake} help={about ?? field.help} />
    </div>
  );
}

/** What a file has that no control can show: a field that does not exist, or one of the wrong kind. */
export function Misfit(slot: Omit<Slot, 'field'> & { readonly complaint?: string; mend(): void }): JSX.Element {
  const { label, value, complaint, mend } = slot;
  return (
    <div class="leaf misfit">
      <code>{`${label}: ${JSON.stringify(value)?.slice(0, 200)}`}</code>
      <button type="button" aria-label={`Clear ${label}`} onClick={mend}>
        Clear
      </button>
      <Notes mistake={mistakeAt(slot, true) ?? `${label} ${complaint ?? 'is not a field.'}`} />
    </div>
  );
}
