import type { JSX } from 'preact';
import { isPlain } from '../../rooms/settings.ts';
import type { RoomEditor } from './editor.ts';
import { Button, Slider } from './parts/fields.tsx';
import { goToTable, goToWhole, toggleTopDown } from './view-actions.ts';

const ADVICE = {
  touch: 'Tap a floor to put the table there. Drag to turn, pinch to go closer, and move with two fingers.',
  mouse: 'Click a floor to put the table there. Drag to turn, right-drag to move, wheel to go closer, WASD to fly.',
};

/** Lies over the scene, while the editor has the camera. */
export function CameraBar({ editor }: { readonly editor: RoomEditor }): JSX.Element | null {
  const { camera, state } = editor;
  const [survey, cut] = [editor.survey(), camera.cut()];
  if (editor.view() !== 'edit' || !editor.session.arrangement()) return null;
  const waits = !survey && 'The model is being measured.';

  const isNew = cut === undefined && isPlain(editor.session.history.present().settings);
  const advice = state.isAdding
    ? 'Choose a floor for the new table.'
    : isNew && ADVICE[matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse'];

  function setCut(height: number): void {
    camera.setCut(height);
    editor.setState({});
  }

  return (
    <fieldset class="camera-bar" aria-label="Camera">
      {survey && cut !== undefined && (
        <Slider
          label="Cut at"
          value={cut}
          text={`${cut.toFixed(1)} m`}
          min={survey.core.min.y}
          max={Math.max(cut, survey.core.max.y)}
          onChange={setCut}
        />
      )}
      {advice && <p role="status">{advice}</p>}
      <div>
        <Button label="Go to Table" onPress={() => goToTable(editor)}>
          Table
        </Button>
        <Button label="Show Whole Model" disabled={waits} onPress={() => goToWhole(editor)}>
          Whole
        </Button>
        <Button label="Top Down" pressed={cut !== undefined} disabled={waits} onPress={() => toggleTopDown(editor)} />
        <Button
          label="Look Around"
          pressed={state.turnsInPlace}
          onPress={() => editor.setState({ turnsInPlace: !state.turnsInPlace })}
        />
      </div>
    </fieldset>
  );
}
