import type { Side } from '../../../play/rules.ts';
import type { Action, Cause } from '../content/ids.ts';
import { type Clash, percentOf, type Terms } from '../content/kit.ts';
import { FIGHT } from '../content/numbers.ts';
import { PRESSURE } from '../content/statuses.ts';
import { clamp } from './effects.ts';
import { type Now, tweak } from './sources.ts';
import type { DamageLine } from './types.ts';
import type { FightView } from './view-types.ts';

/** All that an action settles before a card is turned. Previews read it and Resolve carries it out. */
export interface Plan extends Clash, Now {
  readonly terms: Terms;
  readonly showdown: boolean;
  readonly gainsPressure: boolean;
  readonly edge: number;
  /** This hand's action, and Time Stop's first. */
  readonly actions: readonly Action[];
  /** The Shield held once this hand's GUARDs are added, whether or not it counts. */
  readonly shieldHeld: number;
}

export function edgeOf(now: Now): Pick<FightView, 'edge' | 'modifiers'> {
  const modifiers: { cause: Cause; amount: number }[] = [];
  for (const { cause, hooks } of now.sources) {
    const amount = hooks.edge?.(now);
    if (amount) modifiers.push({ cause, amount });
  }
  return { edge: clamp(now.odds() + total(modifiers), 0, 100), modifiers };
}

export function total(lines: readonly { readonly amount: number }[]): number {
  return lines.reduce((sum, { amount }) => sum + amount, 0);
}

function termsOf(now: Now, action: Action): Terms {
  const terms: Terms = {
    blind: FIGHT.blind,
    multiplier: 100,
    dodgeCost: action === 'dodge' && now.hand.intent === 'strike' ? FIGHT.dodgeCost : 0,
    halvesRaise: false,
    raisesOnGuard: false,
    ignoresShield: false,
    stealsPot: false,
    cleanDodge: false,
    cleanEnemyDodge: false,
  };
  for (const { hooks } of now.sources) {
    if (!hooks.terms) continue;
    const { blind = 0, dodgeCost = 0, multiplier = 100, ...flags } = hooks.terms(now, action);
    terms.blind += blind;
    terms.dodgeCost += dodgeCost;
    terms.multiplier = Math.max(terms.multiplier, multiplier);
    Object.assign(terms, flags);
  }
  return terms;
}

export function planClash(now: Now, action: Action): Plan {
  const { run, fight, hand, sources, odds } = now;
  const terms = termsOf(now, action);
  const actions = hand.banked ? [hand.banked, action] : [action];
  const strikes = actions.filter((each) => each === 'strike').length;
  const guards = actions.filter((each) => each === 'guard').length;
  const raise = percentOf(FIGHT.raise + FIGHT.raisePerTempo * fight.tempo, terms.halvesRaise ? 50 : 100);
  const raises =
    raise * (strikes + Number(terms.raisesOnGuard)) + (strikes && fight.statuses.player.pressure ? PRESSURE : 0);
  const enemyRaise = FIGHT.enemyRaise + (fight.statuses.opponent.pressure ? PRESSURE : 0);
  const staked = terms.blind + raises + (hand.intent === 'strike' ? enemyRaise : 0);
  const shieldHeld = Math.min(
    fight.shield + guards * (hand.intent === 'dodge' ? FIGHT.bracedShield : FIGHT.guardShield),
    FIGHT.shieldCap + tweak(sources, 'shieldCap'),
  );
  return {
    run,
    fight,
    hand,
    sources,
    odds,
    action,
    actions,
    terms,
    shieldHeld,
    gainsPressure: action === 'guard' && hand.intent === 'dodge',
    showdown: action !== 'dodge' && hand.intent !== 'dodge' && !terms.stealsPot,
    pot: hand.intent === 'dodge' ? terms.blind : percentOf(staked, terms.multiplier),
    edge: edgeOf(now).edge,
    shield: terms.ignoresShield ? 0 : shieldHeld,
    multiplied: terms.multiplier > 100,
  };
}

/** Counts damage a cause at a time: the base lines, then each source's hook. The total never goes below 0. */
function countUp(
  plan: Plan,
  side: Side,
  base: readonly [Cause, number][],
  hook: 'damage' | 'uncontested' | 'harm' | null,
): DamageLine[] {
  const lines: DamageLine[] = [];
  let soFar = 0;
  const add = (cause: Cause, wanted: number): void => {
    const amount = Math.max(wanted, -soFar);
    if (amount) lines.push({ side, cause, amount });
    soFar += amount;
  };
  for (const [cause, amount] of base) add(cause, amount);
  if (hook) for (const { cause, hooks } of plan.sources) add(cause, hooks[hook]?.(plan, soFar) ?? 0);
  if (side === 'player') add('shield', -plan.shield);
  return lines;
}

/** What the enemy takes if it loses the showdown, or for certain if there is none. */
export function damageLines(plan: Plan): DamageLine[] {
  const { hand, terms, pot, action } = plan;
  if (hand.bonus) return [];
  if (plan.showdown)
    return countUp(
      plan,
      'opponent',
      [
        ['pot', pot],
        ['edge', percentOf(pot, plan.edge)],
      ],
      'damage',
    );
  const caught = action === 'strike' && hand.intent === 'dodge' && !terms.cleanEnemyDodge;
  return countUp(
    plan,
    'opponent',
    [
      ['blind', caught ? terms.blind : 0],
      ['pot', terms.stealsPot ? pot : 0],
    ],
    'uncontested',
  );
}

/** What the player takes on losing the showdown, or for certain if there is none. */
export function harmLines(plan: Plan, enemyEdge: number): DamageLine[] {
  const { hand, terms, pot, action } = plan;
  if (hand.bonus) return [];
  if (plan.showdown)
    return countUp(
      plan,
      'player',
      [
        ['pot', pot],
        ['edge', percentOf(pot, enemyEdge)],
      ],
      'harm',
    );
  return countUp(plan, 'player', [['dodge', action === 'dodge' && !terms.cleanDodge ? terms.dodgeCost : 0]], null);
}

export function collectionOf({ fight, sources }: Now): number {
  return percentOf(percentOf(fight.enemyHp, FIGHT.collection), 100 + tweak(sources, 'collection'));
}
