// The machines trust their events, so one that a person has typed is checked before it is sent.
import * as v from 'valibot';
import type { AnyEventObject } from 'xstate';
import { mistake } from '../../play/file-problem.ts';
import { checked } from '../../play/json-file.ts';
import { type GameTypes, includesMove } from '../../play/rules.ts';
import { fields, words } from '../../play/scenario-fields.ts';
import type { Table } from '../../play/table.ts';
import type { TableListing } from '../../tables/browser.ts';
import { appMachine } from '../machine.ts';
import { preferencesSchema } from '../preferences.ts';
import { type AppContext, type AppEvent, MENU_PAGES } from '../state.ts';

const LONGEST_TEXT = 400;

/** A table's setup is an object's schema, and its moves are a variant of them. */
type ObjectSchema = v.ObjectSchema<v.ObjectEntries, undefined>;
type Variant = { readonly options: readonly ObjectSchema[] };

/** Refuses any field but these. */
function checkFields(event: AnyEventObject, entries: v.ObjectEntries = {}): void {
  if (event.type === '*' || event.type.startsWith('xstate.'))
    throw mistake(['type'], 'is one of XState’s own, which only XState may send.');
  // A choice that was left out is checked as a blank, so that the message lists its options.
  const choices = Object.keys(entries).filter((field) => entries[field]?.type === 'picklist');
  const blanks = Object.fromEntries(choices.map((field) => [field, undefined]));
  checked(fields({ type: v.string(), ...entries }), { ...blanks, ...event });
}

const FOR_PEOPLE = new Set<string>([
  ...([
    'newMatch',
    'undo',
    'resume',
    'changeTable',
    'notify',
    'dismiss',
    'prefer',
    'menu',
    'close',
    'inspect',
  ] as const),
  ...MENU_PAGES,
]);

/** Whether the app takes this event from its actors alone. That holds for any event added later, until it is listed. */
export function isForActors(type: string): boolean {
  return !type.startsWith('xstate.') && appMachine.events.some((each) => each === type && !FOR_PEOPLE.has(each));
}

/** Whole events, for the types that mean nothing without their fields. */
export function appEventExamples({ preferences, notices }: AppContext, listings: readonly TableListing[]): AppEvent[] {
  const notice = { text: 'Sent from the inspector.' };
  return [
    ...listings.map(({ id: tableId }) => ({ type: 'changeTable' as const, tableId })),
    { type: 'notify', notice },
    { type: 'dismiss', notice: notices.at(-1) ?? notice },
    { type: 'prefer', changes: { sound: !preferences.sound } },
  ];
}

const changesTo = (schema: unknown): v.GenericSchema => fields(v.partial(schema as ObjectSchema).entries);

/** `table` is the one at which a new match would be dealt. */
export function checkAppEvent(
  event: AnyEventObject,
  table: Table<GameTypes>,
  listings: readonly TableListing[],
): AppEvent {
  if (isForActors(event.type))
    throw mistake(['type'], `cannot be ${event.type}, which only the app’s own parts may send.`);
  const setup = table.source
    ? v.never('cannot be given in a scenario, which has its own setup.')
    : changesTo(table.schemas.setup);
  const byType = new Map<string, v.ObjectEntries>([
    ['newMatch', { changes: v.optional(setup), seed: v.nullish(words(LONGEST_TEXT)) }],
    ['changeTable', { tableId: v.picklist(listings.map(({ id }) => id)) }],
    ['notify', { notice: fields({ text: words(LONGEST_TEXT) }) }],
    ['dismiss', { notice: v.object({ text: v.string() }) }],
    ['prefer', { changes: changesTo(preferencesSchema) }],
  ]);
  checkFields(event, byType.get(event.type));
  return event as AppEvent;
}

/** A well-formed move that is not among `legal` passes, for the machine to refuse and the timeline to say why. */
export function checkGameEvent(
  event: AnyEventObject,
  table: Table<GameTypes>,
  legal: readonly GameTypes['move'][] = [],
): AnyEventObject {
  const { options } = table.schemas.move as unknown as Variant;
  checkFields(event, options.find(({ entries }) => entries.type && v.is(entries.type, event.type))?.entries);
  // The rules compare only the fields that a legal move has, and would act on any other.
  const matching = legal.filter((move) => includesMove([move], event));
  const stray = Object.keys(event).find((field) => !matching.some((move) => field in move));
  if (matching.length > 0 && stray) throw mistake([stray], 'has no place in this move now. Leave it out.');
  return event;
}
