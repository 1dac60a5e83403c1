import type { RecordedState, TableContext } from '../../play/table-chart.ts';
import type { Bluff } from './rules/types.ts';

const underRules = (part: object): object => ({ rules: 'standard', ...part });

/** A step from before this table had rule sets names none. A trace without secrets holds views, which gain it alike. */
export function upgradeStep({ value, context }: RecordedState): RecordedState {
  const { game, shown } = context as TableContext<Bluff>;
  return {
    value,
    context: {
      ...(context as object),
      game: { ...game, setup: underRules(game.setup), state: underRules(game.state) },
      shown: { ...shown, state: underRules(shown.state) },
    },
  };
}
