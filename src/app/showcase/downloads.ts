import starterUrl from '../../../assets/rooms/starter.glb?url';
import { freshSeed } from '../../modes/deal.ts';
import { messageOf } from '../../modes/notices.ts';
import { causeOf, FileProblem } from '../../play/file-problem.ts';
import { pageMeta, STORAGE_META, siteDefaults } from '../../site/defaults.ts';
import type { SiteContent } from '../../site/show.ts';
import { download } from '../../stage/gltf.ts';
import { downloadBlob } from '../../ui/files.ts';
import type { ButtonOptions } from '../../ui/kit.ts';
import type { AppActor } from '../machine.ts';
import type { News } from './news.ts';

export interface Downloads {
  starter(): ButtonOptions;
  /** Takes what the site opens on if its settings do not say, in place of what is on show. */
  site(opensOn?: SiteContent['opensOn']): ButtonOptions;
}

async function read(path: string): Promise<Uint8Array<ArrayBuffer>> {
  // The list of files must be as new as the files that the host has now.
  return download(path, { cache: 'no-cache' }).catch((error) => {
    // That is how `fetch` says that there was no answer.
    throw error instanceof TypeError ? error : new FileProblem(messageOf(error));
  });
}

/** The buttons that hand a designer a file. `onShow` gives what the site is to open on. */
export function createDownloads(app: AppActor, { say, complain }: News, onShow: () => Promise<SiteContent>): Downloads {
  let isPacking = false;

  function designerId(): string {
    const known = app.getSnapshot().context.preferences.designerId;
    if (known) return known;
    const made = freshSeed();
    app.send({ type: 'prefer', changes: { designerId: made } });
    return made;
  }

  async function saveStarter(): Promise<void> {
    try {
      downloadBlob('starter.glb', new Blob([await read(starterUrl)]));
      say('Import starter.glb into Blender, and export it when it is yours.');
    } catch (error) {
      complain(`The starter could not be saved. ${causeOf(error)}`);
    }
  }

  async function saveSite(opensOn?: SiteContent['opensOn']): Promise<void> {
    isPacking = true;
    say('Packing the site…');
    try {
      const show = await onShow();
      const { additionsFor, siteZip } = await import('../../site/download-site.ts');
      const origin = { defaults: siteDefaults(), storageName: pageMeta(STORAGE_META), designerId };
      downloadBlob(
        'chamber-deck-site.zip',
        await siteZip(additionsFor({ ...show, ...(opensOn && { opensOn }) }, origin), read),
      );
      isPacking = false;
      say('Unzip the site on any web host, or upload it to itch.io.');
    } catch (error) {
      isPacking = false;
      complain(`The site could not be saved. ${causeOf(error)}`);
    }
  }

  return {
    starter: () => ({ label: 'Save Starter', onPress: saveStarter }),
    site: (opensOn) => ({
      label: 'Download Site',
      onPress: () => saveSite(opensOn),
      disabled: isPacking ? 'The site is being packed.' : undefined,
    }),
  };
}
