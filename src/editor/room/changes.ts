// The changes that a designer can make to a design. Each gives a new one, which holds only what has been decided.
import { Matrix, Vector3 } from '@babylonjs/core/pure.js';
import type { Design } from '../../rooms/design.ts';
import { type TablePlace, tableInModel, tableInWorld, tableToWorld, toModel, toWorld } from '../../rooms/frame.ts';
import type { Layout } from '../../rooms/model.ts';
import {
  type LightSettings,
  type RoomSettings,
  settingsText,
  type TableSettings,
  type UpAxis,
} from '../../rooms/settings.ts';

type Placed = Pick<Layout, 'frame' | 'tables' | 'seat'>;

/** Without what is undefined, and undefined if that leaves nothing. */
function defined<T extends object>(fields: T): T | undefined {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return entries.length ? (Object.fromEntries(entries) as T) : undefined;
}

export function withSettings(design: Design, changes: Partial<RoomSettings>): Design {
  return { ...design, settings: defined({ ...design.settings, ...changes }) as RoomSettings };
}

export function withLight(design: Design, changes: LightSettings): Design {
  const light = defined({ ...design.settings.light, ...changes });
  return withSettings({ ...design, environment: light?.environment ? design.environment : undefined }, { light });
}

/** Whichever export they name. */
export function isSameDesign(a: Design, b: Design): boolean {
  const textOf = ({ settings }: Design): string =>
    settingsText(Object.fromEntries(Object.entries({ ...settings, model: '' }).sort()) as unknown as RoomSettings);
  return a.environment === b.environment && textOf(a) === textOf(b);
}

/** The floor is now another side of the model, so every place is chosen afresh. */
export function withUp(design: Design, up: UpAxis): Design {
  const [table, moreTables, seat, spawn, tour] = [] as undefined[];
  return withSettings(design, { up, table, moreTables, seat, spawn, tour });
}

/** The game's tables would no longer be life size. The model's own, and the views, are still where they were. */
export function withUnits(design: Design, metresPerUnit: number | undefined): Design {
  const { table, moreTables, seat } = design.settings;
  const own = moreTables?.filter(({ ownTable }) => ownTable);
  return withSettings(design, {
    metresPerUnit,
    table: table?.ownTable ? table : undefined,
    seat: table?.ownTable ? seat : undefined,
    moreTables: own?.length ? own : undefined,
  });
}

/** In the world. The design comes first, since the layout may not have caught up with it. */
export function tablesOf({ settings }: Design, { frame, tables }: Placed): [TablePlace, ...TablePlace[]] {
  const given = (table: TableSettings, index: number): TablePlace => ({
    // A table on an anchor is the model's own without saying so.
    ownTable: tables[index]?.ownTable,
    ...tableInWorld(frame, table),
  });
  const more = settings.moreTables?.map((table, index) => given(table, index + 1)) ?? tables.slice(1);
  return [settings.table ? given(settings.table, 0) : tables[0], ...more];
}

/** Those of the model's further anchors too, once any of them is changed. */
function moreTablesOf(design: Design, layout: Placed): readonly TableSettings[] {
  return design.settings.moreTables ?? layout.tables.slice(1).map((table) => tableInModel(layout.frame, table));
}

export function seatOf({ settings }: Design, { frame, seat }: Placed): Vector3 | undefined {
  return settings.seat ? toWorld(frame, settings.seat) : seat;
}

/** An index past the last adds a table. A seat of the designer's goes with the first. */
export function withTable(design: Design, layout: Placed, index: number, place: TablePlace): Design {
  const { frame } = layout;
  const table = tableInModel(frame, place);
  // Its size is right only in these units, which may have been a guess.
  const metresPerUnit = frame.metresPerUnit === 1 ? design.settings.metresPerUnit : frame.metresPerUnit;
  if (index > 0) {
    const moreTables = moreTablesOf(design, layout).toSpliced(index - 1, 1, table);
    return withSettings(design, { metresPerUnit, moreTables });
  }
  const carry = Matrix.Invert(tableToWorld(tablesOf(design, layout)[0])).multiply(tableToWorld(place));
  const eye = design.settings.seat && toWorld(frame, design.settings.seat);
  return withSettings(design, {
    metresPerUnit,
    table,
    seat: eye && toModel(frame, Vector3.TransformCoordinates(eye, carry)),
  });
}

/** The first table goes back to where the game would put it, and any other is taken away. */
export function withoutTable(design: Design, layout: Placed, index: number): Design {
  if (index === 0) return withSettings(design, { table: undefined, seat: undefined });
  return withSettings(design, { moreTables: moreTablesOf(design, layout).toSpliced(index - 1, 1) });
}

/** The table turns to face the seat, or the player would be looking over the opponent's shoulder. */
export function withSeat(design: Design, layout: Placed, eye: Vector3): Design {
  const [table] = tablesOf(design, layout);
  const yaw = Math.atan2(eye.x - table.at.x, eye.z - table.at.z);
  return withSettings(withTable(design, layout, 0, { ...table, yaw }), { seat: toModel(layout.frame, eye) });
}
