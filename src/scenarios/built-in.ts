import countTheWill from '../../assets/scenarios/count-the-will.json?raw';
import foolsGold from '../../assets/scenarios/fools-gold.json?raw';
import lastBell from '../../assets/scenarios/last-bell.json?raw';
import secondStrike from '../../assets/scenarios/second-strike.json?raw';
import somethingPutBy from '../../assets/scenarios/something-put-by.json?raw';
import thousandCuts from '../../assets/scenarios/thousand-cuts.json?raw';
import threeInARow from '../../assets/scenarios/three-in-a-row.json?raw';
import throughTheGuard from '../../assets/scenarios/through-the-guard.json?raw';

export interface BuiltInScenario {
  /** What `scenario=` calls it. */
  readonly id: string;
  readonly text: string;
  readonly title: string;
  readonly tableId: string;
}

/** In the menu's order: by table, the easier first. */
export const BUILT_IN_SCENARIOS: readonly BuiltInScenario[] = Object.entries({
  'second-strike': secondStrike,
  'through-the-guard': throughTheGuard,
  'three-in-a-row': threeInARow,
  'something-put-by': somethingPutBy,
  'count-the-will': countTheWill,
  'last-bell': lastBell,
  'fools-gold': foolsGold,
  'thousand-cuts': thousandCuts,
}).map(([id, text]) => {
  const { title, table } = JSON.parse(text);
  return { id, text, title, tableId: table };
});
