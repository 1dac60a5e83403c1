import { habitStrategies } from '../../play/habits.ts';
import { randomStrategy } from '../../play/seats.ts';
import type { Table } from '../../play/table.ts';
import { createChamberMachine, PHASES } from './machine.ts';
import { house } from './opponents/house.ts';
import { RULE_SET_IDS } from './rules/rule-sets.ts';
import { chamberRules } from './rules/rules.ts';
import {
  type Chamber,
  DEALER_IDS,
  eventSchema,
  HABIT_IDS,
  type HabitId,
  moveSchema,
  setupSchema,
  stateSchema,
} from './rules/types.ts';

export const chamberDeck: Table<Chamber> = {
  id: 'chamber-deck',
  rules: chamberRules,
  defaultSetup: { rules: 'standard', opponent: 'house' },
  choices: { rules: RULE_SET_IDS, opponent: DEALER_IDS },
  strategies: {
    house: async () => house,
    sharp: async (setup) => (await import('./opponents/solved.ts')).sharp(setup),
    perfect: async (setup) => (await import('./opponents/solved.ts')).perfect(setup),
    proprietor: async (setup) => (await import('./opponents/solved.ts')).sharp(setup),
    ...habitStrategies<Chamber, HabitId>(HABIT_IDS, () => import('./opponents/habits/strategies.ts')),
    random: async () => randomStrategy(),
  },
  schemas: { setup: setupSchema, state: stateSchema, move: moveSchema, event: eventSchema },
  openView: (state, side) => ({
    ...chamberRules.view(state, side),
    hand: [],
    peek: null,
    possibleLoads: state.possibleLoads,
  }),
  phases: PHASES,
  scenario: async () => (await import('./scenario.ts')).chamberScenario,
  createMachine: createChamberMachine,
};
