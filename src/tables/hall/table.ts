import type { Level } from '../../levels/level.ts';
import { levelRules } from '../../levels/rules.ts';
import { levelSchemas } from '../../levels/schemas.ts';
import { LEVEL_PHASES, type LevelGame } from '../../levels/types.ts';
import { randomStrategy } from '../../play/seats.ts';
import type { Table } from '../../play/table.ts';
import { createHallMachine } from './machine.ts';

/** What lies between a level's matches, as a table of its own. */
export function hallTable(level: Level): Table<LevelGame> {
  return {
    id: 'hall',
    rules: levelRules(level),
    defaultSetup: {},
    choices: { rules: [], opponent: [] },
    strategies: { random: async () => randomStrategy() },
    schemas: levelSchemas(level),
    phases: LEVEL_PHASES,
    scenario: () => Promise.reject(new Error('A scenario cannot be set between a level’s matches.')),
    createMachine: createHallMachine,
  };
}
