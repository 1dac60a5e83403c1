import type { Action } from '../content/ids.ts';
import { planClash, total } from './clash.ts';
import { harmLines } from './damage.ts';
import { type Draft, draftOf, fightOf } from './draft.ts';
import { hpLost } from './hp-lost.ts';
import { payFor } from './plays.ts';
import { NO_CHANCE, rehearse, verdictsFor } from './rehearsal.ts';
import { type Now, nowOf } from './sources.ts';
import type { MoveOf, RogueEvent, Winner } from './types.ts';
import type { Preview, Prospect, Range } from './view-types.ts';
import { payoutsOf } from './ways.ts';

const endsRun = ({ run }: Draft): boolean => ['fell', 'outlasted'].includes(fightOf(run).end ?? '');
const rangeOf = (amounts: readonly number[]): Range => ({ min: Math.min(...amounts), max: Math.max(...amounts) });
const lostBy = ({ events }: Pick<Draft, 'events'>): number => total(hpLost(events, 'player'));
const dealtBy = ({ events }: Draft): number => total(hpLost(events, 'opponent'));
const goldFrom = ({ events }: Draft): number =>
  total(events.flatMap((event) => (event.type === 'changed' && event.what === 'gold' ? event : [])));

/** `rehearsals` are all the ways that one side can win. `paying` is what using a skill set off. */
function prospectOf(rehearsals: readonly Draft[], paying: readonly RogueEvent[]): Prospect {
  const worst = rehearsals.reduce((leader, each) =>
    (dealtBy(leader) - dealtBy(each) || lostBy(each) - lostBy(leader) || goldFrom(leader) - goldFrom(each)) > 0
      ? each
      : leader,
  );
  const { enemyHp, end, hand } = fightOf(worst.run);
  const paid = total(hpLost(paying, 'player'));
  return {
    dealt: dealtBy(worst),
    lost: rangeOf(rehearsals.map((each) => paid + lostBy(each))),
    rake: rangeOf(
      rehearsals.map(({ events }) => total(hpLost(events, 'player').filter(({ cause }) => cause === 'rake'))),
    ),
    gold: Math.min(...rehearsals.map(goldFrom)),
    enemyFalls: enemyHp === 0 && !hand.onCredit && (end ? 'knockout' : 'broken'),
    runEnds: rehearsals.every(endsRun) ? 'surely' : rehearsals.some(endsRun) && 'maybe',
    events: [...paying, ...worst.events],
  };
}

export function previewAction(
  now: Now,
  action: Action,
  paying: readonly RogueEvent[] = [],
  provisional = false,
): Preview {
  const plan = planClash(now, action);
  const { showdown, pot, edge, shield, gainsPressure, pocketed } = plan;
  const prospectIf = (winner: Winner): Prospect =>
    prospectOf(
      verdictsFor(plan, winner).map((verdict) => rehearse(now.run, action, verdict)),
      paying,
    );
  let prospects: Preview['prospects'] | undefined;
  return {
    action,
    showdown,
    pot,
    edge,
    ...payoutsOf(plan),
    loss: rangeOf([total(harmLines(plan, 0)), total(harmLines(plan, 100))]),
    shield,
    gainsPressure,
    pocketed,
    provisional,
    // Rehearsed when read: a simulation takes millions of views, and reads none of these.
    get prospects(): Preview['prospects'] {
      prospects ??= { player: prospectIf('player'), opponent: prospectIf('opponent'), tie: prospectIf('tie') };
      return prospects;
    },
  };
}

export function previewSkill({ run }: Now, { skill, action }: MoveOf<'skill'>): Preview | null {
  if (!action) return null;
  const paid = draftOf(run, NO_CHANCE);
  const { stopsTime } = payFor(paid, skill);
  return previewAction(nowOf(paid.run), action, paid.events, stopsTime);
}
