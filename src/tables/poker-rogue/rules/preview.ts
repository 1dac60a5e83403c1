import { at } from '../../../play/lists.ts';
import type { Action } from '../content/ids.ts';
import { damageLines, harmLines, planClash, total } from './clash.ts';
import { type Draft, draftOf, fightOf } from './draft.ts';
import { hpLost } from './hp-lost.ts';
import { payFor } from './plays.ts';
import { NO_CHANCE, rehearse, VERDICTS_BY_WINNER } from './rehearsal.ts';
import { type Now, nowOf } from './sources.ts';
import type { MoveOf, RogueEvent, Winner } from './types.ts';
import type { Preview, Prospect } from './view-types.ts';

const endsRun = ({ run }: Draft): boolean => ['fell', 'outlasted'].includes(fightOf(run).end ?? '');

/** `rehearsals` differ only in the enemy's Edge, and the last is the worst. `paying` is what using a skill set off. */
function prospectOf(rehearsals: readonly Draft[], paying: readonly RogueEvent[]): Prospect {
  const worst = at(rehearsals, rehearsals.length - 1);
  const { enemyHp, end } = fightOf(worst.run);
  const losses = rehearsals.map(({ events }) => total(hpLost([...paying, ...events], 'player')));
  return {
    dealt: total(hpLost(worst.events, 'opponent')),
    lost: { min: Math.min(...losses), max: Math.max(...losses) },
    enemyFalls: enemyHp === 0 && (end ? 'knockout' : 'broken'),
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
  const { showdown, pot, edge, shield, gainsPressure } = plan;
  const prospectIf = (winner: Winner): Prospect =>
    prospectOf(
      VERDICTS_BY_WINNER[winner].map((verdict) => rehearse(now.run, action, verdict)),
      paying,
    );
  return {
    action,
    showdown,
    pot,
    edge,
    win: total(damageLines(plan)),
    loss: { min: total(harmLines(plan, 0)), max: total(harmLines(plan, 100)) },
    shield,
    gainsPressure,
    provisional,
    // Rehearsed when read: a simulation takes millions of views, and reads none of these.
    get prospects(): Preview['prospects'] {
      return { player: prospectIf('player'), opponent: prospectIf('opponent'), tie: prospectIf('tie') };
    },
  };
}

export function previewSkill({ run }: Now, { skill, action }: MoveOf<'skill'>): Preview | null {
  if (!action) return null;
  const paid = draftOf(run, NO_CHANCE);
  const { stopsTime } = payFor(paid, skill);
  return previewAction(nowOf(paid.run), action, paid.events, stopsTime);
}
