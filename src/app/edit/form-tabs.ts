import { h } from 'preact';
import { draftFormat } from '../../editor/forms/draft.ts';
import { blankHistory, createForm, type Form } from '../../editor/forms/form.ts';
import { FormView, Waiting } from '../../editor/forms/form-view.tsx';
import type { EditorTab } from '../../editor/panel.tsx';
import { fetchDesignerFile, TABLE_LOADERS } from '../../modes/designer-file.ts';
import { brief, cannotOpen, causeOf, notLoaded } from '../../play/file-problem.ts';
import { titled } from '../../play/titled.ts';
import { pickFiles } from '../../ui/files.ts';
import type { LevelPlayer } from '../level/player.ts';
import { sortDropped } from '../showcase/dropped.ts';
import { type FormParts, formActions, type OpenForm } from './form-actions.ts';
import { loadCatalogue } from './form-catalogue.ts';
import { type FormKind, levelKind, scenarioKind } from './form-kinds.ts';
import { createFormRooms } from './form-rooms.ts';
import type { EditorHost } from './host.ts';

interface FormTab extends EditorTab, Pick<OpenForm, 'catchUp'> {
  /** Says so if it cannot be opened. */
  take(file: File): Promise<void>;
}

/** It loads when it is first shown, since its form needs every table. `prepare` is waited for too. */
function formTab(its: FormKind, parts: FormParts, prepare: () => Promise<void>): FormTab {
  const { kind } = its;
  const { host, rooms } = parts;
  const history = blankHistory();
  let ready: { readonly form: Form; readonly actions: OpenForm } | undefined;
  let loading: Promise<void> | undefined;
  let problem: string | undefined;

  async function load(): Promise<void> {
    const kept = host.drafts.of(draftFormat(kind));
    const [catalogue, draft] = await Promise.all([
      loadCatalogue(kind, TABLE_LOADERS, rooms.options),
      kept.load(),
      prepare(),
    ]);
    const form = createForm(catalogue, history, host.refresh);
    const actions = formActions(form, history, its, parts);
    const shown = its.onShow();
    if (draft) actions.resume(draft);
    else if (shown) actions.open(shown);
    else actions.openBlank();
    history.reset(history.present());
    history.subscribe(() => void kept.save(history.present()));
    ready = { form, actions };
  }

  function start(): Promise<void> {
    loading ??= load()
      .catch((error) => {
        problem = causeOf(error);
      })
      .then(host.refresh);
    return loading;
  }

  function retry(): void {
    [loading, problem] = [undefined, undefined];
    host.refresh();
  }

  return {
    name: titled(kind),
    history,
    catchUp: async () => ready?.actions.catchUp(),
    View() {
      void start();
      return ready ? h(FormView, { kind, ...ready }) : h(Waiting, { problem, retry });
    },
    async take(file): Promise<void> {
      try {
        const [original] = await Promise.all([fetchDesignerFile(file, {}), start()]);
        ready?.actions.open(original);
        host.showTab(titled(kind));
      } catch (error) {
        host.news.complain(cannotOpen(brief(file.name), error));
      }
    },
  };
}

/** The Scenario and Level tabs. */
export function formTabs(host: EditorHost): FormTab[] {
  const rooms = createFormRooms(host);
  let levels: LevelPlayer | undefined;
  const parts: FormParts = {
    host,
    rooms,
    isTrial: () => !!levels?.onShow()?.trial,
    openFile: () => pickFiles({ multiple: true }, (files) => void openPicked(files)),
  };

  async function prepare(): Promise<void> {
    levels = await host.levelPlayer();
    if (!levels) throw notLoaded();
    rooms.keep(levels.onShow()?.files ?? []);
  }
  const scenario = formTab(scenarioKind(host, rooms), parts, prepare);
  const level = formTab(
    levelKind(host, rooms, () => levels),
    parts,
    prepare,
  );

  /** False if neither a scenario nor a level is among them. */
  async function take(files: readonly File[]): Promise<boolean> {
    rooms.keep(files);
    const dropped = await sortDropped(files, host.switcher.room());
    if (dropped.level) await level.take(dropped.level);
    else if (dropped.scenario) await scenario.take(dropped.scenario);
    return !!(dropped.level ?? dropped.scenario);
  }

  async function openPicked(files: readonly File[]): Promise<void> {
    host.news.clear();
    if (!(await take(files))) await host.take(files);
  }

  // The showcase plays what is dropped, as it does without the editor.
  addEventListener('drop', ({ dataTransfer }) => {
    if (host.system.app.getSnapshot().matches({ editor: 'open' })) void take([...(dataTransfer?.files ?? [])]);
  });
  return [scenario, level];
}
