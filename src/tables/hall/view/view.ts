import { type Bout, boutOf, type Level } from '../../../levels/level.ts';
import type { LevelGame } from '../../../levels/types.ts';
import type { TablePages, TableView } from '../../../ui/table-view.ts';
import { hallTable } from '../table.ts';
import type { HallActions } from './hall-ui.ts';
import { howToPlay, menu } from './pages.ts';
import { FRAMING } from './places.ts';
import { planFor } from './plan.ts';
import { createProps } from './props.ts';
import { screen } from './screen.ts';
import { logOf, type Names } from './words.ts';

function namesIn(level: Level): Names {
  const bouts = level.steps.flatMap(({ stops }) => stops).flatMap(({ bout, double }) => [bout, double ?? bout]);
  const edges = new Map(bouts.flatMap((bout) => bout.edges).map(({ id, title }) => [id, title]));
  return { door: (visit) => (boutOf(level, visit) as Bout).door, edge: (id) => edges.get(id) ?? id };
}

export function hallView(level: Level, actions: HallActions): TableView<LevelGame> {
  const names = namesIn(level);
  const pages: TablePages<LevelGame> = { menu: (viewState, ui) => menu(viewState, ui, actions), howToPlay };
  return {
    ...pages,
    loadPages: async () => pages,
    table: hallTable(level),
    framing: FRAMING,
    createProps,
    screen: (viewState, ui) =>
      screen({ level, viewState, view: viewState.view, ui, actions, plan: planFor(ui.shape) }, logOf(viewState, names)),
    log: (viewState) => logOf(viewState, names),
    loadSounds: async () => (await import('./sounds.ts')).sounds,
  };
}
