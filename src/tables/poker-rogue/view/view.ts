import type { TableView } from '../../../ui/table-view.ts';
import { creditRun } from '../meta/credit.ts';
import { newProfile, profileSchema, setupFor } from '../meta/profile.ts';
import type { Rogue } from '../rules/game-types.ts';
import { pokerRogue } from '../table.ts';
import { worthOf } from './between/records.ts';
import { howToPlay } from './how-to-play.ts';
import { logOf } from './log.ts';
import { menu } from './pages.ts';
import { FRAMING } from './scene/framing.ts';
import { createProps } from './scene/props.ts';
import { screen } from './screen.ts';
import { cueFor } from './sounds.ts';

export const pokerRogueView: TableView<Rogue> = {
  table: pokerRogue,
  framing: FRAMING,
  profile: {
    schema: profileSchema,
    blank: newProfile,
    describe: worthOf,
    credit: creditRun,
    firstSetup: (profile) => setupFor(profile, 'drifter', 0),
  },
  createProps,
  screen,
  log: logOf,
  cueFor,
  menu,
  howToPlay,
};
