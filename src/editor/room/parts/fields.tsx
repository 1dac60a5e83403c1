import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LONGEST_TEXT } from '../../../rooms/settings.ts';
import type { ButtonOptions } from '../../../ui/kit.ts';

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  /** `run` names the field, so that a run of changes to it is undone as one. */
  onChange(value: T, run: string): void;
}

interface TypedProps<T> extends FieldProps<T | undefined> {
  readonly placeholder?: string;
  readonly hint?: string;
  /** It reports when it is left, or on Enter, and not at each key. */
  readonly waits?: boolean;
}

/** Gives the value, or else what is wrong with the text. */
type Reader<T> = (text: string) => { readonly value?: T; readonly mistake?: string };

/** Shows the text as it was typed, for as long as the value is the one that it gave. */
function Typed<T>(props: TypedProps<T> & { read: Reader<T>; type: string; maxLength?: number }): JSX.Element {
  const { label, value, placeholder, hint, waits, read, onChange } = props;
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; value?: T; mistake?: string }>();
  const own = typed?.value === value ? typed : undefined;
  const note = own?.mistake ?? hint;

  function take(text: string, reports: boolean): void {
    const result = read(text);
    const isReported = reports && !result.mistake;
    setTyped({ text, value: isReported ? result.value : value, mistake: result.mistake });
    if (isReported) onChange(result.value, id);
  }

  if (typed && !own) setTyped(undefined);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...{ id, placeholder, type: props.type as 'text', maxLength: props.maxLength }}
        step={props.type === 'number' ? 'any' : undefined}
        value={own?.text ?? `${value ?? ''}`}
        aria-invalid={!!own?.mistake}
        aria-describedby={note && `${id}-note`}
        onInput={({ currentTarget }) => take(currentTarget.value, !waits)}
        onChange={({ currentTarget }) => waits && take(currentTarget.value, true)}
        onBlur={() => props.type === 'number' && setTyped(undefined)}
      />
      {note && (
        <p id={`${id}-note`} class={own?.mistake ? 'mistake' : 'hint'}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField(props: TypedProps<string>): JSX.Element {
  return (
    <Typed {...props} type="text" maxLength={LONGEST_TEXT} read={(text) => ({ value: text.trim() || undefined })} />
  );
}

/** Nobody types the `https://`. */
function readAddress(text: string): ReturnType<Reader<string>> {
  const given = text.trim();
  const value = /^[a-z]+:(?!\d)/i.test(given)
    ? given.replace(/^\w+/, (scheme) => scheme.toLowerCase())
    : `https://${given}`;
  if (!given) return {};
  return /^https?:\/\/[^\s/@]+\S*$/.test(value)
    ? { value }
    : { mistake: 'This is not a web address, such as example.com/me.' };
}

export function AddressField(props: TypedProps<string>): JSX.Element {
  return <Typed {...props} type="url" maxLength={1000} read={readAddress} />;
}

interface NumberProps extends FieldProps<number>, Pick<TypedProps<number>, 'waits'> {
  readonly min: number;
  readonly max: number;
}

export function NumberField({ min, max, onChange, ...props }: NumberProps): JSX.Element {
  const read: Reader<number> = (text) =>
    text && +text >= min && +text <= max ? { value: +text } : { mistake: `From ${min} to ${max}.` };
  return <Typed {...props} type="number" read={read} onChange={(value, run) => onChange(value ?? min, run)} />;
}

interface SliderProps extends NumberProps {
  /** The value, as it is said. */
  readonly text: string;
  readonly step?: number;
}

export function Slider({ label, value, text, min, max, step = 0.01, onChange }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        {...{ id, min, max, step, value }}
        type="range"
        aria-valuetext={text}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber, id)}
      />
      <span aria-hidden="true">{text}</span>
    </div>
  );
}

export function Select<T extends string>(
  props: FieldProps<T> & { readonly options: readonly (readonly [T, string])[] },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value as T, id)}
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked, label)} />
      {label}
    </label>
  );
}

interface ButtonProps extends Pick<ButtonOptions, 'label' | 'pressed' | 'onPress'> {
  /** Why it cannot be pressed. */
  readonly disabled?: string | false;
  readonly isPrimary?: boolean;
  /** Shown in place of the label, where what is round it says the rest. */
  readonly children?: ComponentChildren;
}

export function Button({ label, pressed, disabled, isPrimary, onPress, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'primary' : undefined}
      aria-label={children ? label : undefined}
      aria-pressed={pressed}
      disabled={!!disabled}
      title={disabled || undefined}
      onClick={() => onPress()}
    >
      {children ?? label}
    </button>
  );
}
