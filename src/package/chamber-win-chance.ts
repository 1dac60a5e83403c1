import * as v from 'valibot';
import { between } from '../play/schemas.ts';
import { SLOTS } from '../tables/chamber-deck/rules/drum.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '../tables/chamber-deck/rules/rule-sets.ts';
import { MAX_HEALTH } from '../tables/chamber-deck/rules/types.ts';
import { SOLUTIONS } from '../tables/chamber-deck/solver/solver.ts';
import { plainName } from './simulate.ts';

/** The start of a turn, before the draw. Pairs list the side to move first. */
export interface ChamberPosition {
  readonly health: readonly [number, number];
  readonly guard: readonly [boolean, boolean];
  /** The slot about to fire, from 1 to 6. */
  readonly slot: number;
  /** The equally likely loads, each as its live slots. */
  readonly loads: readonly (readonly number[])[];
}

const upTo = (most: number): v.GenericSchema<number> => between(1, most);
const distinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

function fieldsUnder(rules: RuleSetId): Record<keyof ChamberPosition, readonly [v.GenericSchema, string]> {
  const { liveRounds } = RULE_SETS[rules];
  const load = v.pipe(v.array(upTo(SLOTS)), v.length(liveRounds), v.check<number[]>(distinct));
  const loads = v.pipe(
    v.array(load),
    v.nonEmpty(),
    v.check((all) => distinct(all.map((each) => each.toSorted().join()))),
  );
  const slots = liveRounds === 1 ? 'one slot' : `${liveRounds} different slots`;
  return {
    health: [v.strictTuple([upTo(MAX_HEALTH), upTo(MAX_HEALTH)]), `two whole numbers from 1 to ${MAX_HEALTH}`],
    guard: [v.strictTuple([v.boolean(), v.boolean()]), 'two booleans'],
    slot: [upTo(SLOTS), `a whole number from 1 to ${SLOTS}`],
    loads: [loads, `one or more different loads, each a list of ${slots} from 1 to ${SLOTS} under ${rules} rules`],
  };
}

const FIELDS = new Map(RULE_SET_IDS.map((rules) => [rules, Object.entries(fieldsUnder(rules))]));

/** The exact win chance of the side to move, if both sides play perfectly and neither sees the chamber. */
export function chamberWinChance(position: ChamberPosition, rules: RuleSetId = 'standard'): number {
  const ruleSet = RULE_SET_IDS.find((id) => id === plainName(String(rules)));
  if (!ruleSet) throw new Error(`chamber-deck has no rules "${rules}". It has: ${RULE_SET_IDS.join(', ')}.`);
  for (const [field, [schema, wanted]] of FIELDS.get(ruleSet) ?? []) {
    if (!v.is(schema, position?.[field as keyof ChamberPosition]))
      throw new Error(`position.${field} must be ${wanted}.`);
  }
  return SOLUTIONS[ruleSet].now().winChance({ ...position, played: null });
}
