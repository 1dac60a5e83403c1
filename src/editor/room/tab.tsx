import type { JSX } from 'preact';
import './room.css';
import { withLight, withSettings } from './changes.ts';
import type { RoomEditor, RoomView } from './editor.ts';
import { Button } from './parts/fields.tsx';
import { LightPart } from './parts/light.tsx';
import { ModelPart, OpenFile } from './parts/model.tsx';
import type { PartProps } from './parts/props.ts';
import { Outputs, PublishPart, WordsPart } from './parts/publish.tsx';
import { ReportPart } from './parts/report.tsx';
import { TablePart } from './parts/table.tsx';
import { PlacesPart, TourPart } from './parts/views.tsx';

const PREVIEWS: readonly (readonly [RoomView, string])[] = [
  ['seat', 'Seat'],
  ['tour', 'Tour'],
  ['walk', 'Walk'],
];

interface TabProps {
  readonly editor: RoomEditor;
}

function OfferCard({ editor }: TabProps): JSX.Element | null {
  const { offer } = editor.state;
  if (!offer) return null;

  function answer(action: (() => unknown) | undefined): void {
    editor.setState({ offer: undefined });
    void editor.attempt(() => action?.());
  }

  return (
    <div class="stack">
      <div class="offer">
        <p role="status">{offer.text}</p>
        <Button label={offer.label} onPress={() => answer(offer.accept)} />
        <Button label="No Thanks" onPress={() => answer(offer.decline)} />
      </div>
    </div>
  );
}

/** For a built-in room, which cannot be edited. */
function Invitation({ editor }: TabProps): JSX.Element {
  return (
    <div class="stack">
      <div class="invitation">
        <h3>Bring your own level</h3>
        <p>Drop a .glb on this page, or a .gltf with its side files. It stays on this device, and is never changed.</p>
        <OpenFile editor={editor} isPrimary />
      </div>
      <div class="row">
        <Button label="Try the Starter Room" onPress={editor.openStarter} />
        <Button {...editor.saveStarter()} />
      </div>
      <ol class="steps">
        <li>The game finds a floor for its table, a tour and a light.</li>
        <li>You change whatever you like, and give it a title.</li>
        <li>Download Site packs it all for any web host, or for itch.io.</li>
      </ol>
    </div>
  );
}

function Previews({ editor }: TabProps): JSX.Element {
  const current = editor.view();
  return (
    <fieldset class="row previews" aria-label="Preview" data-previewing={current !== 'edit' || undefined}>
      {current === 'edit' ? (
        <span>Preview</span>
      ) : (
        <Button label="Back to Editing" isPrimary onPress={() => editor.setView('edit')} />
      )}
      {PREVIEWS.map(([view, name]) => (
        <Button
          key={view}
          label={`Preview ${name}`}
          pressed={view === current}
          onPress={() => editor.setView(view === current ? 'edit' : view)}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

/** In the order of the shortest path: open a file, adjust it, publish. */
export function RoomTab({ editor }: TabProps): JSX.Element {
  const { session, switcher } = editor;
  const layout = session.arrangement()?.layout;
  if (!layout)
    return (
      <>
        <OfferCard editor={editor} />
        <Invitation editor={editor} />
      </>
    );
  const props: PartProps = {
    ...{ editor, layout },
    settings: session.history.present().settings,
    chosen: session.chosen() ?? {},
    // The light's own change lets go of a map that is no longer used.
    set: (changes, run) => session.change((design) => withLight(withSettings(design, changes), {}), run),
  };
  return (
    <>
      <Previews editor={editor} />
      <OfferCard editor={editor} />
      <ModelPart {...props} />
      <TablePart {...props} />
      <PlacesPart {...props} />
      <TourPart {...props} />
      <WordsPart {...props} />
      <LightPart {...props} />
      <PublishPart {...props} />
      <Outputs editor={editor} />
      <ReportPart room={switcher.room()} />
    </>
  );
}
