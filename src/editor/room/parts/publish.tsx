import type { JSX } from 'preact';
import { OPENINGS } from '../../../rooms/settings.ts';
import { Part } from '../../part.tsx';
import { saveSettings } from '../files.ts';
import { AddressField, Button, Select, TextField } from './fields.tsx';
import type { PartProps } from './props.ts';

const OPENING_NAMES = { tour: 'The tour', walk: 'A walk', table: 'The table' } as const;

export function WordsPart({ editor, settings, set }: PartProps): JSX.Element {
  const { title, byline, link } = editor.switcher.room();
  return (
    <Part title="Title and name">
      <TextField
        label="Title"
        value={settings.title}
        placeholder={title}
        onChange={(text, run) => set({ title: text }, run)}
      />
      <TextField
        label="Your name"
        value={settings.byline}
        placeholder={byline}
        onChange={(text, run) => set({ byline: text }, run)}
      />
      <AddressField
        label="Your link"
        value={settings.link}
        placeholder={link}
        onChange={(text, run) => set({ link: text }, run)}
      />
      <TextField
        label="Description"
        value={settings.description}
        onChange={(text, run) => set({ description: text }, run)}
      />
    </Part>
  );
}

export function PublishPart({ settings, set }: PartProps): JSX.Element {
  return (
    <Part title="Publish">
      <Select
        label="The site opens on"
        value={settings.opensOn ?? 'tour'}
        options={OPENINGS.map((opening) => [opening, OPENING_NAMES[opening]])}
        onChange={(opensOn) => set({ opensOn })}
      />
      <AddressField
        label="Where the site will be"
        hint="If you know it. Previews of a link need it to find your poster."
        value={settings.siteAddress}
        onChange={(siteAddress, run) => set({ siteAddress }, run)}
      />
    </Part>
  );
}

export function Outputs({ editor }: Pick<PartProps, 'editor'>): JSX.Element {
  return (
    <div class="row outputs">
      <Button label="Save Room Settings" onPress={() => editor.attempt(() => saveSettings(editor))} />
      <Button {...editor.downloadSite()} isPrimary />
    </div>
  );
}
