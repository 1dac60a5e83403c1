import starterUrl from '../../../assets/rooms/starter.glb?url';
import { download } from '../../stage/gltf.ts';
import { downloadBlob } from '../../ui/download.ts';
import type { ButtonOptions } from '../../ui/kit.ts';
import { messageOf } from '../notices.ts';
import type { Additions } from '../ship/site-zip.ts';
import type { News } from './news.ts';

export interface Downloads {
  starter(): ButtonOptions;
  site(): ButtonOptions;
}

/** The buttons that hand a designer a file. `onShow` gives what the site is to open on. */
export function createDownloads({ say, complain }: News, onShow: () => readonly Additions[]): Downloads {
  let isPacking = false;

  async function saveStarter(): Promise<void> {
    try {
      downloadBlob('starter.glb', new Blob([await download(starterUrl)]));
      say('Import starter.glb into Blender, and export it when it is yours.');
    } catch (error) {
      complain(`The starter could not be saved. ${messageOf(error)}`);
    }
  }

  async function saveSite(): Promise<void> {
    isPacking = true;
    say('Packing the site…');
    try {
      const { siteZip } = await import('../ship/site-zip.ts');
      // The list of files must be as new as the files that the host has now.
      const zip = await siteZip(merged(onShow()), (path) => download(path, { cache: 'no-cache' }));
      downloadBlob('chamber-deck-site.zip', zip);
      isPacking = false;
      say('Unzip the site on any web host, or upload it to itch.io.');
    } catch (error) {
      isPacking = false;
      complain(`The site could not be saved. ${messageOf(error)}`);
    }
  }

  return {
    starter: () => ({ label: 'Save Starter', onPress: saveStarter }),
    site: () => ({
      label: 'Download Site',
      onPress: saveSite,
      disabled: isPacking ? 'The site is being packed.' : undefined,
    }),
  };
}

function merged(additions: readonly Additions[]): Additions {
  return {
    files: Object.assign({}, ...additions.map(({ files }) => files)),
    defaults: Object.assign({}, ...additions.map(({ defaults }) => defaults)),
  };
}
