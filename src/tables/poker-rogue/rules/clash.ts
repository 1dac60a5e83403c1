import type { Action, Cause } from '../content/ids.ts';
import { type Clash, percentOf, type Terms } from '../content/kit.ts';
import { FIGHT } from '../content/numbers.ts';
import { PRESSURE } from '../content/statuses.ts';
import { clamp } from './effects.ts';
import { actOf } from './map.ts';
import { type Now, tweak } from './sources.ts';
import type { FightView } from './view-types.ts';

/** All that an action settles before a card is turned. Previews read it and Resolve carries it out. */
export interface Plan extends Clash, Now {
  readonly terms: Terms;
  readonly showdown: boolean;
  readonly gainsPressure: boolean;
  /** The gold for a DODGE against a DODGE. */
  readonly pocketed: number;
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

const stakesOf = ({ run }: Now): number => FIGHT.stakesPerAct * (actOf(run) - 1);

function termsOf(now: Now, action: Action): Terms {
  const terms: Terms = {
    blind: FIGHT.blind + stakesOf(now),
    multiplier: 100,
    dodgeCost: action === 'dodge' && now.hand.intent === 'strike' ? FIGHT.dodgeCost : 0,
    share: action === 'strike' && now.hand.intent === 'dodge' ? FIGHT.chase : 0,
    halvesRaise: false,
    raisesOnGuard: false,
    ignoresShield: false,
    skipsShowdown: false,
    cleanDodge: false,
    cleanEnemyDodge: false,
  };
  for (const { hooks } of now.sources) {
    if (!hooks.terms) continue;
    const { blind = 0, dodgeCost = 0, multiplier = 100, share = 0, ...flags } = hooks.terms(now, action);
    terms.blind += blind;
    terms.dodgeCost += dodgeCost;
    terms.multiplier = Math.max(terms.multiplier, multiplier);
    terms.share = Math.max(terms.share, share);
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
  const raise = percentOf(
    FIGHT.raise + stakesOf(now) + FIGHT.raisePerTempo * fight.tempo,
    terms.halvesRaise ? 50 : 100,
  );
  const raises =
    raise * (strikes + Number(terms.raisesOnGuard)) + (strikes && fight.statuses.player.pressure ? PRESSURE : 0);
  const enemyRaise = FIGHT.enemyRaise + stakesOf(now) + (fight.statuses.opponent.pressure ? PRESSURE : 0);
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
    showdown: action !== 'dodge' && hand.intent !== 'dodge' && !terms.skipsShowdown,
    pocketed: action === 'dodge' && hand.intent === 'dodge' ? terms.blind : 0,
    pot: percentOf(staked, terms.multiplier),
    edge: edgeOf(now).edge,
    shield: terms.ignoresShield ? 0 : shieldHeld,
    multiplied: terms.multiplier > 100,
  };
}

/** What reaching the hand limit would cost, if the enemy kept its HP. */
export function rakeOf({ fight, sources }: Now): number {
  const { least, most } = FIGHT.rake;
  return percentOf(least + ((most - least) * fight.enemyHp) / fight.enemyMaxHp, 100 + tweak(sources, 'rake'));
}
