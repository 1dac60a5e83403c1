import { habitStrategies } from '../../play/habits.ts';
import { otherSide } from '../../play/rules.ts';
import { randomStrategy } from '../../play/seats.ts';
import type { Table } from '../../play/table.ts';
import { createBluffMachine, PHASES } from './machine.ts';
import { playing } from './opponents/mixed.ts';
import { alwaysAttack, classic } from './opponents/simple.ts';
import { RULE_SET_IDS } from './rules/rule-sets.ts';
import { bluffRules, firstAttacker } from './rules/rules.ts';
import { stateSchema } from './rules/state-schema.ts';
import {
  type Bluff,
  eventSchema,
  HABIT_IDS,
  type HabitId,
  moveSchema,
  OPPONENT_IDS,
  setupSchema,
} from './rules/types.ts';
import { openView } from './rules/view.ts';

export const bluffAndBlade: Table<Bluff> = {
  id: 'bluff-and-blade',
  rules: bluffRules,
  defaultSetup: { rules: 'standard', opponent: 'classic' },
  nextSetup: ({ setup, state }) => ({ ...setup, first: otherSide(firstAttacker(state)) }),
  choices: { rules: RULE_SET_IDS, opponent: OPPONENT_IDS },
  strategies: {
    classic: async () => playing(classic),
    master: async ({ rules }) => playing(await (await import('./opponents/master.ts')).loadMaster(rules)),
    'always-attack': async () => playing(alwaysAttack),
    ...habitStrategies<Bluff, HabitId>(HABIT_IDS, () => import('./opponents/habits/strategies.ts')),
    random: async () => randomStrategy(),
  },
  schemas: { setup: setupSchema, state: stateSchema, move: moveSchema, event: eventSchema },
  stepUpgrader: async () => (await import('./traced-steps.ts')).upgradeStep,
  openView,
  phases: PHASES,
  scenario: async () => (await import('./scenario.ts')).bluffScenario,
  createMachine: createBluffMachine,
};
