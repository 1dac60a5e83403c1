// The schemas, names and readers that the two forms are made from.
import type { FileKind } from '../../editor/forms/draft.ts';
import { fieldOf, type Option } from '../../editor/forms/field.ts';
import type { Catalogue, TableFields } from '../../editor/forms/form.ts';
import { levelSchema } from '../../levels/format.ts';
import { readLevel } from '../../levels/read.ts';
import { checkSize } from '../../play/file-problem.ts';
import { fields } from '../../play/scenario-fields.ts';
import {
  loadStageable,
  MOST_SCENARIO_BYTES,
  readScenario,
  scenarioFields,
  type TableLoaders,
} from '../../scenarios/read.ts';
import { listingOf } from '../../tables/browser.ts';

async function tableFields(id: string, loaders: TableLoaders): Promise<TableFields> {
  const { part } = await loadStageable(id, loaders);
  const edges = Object.entries(part.edges).map(([kind, { names, describe }]) => [
    kind,
    names?.map((value): Option => ({ value, name: describe(value).title, text: describe(value).text })),
  ]);
  return { value: id, name: listingOf(id).name, start: fieldOf(part.schema), edges: Object.fromEntries(edges) };
}

export async function loadCatalogue(
  kind: FileKind,
  loaders: TableLoaders,
  rooms: Catalogue['rooms'],
): Promise<Catalogue> {
  const ids = Object.keys(loaders);
  return {
    rooms,
    root: fieldOf(kind === 'level' ? levelSchema(ids) : fields(scenarioFields(ids))),
    tables: await Promise.all(ids.map((id) => tableFields(id, loaders))),
    async read(text) {
      checkSize(new Blob([text]).size, MOST_SCENARIO_BYTES);
      return (kind === 'level' ? readLevel : readScenario)(text, loaders);
    },
  };
}
