// What a list or a group of fields is set in.
import type { ComponentChildren, JSX } from 'preact';
import { Tool } from '../../dock/tool.tsx';
import { Notes } from './notes.tsx';
import { isWithin } from './outline.ts';
import { besides, mistakeAt, openAdded, type Slot } from './slot.ts';
import { summaryOf } from './summary.ts';
import { blankOf } from './values.ts';

export interface SectionProps {
  readonly slot: Slot;
  /** Nothing inside has a place of its own for a mistake. */
  readonly isWhole?: boolean;
  readonly children: ComponentChildren;
}

function LeaveOut({ field, label, value, set }: Slot): JSX.Element | null {
  if (!field.isOptional || value === undefined) return null;
  return <Tool icon="close" label={`Leave Out ${label}`} onClick={() => set(undefined)} />;
}

interface FoldProps extends SectionProps {
  readonly summary?: string;
  /** Whether the mistake is inside, where its path does not say. */
  readonly holdsMistake?: boolean;
}

/** Its contents are drawn only while it is open, which keeps a long file quick. */
export function Fold({ slot, isWhole, summary, holdsMistake, children }: FoldProps): JSX.Element {
  const { form, field, path, label, value, tools } = slot;
  const isOpen = form.outline.isOpen(path);
  const isFaulty = holdsMistake ?? isWithin(form.mistake(), path);
  return (
    // biome-ignore lint/a11y/useSemanticElements: A fieldset's legend cannot share a row with buttons.
    <div role="group" aria-label={label} class={tools ? 'fold item' : 'fold'}>
      <div class="head">
        <button type="button" class="title" aria-expanded={isOpen} onClick={() => form.outline.setOpen(path, !isOpen)}>
          <b>{label}</b>{' '}
          <span class={isFaulty ? 'mistake' : ''}>
            {isFaulty && !isOpen ? 'Has a mistake' : (summary ?? summaryOf(field, value, label))}
          </span>
        </button>
        {isOpen && <LeaveOut {...slot} />}
        {tools?.button}
      </div>
      {tools?.row}
      {isOpen && (
        <div class="inside">
          <Notes help={field.help} mistake={mistakeAt(slot, isWhole)} />
          {children}
        </div>
      )}
    </div>
  );
}

/** For what is short, or always wanted. */
export function Unfolded({ slot, isWhole, children }: SectionProps): JSX.Element {
  const { form, field, path, label, tools } = slot;
  return (
    // biome-ignore lint/a11y/useSemanticElements: A fieldset's legend cannot share a row with buttons.
    <div role="group" aria-label={label} class={tools ? 'unfolded item' : isWhole ? 'unfolded' : 'unfolded headed'}>
      <div class="head" onFocusIn={() => form.outline.goTo(path)}>
        <b>{label}</b>
        <LeaveOut {...slot} />
        {tools?.button}
      </div>
      {tools?.row}
      {children}
      <Notes help={field.help} mistake={mistakeAt(slot, isWhole)} />
    </div>
  );
}

/** A list, or a group that needs some of its fields, while it is left out. */
export function Absent(slot: Slot): JSX.Element {
  const { form, field, path, label, set } = slot;
  function add(): void {
    set(blankOf(field, besides(slot)));
    openAdded(form, field, path);
  }
  return (
    <div class="absent">
      <div>
        <b>{label}</b>
        <Notes help={field.help} mistake={mistakeAt(slot, true)} />
      </div>
      <Tool icon="plus" label={`Add ${label}`} onClick={add} />
    </div>
  );
}
