import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../../rooms/frame.ts';
import { isPlain, plainSettings, UP_AXES, type UpAxis } from '../../../rooms/settings.ts';
import { pickFiles } from '../../../ui/files.ts';
import { Part } from '../../part.tsx';
import { withUnits, withUp } from '../changes.ts';
import type { RoomEditor } from '../editor.ts';
import { Button, NumberField, Select } from './fields.tsx';
import type { PartProps } from './props.ts';

const UNITS = [
  { metres: 1, name: 'Metres', sign: 'm' },
  { metres: 0.01, name: 'Centimetres', sign: 'cm' },
  { metres: 0.001, name: 'Millimetres', sign: 'mm' },
  { metres: 0.0254, name: 'Inches', sign: 'in' },
  { metres: 0.3048, name: 'Feet', sign: 'ft' },
] as const;

const unitOf = (metresPerUnit: number): (typeof UNITS)[number] | undefined =>
  UNITS.find(({ metres }) => metres === metresPerUnit);

export const signOfUnit = (metresPerUnit: number): string => unitOf(metresPerUnit)?.sign ?? 'units';

/** No file type is asked for: side files may be of any, and phones grey out the types that they do not know. */
export function OpenFile({ editor, isPrimary }: { editor: RoomEditor; isPrimary?: boolean }): JSX.Element {
  return <Button label="Open File" isPrimary={isPrimary} onPress={() => pickFiles({ multiple: true }, editor.take)} />;
}

export function ModelPart({ editor, layout, settings }: PartProps): JSX.Element {
  const { session, say } = editor;
  const { frame, suggestedUp } = layout;
  const { name } = editor.switcher.room();
  const [wantsCustom, setWantsCustom] = useState(false);
  const given = settings.metresPerUnit;
  const unit = wantsCustom ? 'custom' : given ? (unitOf(given)?.sign ?? 'custom') : 'automatic';
  const guess = unitOf(frame.metresPerUnit)?.sign ?? `${frame.metresPerUnit.toPrecision(2)} m`;

  function setUp(up: UpAxis): void {
    session.change((design) => withUp(design, up));
    if (settings.table || settings.tour || settings.spawn) say('The table and the views have been chosen afresh.');
  }

  function setUnits(metresPerUnit: number | undefined): void {
    session.change((design) => withUnits(design, metresPerUnit));
    if (settings.table && !settings.table.ownTable) say('The table has been placed afresh, at life size.');
  }

  function chooseUnit(sign: string): void {
    setWantsCustom(sign === 'custom');
    if (sign !== 'custom') setUnits(UNITS.find((each) => each.sign === sign)?.metres);
  }

  function startAfresh(): void {
    session.change(() => ({ settings: plainSettings(name) }));
    say('The game chooses everything again. Undo brings your settings back.');
  }

  return (
    <Part title="Model" summary={name}>
      {suggestedUp && (
        <div class="offer">
          <p>This model seems to be lying on its side.</p>
          <Button label="Stand It Up" isPrimary onPress={() => setUp(suggestedUp)} />
        </div>
      )}
      <div class="row">
        <OpenFile editor={editor} />
        <Button
          label="Start Afresh"
          disabled={isPlain(settings) && 'Nothing has been changed.'}
          onPress={startAfresh}
        />
      </div>
      <div class="row">
        <Select
          label="Up axis"
          value={settings.up ?? frame.up}
          options={UP_AXES.map((axis) => [axis, axis.toUpperCase().replace('-', '−')])}
          onChange={setUp}
        />
        <Select
          label="Units"
          value={unit}
          options={[
            ['automatic', given ? 'Automatic' : `Automatic (${guess})`],
            ...UNITS.map(({ sign, name: label }) => [sign, label] as const),
            ['custom', 'Custom'],
          ]}
          onChange={chooseUnit}
        />
      </div>
      {unit === 'custom' && (
        <NumberField
          label="Metres in one unit"
          value={tidy(given ?? frame.metresPerUnit)}
          min={1e-6}
          max={1e4}
          waits
          onChange={setUnits}
        />
      )}
    </Part>
  );
}
