import type { JSX } from 'preact';
import { Tool } from '../../../dock/tool.tsx';
import { tableInModel, tidy, toWorld } from '../../../rooms/frame.ts';
import { MOST_TABLES, type Point } from '../../../rooms/settings.ts';
import { Part } from '../../part.tsx';
import { resized } from '../scene/floors.ts';
import { allTables, currentIndex, moveTable, RADIUS, removeTable, selectTable, setOwnTable } from '../table-actions.ts';
import { goToTable } from '../view-actions.ts';
import { Button, Check, NumberField } from './fields.tsx';
import { signOfUnit } from './model.tsx';
import type { PartProps } from './props.ts';

const DEGREES = 180 / Math.PI;
const FARTHEST = 1e8;

export function TablePart({ editor, layout, settings }: PartProps): JSX.Element | null {
  const { frame } = layout;
  const { isAdding } = editor.state;
  const [tables, index] = [allTables(editor), currentIndex(editor)];
  const place = tables[index];
  if (!place) return null;
  const { position, yaw, radius } = tableInModel(frame, place);
  const unit = signOfUnit(frame.metresPerUnit);
  const isAutomatic = index === 0 && !settings.table;
  const press = matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Click';
  const surface = place.ownTable ? 'the top of a table, or a floor,' : 'a floor';

  function visit(action: () => unknown): Promise<void> {
    return editor.attempt(async () => {
      await action();
      await editor.session.settled();
      goToTable(editor);
    });
  }

  function add(): void {
    editor.setView('edit');
    editor.setState({ isAdding: !isAdding });
  }

  return (
    <Part
      title="Table"
      summary={tables.length > 1 ? `${tables.length} tables` : isAutomatic ? 'Automatic' : 'Placed by you'}
    >
      <p class="hint">
        {press} {surface} to put the game there. Drag an arrow to move it, the ring to turn it, or the cube to size it.
      </p>
      {tables.length > 1 && (
        <div class="row">
          {tables.map((_, each) => (
            <Button
              key={each}
              label={`Table ${each + 1}`}
              pressed={each === index}
              onPress={() => visit(() => selectTable(editor, each))}
            />
          ))}
        </div>
      )}
      <div class="row numbers" key={index}>
        {['X', 'Y', 'Z'].map((axis, at) => (
          <NumberField
            key={axis}
            label={`${axis} (${unit})`}
            value={position[at] ?? 0}
            min={-FARTHEST}
            max={FARTHEST}
            onChange={(value, run) =>
              moveTable(editor, { ...place, at: toWorld(frame, position.with(at, value) as unknown as Point) }, run)
            }
          />
        ))}
      </div>
      <div class="row numbers" key={`turn ${index}`}>
        <NumberField
          label="Turn (°)"
          value={Math.round(yaw * DEGREES * 10) / 10}
          min={-360}
          max={360}
          onChange={(degrees, run) => moveTable(editor, { ...place, yaw: degrees / DEGREES }, run)}
        />
        <NumberField
          label={`Radius (${unit})`}
          value={Number(radius.toPrecision(4))}
          min={tidy(RADIUS.least / frame.metresPerUnit)}
          max={tidy(RADIUS.most / frame.metresPerUnit)}
          onChange={(value, run) => moveTable(editor, resized(place, value * frame.metresPerUnit), run)}
        />
      </div>
      <Check
        label="My model has a table here"
        value={!!place.ownTable}
        onChange={(isOwn) => setOwnTable(editor, isOwn)}
      />
      <div class="row">
        {index === 0 && (
          <Button
            label="Automatic Table"
            disabled={isAutomatic && 'The game has placed it.'}
            onPress={() => visit(() => removeTable(editor))}
          >
            Automatic
          </Button>
        )}
        <Button
          label="Add Table"
          pressed={isAdding}
          disabled={tables.length >= MOST_TABLES && `A room can have ${MOST_TABLES} tables.`}
          onPress={add}
        />
        {index > 0 && <Tool icon="remove" label={`Remove Table ${index + 1}`} onClick={() => removeTable(editor)} />}
      </div>
      {(isAdding || tables.length > 1) && <p class="hint">A level goes on from one table to the next.</p>}
    </Part>
  );
}
