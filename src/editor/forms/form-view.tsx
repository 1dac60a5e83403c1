// A whole tab: where a file comes from, its fields, and what can be done with it.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { titled } from '../../play/titled.ts';
import type { FileKind } from './draft.ts';
import type { FieldOf } from './field.ts';
import { Group } from './fields.tsx';
import type { Form } from './form.ts';
import './forms.css';
import { spotAt, spotName } from './spot.ts';

/** Something that the form can be filled from. */
export interface Source {
  readonly name: string;
  open(): void;
}

/** What the page does for a form. `play` and `save` are called only while it has no mistake. */
export interface FormActions {
  sources(): readonly Source[];
  openFile(): void;
  save(): void;
  play(): void;
  usePosition(): void;
  /** Whether the form as it stands is what is on show, and so what Download Site would publish. */
  isOnShow(): boolean;
  downloadSite(): { readonly onPress?: () => void; readonly disabled?: string };
}

interface FormViewProps {
  readonly kind: FileKind;
  readonly form: Form;
  readonly actions: FormActions;
}

function Sources({ actions }: Pick<FormViewProps, 'actions'>): JSX.Element {
  const sources = actions.sources();
  function onChange({ currentTarget }: { readonly currentTarget: HTMLSelectElement }): void {
    sources[currentTarget.selectedIndex - 1]?.open();
    currentTarget.selectedIndex = 0;
  }
  return (
    <select aria-label="Start from" onChange={onChange}>
      <option>Start from…</option>
      {sources.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function Standing({ form, actions, show }: FormViewProps & { show(): void }): JSX.Element {
  const isOnShow = actions.isOnShow();
  const site = actions.downloadSite();
  const [state, text] = form.mistake()
    ? ['faulty', 'It has a mistake, so it cannot be played or saved yet.']
    : isOnShow
      ? ['played', 'This is on the table, and is what your site will hold.']
      : ['unplayed', 'Not played as it stands. Play it, and Download Site will publish it.'];
  return (
    <div class="standing" data-state={state}>
      <p>{text}</p>
      {state === 'faulty' && (
        <button type="button" onClick={show}>
          Show Mistake
        </button>
      )}
      {state === 'played' && (
        <button type="button" disabled={!!site.disabled} title={site.disabled} onClick={site.onPress}>
          Download Site
        </button>
      )}
    </div>
  );
}

export function FormView(props: FormViewProps): JSX.Element {
  const { kind, form, actions } = props;
  const root = useRef<HTMLDivElement>(null);
  const [timesShown, setTimesShown] = useState(0);
  const file = form.file();

  useLayoutEffect(() => {
    const message = timesShown > 0 && root.current?.querySelector<HTMLElement>('p.mistake');
    if (!message) return;
    (message.closest('.leaf')?.querySelector<HTMLElement>('input, select, textarea') ?? message).focus();
    message.scrollIntoView({ block: 'center' });
  }, [timesShown]);

  async function unlessFaulty(action?: () => void): Promise<void> {
    const mistake = await form.checked();
    if (!mistake) return action?.();
    form.outline.reveal(mistake.replace(/ .*/s, ''));
    setTimesShown((count) => count + 1);
  }

  // A mistake that is of no one field, such as a file that has grown too large.
  const general = form.mistake()?.match(/^(?:It|The file|Part) .*/)?.[0];
  return (
    <div ref={root} class="form">
      <div class="inside">
        <div class="row files">
          <Sources actions={actions} />
          <button type="button" onClick={actions.openFile}>
            Open File
          </button>
          <button type="button" onClick={() => unlessFaulty(actions.save)}>
            Save {titled(kind)}
          </button>
        </div>
        <Standing {...props} show={() => unlessFaulty()} />
        {general && <p class="mistake">{general}</p>}
        <Group
          form={form}
          field={form.root as FieldOf<'group'>}
          path={[]}
          label={titled(kind)}
          value={file}
          set={form.change}
        />
      </div>
      <div class="row play">
        {kind === 'level' && <p class="hint">Here: {spotName(file, spotAt(file, form.outline.here()))}</p>}
        <button type="button" onClick={actions.usePosition}>
          Use This Position
        </button>
        <button type="button" class="primary" onClick={() => unlessFaulty(actions.play)}>
          Play from Here
        </button>
      </div>
    </div>
  );
}

export function Waiting({ problem, retry }: { readonly problem?: string; retry(): void }): JSX.Element {
  return (
    <div class="stack">
      <p role="status">{problem ?? 'Loading the form…'}</p>
      {problem && (
        <button type="button" onClick={retry}>
          Try Again
        </button>
      )}
    </div>
  );
}
