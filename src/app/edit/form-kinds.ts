// What differs between the Scenario tab and the Level tab.

import { DAILY } from '../../daily/tries.ts';
import type { Draft, FileKind } from '../../editor/forms/draft.ts';
import { BUILT_IN_LEVELS } from '../../levels/built-in.ts';
import { LEVEL_VERSION } from '../../levels/format.ts';
import { loadLevel } from '../../modes/level/load.ts';
import type { LevelSpot } from '../../modes/level/trial.ts';
import { loadScenario } from '../../modes/scenario/load.ts';
import { isAddress } from '../../rooms/names.ts';
import { BUILT_IN_SCENARIOS } from '../../scenarios/built-in.ts';
import { SCENARIO_VERSION } from '../../scenarios/read.ts';
import type { LevelPlayer } from '../level/player.ts';
import type { FormRooms } from './form-rooms.ts';
import type { EditorHost } from './host.ts';

/** A file that a form can open. */
export interface Original extends Omit<Draft, 'file'> {
  readonly title: string;
  readonly text: string;
}

export interface FormKind {
  readonly kind: FileKind;
  readonly newest: number;
  readonly builtIn: readonly Original[];
  onShow(): Original | undefined;
  play(file: File, from: string | undefined, spot: LevelSpot): Promise<void>;
}

/** A built-in one gives up its name, so that a designer's version of it is not taken for it. */
function originOf({
  fileName,
  address,
}: {
  readonly fileName: string;
  readonly address?: string;
}): Omit<Draft, 'file'> {
  return address && !isAddress(address) ? {} : { fileName, from: address };
}

export function scenarioKind({ system: { app }, scenarios, rooms }: EditorHost, own: FormRooms): FormKind {
  return {
    kind: 'scenario',
    newest: SCENARIO_VERSION,
    builtIn: BUILT_IN_SCENARIOS.map(({ title, text }) => ({ title, text })),
    onShow() {
      const { scenario } = app.getSnapshot().context.deps;
      // The daily puzzle's text holds its answer.
      if (!scenario?.table.source || scenario.address === DAILY) return undefined;
      return { ...originOf(scenario), title: scenario.title, text: scenario.table.source };
    },
    async play(file, from): Promise<void> {
      const loaded = await loadScenario(file, scenarios);
      app.send({ type: 'openScenario', deps: { ...loaded, skipsBriefing: true } });
      await rooms.follow({ ...loaded, from, files: own.files() });
    },
  };
}

export function levelKind({ rooms }: EditorHost, own: FormRooms, levels: () => LevelPlayer | undefined): FormKind {
  return {
    kind: 'level',
    newest: LEVEL_VERSION,
    builtIn: Object.values(BUILT_IN_LEVELS).map((text) => ({ title: JSON.parse(text).title, text })),
    onShow() {
      const shown = levels()?.onShow();
      return shown && { ...originOf(shown), title: shown.level.title, text: shown.level.source };
    },
    async play(file, from, trial): Promise<void> {
      const loaded = { ...(await loadLevel(file)), from, trial, files: own.files() };
      // Otherwise it would stay in a room that it named at the last try.
      if (loaded.level.rooms.length === 0) await rooms.follow(undefined);
      await levels()?.tryOut(loaded);
    },
  };
}
