// What the buttons of a form do.
import { type Draft, fileIn, fileNameFor, textOf } from '../../editor/forms/draft.ts';
import type { Form } from '../../editor/forms/form.ts';
import type { FormActions, Source } from '../../editor/forms/form-view.tsx';
import { spotAt, spotName, stopPath } from '../../editor/forms/spot.ts';
import { blankOf, type Fields, isFields, valueAt, withValue } from '../../editor/forms/values.ts';
import type { History } from '../../editor/history.ts';
import { causeOf, FileProblem, pathText } from '../../play/file-problem.ts';
import { SCENARIO_VERSION } from '../../scenarios/read.ts';
import { downloadText } from '../../ui/files.ts';
import { leave } from '../state.ts';
import type { FormKind, Original } from './form-kinds.ts';
import { positionOnTable } from './form-position.ts';
import type { FormRooms } from './form-rooms.ts';
import type { EditorHost } from './host.ts';

export interface FormParts {
  readonly host: EditorHost;
  readonly rooms: FormRooms;
  isTrial(): boolean;
  openFile(): void;
}

export interface OpenForm extends FormActions {
  /** Throws a message for the designer. */
  open(original: Omit<Original, 'title'>): void;
  openBlank(): void;
  resume(draft: Draft): void;
  /** Plays the form if an earlier state of it is on show. It rejects if the form has a mistake. */
  catchUp(): Promise<void>;
}

export function formActions(
  form: Form,
  history: History<Draft>,
  its: FormKind,
  { host, rooms, isTrial, openFile }: FormParts,
): OpenForm {
  const { kind } = its;
  const { news, system } = host;
  /** The panel asks at every step of the game. */
  let compared: { readonly text?: string; readonly file: Fields; readonly isSame: boolean } | undefined;

  /** The text that the form was last filled from, or played as. */
  let source: string | undefined;

  const fileNow = (): File => new File([textOf(form.file())], fileNameFor(history.present(), kind));
  const reporting = (action: () => Promise<void>) => (): void =>
    void action().catch((error) => news.complain(causeOf(error)));

  function replace(draft: Draft): void {
    history.change(draft);
    form.outline.closeAll();
    const steps = draft.file.steps;
    if (kind === 'scenario') form.outline.reveal('start');
    else if (Array.isArray(steps) && steps.length === 1) form.outline.reveal(pathText(stopPath({})));
  }

  function open({ text, fileName, from }: Omit<Original, 'title'>): void {
    replace({ file: fileIn(text, kind, its.newest), fileName, from });
    source = text;
  }

  async function play(): Promise<void> {
    news.clear();
    leave(system.app, 'demo');
    await its.play(fileNow(), history.present().from, spotAt(form.file(), form.outline.here()));
    source = textOf(form.file());
  }

  function isOnShow(): boolean {
    const [text, file] = [its.onShow()?.text, form.file()];
    if (compared?.file !== file || compared.text !== text)
      compared = { text, file, isSame: !!text && textOf(JSON.parse(text.trim())) === textOf(file) };
    return compared.isSame;
  }

  /** It is in the room on show, and a scenario at the table on show too. */
  function openBlank(): void {
    const tableId = system.presenter.game()?.view.table.id;
    const isListed = kind === 'scenario' && form.tables.some(({ value }) => value === tableId);
    const blank = { ...(blankOf(form.root) as Fields), ...(isListed && { table: tableId }) };
    replace({ file: withValue(blank, ['room'], rooms.shown()) as Fields });
    source = undefined;
  }

  async function usePosition(): Promise<void> {
    const { tableId, start, notes } = await positionOnTable(system, isTrial());
    const { step = 0, stop = 0 } = spotAt(form.file(), form.outline.here());
    const path = kind === 'level' ? [...stopPath({ step, stop }), 'scenario'] : [];
    if (!isFields(valueAt(form.file(), path))) throw new FileProblem('Add a stop first, to put the position in.');
    const filled = withValue(form.atTable(path, tableId), [...path, 'start'], start);
    // An older version reads some positions differently.
    const version = [...path, 'version'];
    form.change(valueAt(filled, version) === undefined ? filled : withValue(filled, version, SCENARIO_VERSION));
    form.outline.reveal(pathText([...path, 'start']));
    form.outline.goTo(path);
    const where = kind === 'level' ? spotName(form.file(), { step, stop }) : 'the form';
    news.say([`The position is in ${where}.`, ...notes].join(' '));
  }

  return {
    open,
    openBlank,
    openFile,
    resume: replace,
    sources(): Source[] {
      const shown = its.onShow();
      return [
        { name: `A blank ${kind}`, open: openBlank },
        ...(shown ? [{ name: `On show: ${shown.title}`, open: () => open(shown) }] : []),
        ...its.builtIn.map((each) => ({ name: each.title, open: () => open(each) })),
      ];
    },
    save: () => downloadText(fileNow().name, textOf(form.file())),
    usePosition: reporting(usePosition),
    play: reporting(play),
    isOnShow,
    async catchUp(): Promise<void> {
      if (source === undefined || its.onShow()?.text.trim() !== source.trim() || isOnShow()) return;
      if (await form.checked())
        throw new FileProblem(`Your ${kind} has a mistake, which its tab shows. Put it right first.`);
      await play();
    },
    downloadSite: () => host.downloads.site(),
  };
}
