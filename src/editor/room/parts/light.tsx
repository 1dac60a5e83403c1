import type { JSX } from 'preact';
import { Tool } from '../../../dock/tool.tsx';
import { fileNameOf } from '../../../rooms/files.ts';
import { type LightSettings, SKIES } from '../../../rooms/settings.ts';
import { pickFiles } from '../../../ui/files.ts';
import { COLOR } from '../../../ui/theme.ts';
import { Part } from '../../part.tsx';
import { withLight } from '../changes.ts';
import { openEnvironment } from '../files.ts';
import { Button, Check, Slider } from './fields.tsx';
import type { PartProps } from './props.ts';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function LightPart({ editor, settings, chosen, set }: PartProps): JSX.Element {
  const {
    sky,
    background = COLOR.night,
    exposure = 1,
    fog = 0,
    bloom = 0,
    shadows = false,
  } = { ...chosen.light, ...settings.light };
  const map = settings.light?.environment;
  const stops = Math.log2(exposure);
  const change = (changes: LightSettings, run?: string): void =>
    editor.session.change((design) => withLight(design, changes), run);
  const pickMap = (): void => pickFiles({}, ([file]) => editor.attempt(() => openEnvironment(editor, file)));

  return (
    <Part title="Light" summary={settings.light ? undefined : 'Automatic'}>
      <fieldset class="skies" aria-label="Sky">
        {SKIES.map((each) => (
          <button
            key={each}
            type="button"
            data-sky={each}
            aria-pressed={!map && each === sky}
            onClick={() => change({ sky: each, environment: undefined })}
          >
            {each === 'none' ? 'No Sky' : each.replace(/./, (first) => first.toUpperCase())}
          </button>
        ))}
      </fieldset>
      <div class="row">
        <Button
          label={map ? fileNameOf(map) : 'Open Environment Map'}
          pressed={map ? true : undefined}
          onPress={pickMap}
        />
        {map && (
          <Tool icon="remove" label="Remove Environment Map" onClick={() => change({ environment: undefined })} />
        )}
      </div>
      <Slider
        label="Exposure"
        value={stops}
        text={`×${exposure.toPrecision(2)}`}
        min={-2}
        max={2}
        step={0.1}
        onChange={(value, run) => change({ exposure: Number((2 ** value).toPrecision(3)) }, run)}
      />
      <Slider
        label="Fog"
        value={fog}
        text={percent(fog)}
        min={0}
        max={1}
        onChange={(value, run) => change({ fog: value }, run)}
      />
      <Slider
        label="Bloom"
        value={bloom}
        text={percent(bloom)}
        min={0}
        max={1}
        onChange={(value, run) => change({ bloom: value }, run)}
      />
      <div class="row">
        <Check label="Shadows" value={shadows} onChange={(value) => change({ shadows: value })} />
        <label class="check">
          <input
            type="color"
            value={background}
            onInput={({ currentTarget }) =>
              change({ background: currentTarget.value, sky: 'none', environment: undefined }, 'background')
            }
          />
          Background
        </label>
        <Button
          label="Automatic Light"
          disabled={!settings.light && 'The game has chosen this.'}
          onPress={() => set({ light: undefined })}
        >
          Automatic
        </Button>
      </div>
    </Part>
  );
}
