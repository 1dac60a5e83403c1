import { randomStrategy } from '../../play/seats.ts';
import type { Table } from '../../play/table.ts';
import { createRogueMachine, PHASES } from './machine.ts';
import { SHARED_SETUP } from './meta/profile.ts';
import { rogueRules } from './rules/rules.ts';
import { eventSchema, moveSchema, type Rogue, setupSchema, stateSchema } from './rules/types.ts';

const players = (): Promise<typeof import('./opponents/players.ts')> => import('./opponents/players.ts');

export const pokerRogue: Table<Rogue> = {
  id: 'poker-rogue',
  rules: rogueRules,
  defaultSetup: { loadout: 'drifter', difficulty: 0, unlocked: [] },
  sharedSetup: SHARED_SETUP,
  choices: { rules: [], opponent: [] },
  strategies: {
    skilled: async () => (await players()).skilled,
    'always-strike': async () => (await players()).always('strike'),
    'always-guard': async () => (await players()).always('guard'),
    'always-dodge': async () => (await players()).always('dodge'),
    random: async () => randomStrategy(),
  },
  schemas: { setup: setupSchema, state: stateSchema, move: moveSchema, event: eventSchema },
  phases: PHASES,
  scenario: async () => (await import('./scenario.ts')).rogueScenario,
  createMachine: createRogueMachine,
};
