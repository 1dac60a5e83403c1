import type { JSX } from 'preact';
import type { RoomEditor } from './editor.ts';
import { Button, Slider } from './parts/fields.tsx';
import { goToTable, goToWhole, toggleTopDown } from './view-actions.ts';

const ADVICE = {
  touch: 'Drag to turn. Two fingers move. Pinch to go closer, and through walls.',
  mouse: 'Drag to turn. Right-drag to move. Wheel to go closer. W, A, S, D, Q and E fly.',
};

/** Lies over the scene, while the editor has the camera. */
export function CameraBar({ editor }: { readonly editor: RoomEditor }): JSX.Element | null {
  const { camera, state } = editor;
  const [survey, cut] = [editor.survey(), camera.cut()];
  if (editor.view() !== 'edit' || !editor.session.arrangement()) return null;
  const waits = !survey && 'The model is being measured.';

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
      {cut === undefined && !state.hasSteered && (
        <p>{ADVICE[matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse']}</p>
      )}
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
