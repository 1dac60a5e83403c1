import type { JSX } from 'preact';
import { Tool } from '../../../dock/tool.tsx';
import { counted } from '../../../rooms/markers.ts';
import { MOST_TOUR_STOPS, type ViewSettings } from '../../../rooms/settings.ts';
import { Part } from '../../part.tsx';
import {
  changeTour,
  goToSeat,
  goToSpawn,
  goToStop,
  spawnOf,
  stopFromView,
  stopsOf,
  takeSeat,
  takeSpawn,
} from '../view-actions.ts';
import { Button, Slider, TextField } from './fields.tsx';
import type { PartProps } from './props.ts';

const DEGREES = 180 / Math.PI;
const CHOSEN = 'The game has chosen this.';
/** The ceiling that Top Down cuts away would be back in the picture. */
const LOOKING_DOWN = 'Leave Top Down first.';

interface PlaceProps {
  readonly name: string;
  readonly isOwn: boolean;
  readonly cannotTake?: string | false;
  go(): void;
  take(): void;
  reset(): void;
}

function Place({ name, isOwn, cannotTake, go, take, reset }: PlaceProps): JSX.Element {
  return (
    <div class="row place">
      <Tool icon="eye" label={`Go to ${name}`} onClick={go} />
      <Button label={`${name} from View`} disabled={cannotTake} onPress={take} />
      <Button label={`Automatic ${name}`} disabled={!isOwn && CHOSEN} onPress={reset}>
        Automatic
      </Button>
    </div>
  );
}

export function PlacesPart({ editor, layout, settings, set }: PartProps): JSX.Element {
  const spawn = spawnOf(editor);
  return (
    <Part title="Seat and spawn">
      <p class="hint">Move the camera to where the player sits, or to where a walk begins.</p>
      <Place
        name="Seat"
        isOwn={!!settings.seat}
        cannotTake={!!editor.state.beforeTopDown && LOOKING_DOWN}
        go={() => goToSeat(editor)}
        take={() => editor.attempt(() => takeSeat(editor))}
        reset={() => set({ seat: undefined })}
      />
      <Place
        name="Spawn"
        isOwn={!!settings.spawn}
        go={() => spawn && goToSpawn(editor, layout.frame, spawn)}
        take={() => editor.attempt(() => takeSpawn(editor))}
        reset={() => set({ spawn: undefined })}
      />
    </Part>
  );
}

function Stop({ editor, layout, stop, index }: PartProps & { stop: ViewSettings; index: number }): JSX.Element {
  const name = `Stop ${index + 1}`;
  const { length } = stopsOf(editor);
  const update = (changes: Partial<ViewSettings>, run?: string): void =>
    changeTour(editor, (stops) => stops.with(index, { ...stop, ...changes }), run);
  const moveTo = (to: number): void => changeTour(editor, (stops) => stops.toSpliced(index, 1).toSpliced(to, 0, stop));
  return (
    <li class="card stop">
      <b aria-hidden="true">{index + 1}</b>
      <TextField
        label={`${name} caption`}
        placeholder="Caption"
        value={stop.caption}
        onChange={(caption, run) => update({ caption }, run)}
      />
      <div class="row">
        <Tool icon="eye" label={`Go to ${name}`} onClick={() => goToStop(editor, layout.frame, stop)} />
        <Tool
          icon="camera"
          label={`Replace ${name} with This View`}
          disabled={!!editor.state.beforeTopDown}
          onClick={() => update(stopFromView(editor, layout.frame))}
        />
        <Tool icon="up" label={`Move ${name} Earlier`} disabled={index === 0} onClick={() => moveTo(index - 1)} />
        <Tool
          icon="down"
          label={`Move ${name} Later`}
          disabled={index === length - 1}
          onClick={() => moveTo(index + 1)}
        />
        <Tool
          icon="remove"
          label={`Delete ${name}`}
          disabled={length === 1}
          onClick={() => changeTour(editor, (stops) => stops.toSpliced(index, 1))}
        />
      </div>
    </li>
  );
}

export function TourPart(props: PartProps): JSX.Element {
  const { editor, layout, settings, chosen, set } = props;
  const stops = stopsOf(editor);
  const fov = Math.round(editor.camera.viewpoint().fov * DEGREES);
  const isFinding = !settings.tour && !chosen.tour;
  const cannotAdd =
    (isFinding && 'The game is still choosing its stops.') ||
    (!!editor.state.beforeTopDown && LOOKING_DOWN) ||
    (stops.length >= MOST_TOUR_STOPS && `A tour can have ${MOST_TOUR_STOPS} stops.`);

  function add(): void {
    changeTour(editor, (before) => [...before, stopFromView(editor, layout.frame)]);
    editor.say(`This view is stop ${stops.length + 1}.`);
  }

  function setFov(degrees: number): void {
    editor.camera.setFov(degrees / DEGREES);
    editor.setView('edit');
    editor.setState({});
  }

  return (
    <Part
      title="Tour"
      summary={isFinding ? 'Choosing…' : `${counted(stops.length, 'stop')}${settings.tour ? '' : ', automatic'}`}
    >
      <p class="hint">Visitors see these views in turn. The first is also your site’s poster.</p>
      <ol class="stack">
        {stops.map((stop, index) => (
          <Stop key={index} {...{ ...props, stop, index }} />
        ))}
      </ol>
      <Slider label="Lens" value={fov} text={`${fov}°`} min={15} max={100} step={1} onChange={setFov} />
      <div class="row">
        <Button label="Add Stop from View" disabled={cannotAdd} onPress={add} />
        <Button label="Automatic Tour" disabled={!settings.tour && CHOSEN} onPress={() => set({ tour: undefined })}>
          Automatic
        </Button>
      </div>
    </Part>
  );
}
