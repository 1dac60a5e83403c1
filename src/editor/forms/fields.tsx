// Draws any field, by its kind.
import type { JSX } from 'preact';
import { brief } from '../../play/file-problem.ts';
import { type Field, type FieldOf, isLeaf, labelOf } from './field.ts';
import { Leaf, Misfit } from './inputs.tsx';
import { Items, MOST_TOGGLES, Toggles } from './lists.tsx';
import { isWithin, MORE } from './outline.ts';
import { Absent, Fold, Unfolded } from './section.tsx';
import { fieldAt, type Slot } from './slot.ts';
import { blankOf, complaintAbout, isFields, isToggled, withField } from './values.ts';

/** An item with no more plain fields than this is not worth folding. */
const MOST_UNFOLDED = 3;
const MOST_STRAYS = 20;

export function Group(slot: Slot<FieldOf<'group'>>): JSX.Element {
  const { form, field, path, value, set } = slot;
  const held = isFields(value) ? value : {};
  const order = Object.keys(field.fields);
  const placeOf = (key: string): Omit<Slot, 'field' | 'label'> => ({
    form,
    path: [...path, key],
    value: held[key],
    set: (next, run) => set(withField(held, key, next, order), run),
  });
  const slots = Object.entries(field.fields).flatMap(([key, each]): Slot[] => {
    const here = fieldAt(form, each, [...path, key]);
    return here ? [{ ...placeOf(key), field: here, label: labelOf(key, here) }] : [];
  });
  const drawn = (each: Slot): JSX.Element => <AnyField key={each.path.at(-1)} {...each} />;
  // A mistake's path does not lead through that fold, so its field comes out to be shown.
  const isFolded = (each: Slot): boolean =>
    !!each.field.isRare && (form.outline.isOpen([...path, MORE]) || !form.outline.isRevealed(each.path));
  const rare = slots.filter(isFolded);
  const strays = Object.keys(held).filter((key) => !order.includes(key));
  const more: Slot = {
    ...slot,
    field: { ...field, isOptional: false, help: undefined },
    path: [...path, MORE],
    label: 'More',
    tools: undefined,
  };
  return (
    <>
      {strays.slice(0, MOST_STRAYS).map((key) => (
        <Misfit key={`stray ${key}`} {...placeOf(key)} label={brief(key)} mend={() => placeOf(key).set(undefined)} />
      ))}
      {slots.filter((each) => !isFolded(each)).map(drawn)}
      {rare.length > 0 && (
        <Fold
          slot={more}
          holdsMistake={rare.some((each) => isWithin(form.mistake(), each.path))}
          summary={rare.map(({ label }) => label).join(', ')}
        >
          {rare.map(drawn)}
        </Fold>
      )}
    </>
  );
}

function isShort(field: Field): boolean {
  const inside = field.kind === 'group' ? Object.values(field.fields) : undefined;
  return !!inside && inside.length <= MOST_UNFOLDED && inside.every(isLeaf);
}

function AnyField(slot: Slot): JSX.Element {
  const { field, value, set, tools } = slot;
  if (field.kind !== 'list' && field.kind !== 'group') return <Leaf {...slot} />;
  if (value !== undefined && !(field.kind === 'list' ? Array.isArray(value) : isFields(value))) {
    const mend = (): void => set(field.isOptional ? undefined : blankOf(field));
    return <Misfit {...slot} complaint={complaintAbout(field, value)} mend={mend} />;
  }
  if (isToggled(field)) {
    const Section = field.of.options.length > MOST_TOGGLES ? Fold : Unfolded;
    return (
      <Section slot={slot} isWhole>
        <Toggles {...slot} field={field} />
      </Section>
    );
  }
  const needsAdding = field.kind === 'list' || Object.values(field.fields).some(({ isOptional }) => !isOptional);
  if (value === undefined && needsAdding) return <Absent {...slot} />;
  const Section = field.isOptional || (tools && !isShort(field)) ? Fold : Unfolded;
  return (
    <Section slot={slot}>
      {field.kind === 'list' ? <Items {...slot} field={field} Item={AnyField} /> : <Group {...slot} field={field} />}
    </Section>
  );
}
