import * as v from 'valibot';
import { randomStrategy } from '../../play/seats.ts';
import type { Table } from '../../play/table.ts';
import { EVENTS } from './content/events.ts';
import { createRogueMachine, PHASES } from './machine.ts';
import { SHARED_SETUP } from './meta/profile.ts';
import { upgradeGame } from './migrations/version-2.ts';
import type { Rogue } from './rules/game-types.ts';
import { rogueRules } from './rules/rules.ts';
import type { Run } from './rules/types.ts';
import { eventSchema, moveSchema, setupSchema, stateSchema } from './rules/types.ts';

const players = (): Promise<typeof import('./opponents/players.ts')> => import('./opponents/players.ts');

/** Checked here because the content is written in terms of the state's types, which therefore cannot import it. */
const hasRealChoice = ({ scene }: Run): boolean =>
  scene.kind !== 'event' || (scene.chosen?.choice ?? 0) < EVENTS[scene.id].choices.length;

export const pokerRogue: Table<Rogue> = {
  id: 'poker-rogue',
  rules: rogueRules,
  defaultSetup: { loadout: 'drifter', difficulty: 0, unlocked: [] },
  sharedSetup: SHARED_SETUP,
  choices: { rules: [], opponent: [] },
  strategies: {
    skilled: async () => (await players()).skilled,
    'no-reads': async () => (await players()).noReads,
    'no-deck-edits': async () => (await players()).noDeckEdits,
    'always-strike': async () => (await players()).always('strike'),
    'always-guard': async () => (await players()).always('guard'),
    'always-dodge': async () => (await players()).always('dodge'),
    random: async () => randomStrategy(),
  },
  schemas: {
    setup: setupSchema,
    state: v.pipe(stateSchema, v.check(hasRealChoice, 'The event has no such choice')),
    move: moveSchema,
    event: eventSchema,
  },
  upgradeGame,
  stepUpgrader: async () => (await import('./migrations/traced-steps.ts')).upgradeStep,
  phases: PHASES,
  scenario: async () => (await import('./scenario.ts')).rogueScenario,
  createMachine: createRogueMachine,
};
