import { at, times } from '../../../play/lists.ts';
import { redraw } from '../content/card-changes.ts';
import { ACTIONS, type Action, type Cause, type SkillId } from '../content/ids.ts';
import type { Effect } from '../content/kit.ts';
import { FIGHT, RESOURCES } from '../content/numbers.ts';
import { type Skill, skillOf } from '../content/skills.ts';
import { addsAnything } from './adds-anything.ts';
import { runDealtMarks } from './deal.ts';
import { type Draft, draftOf, emit, fightOf } from './draft.ts';
import { applyEffect, change, runHooks, turnCard } from './effects.ts';
import { refuseRedraw } from './redraw.ts';
import { NO_CHANCE } from './rehearsal.ts';
import { resolveHand } from './resolve.ts';
import { type Now, nowOf, tweak } from './sources.ts';
import type { MoveOf, OwnedSkill, Play, Run } from './types.ts';
import type { Refusal } from './view-types.ts';

const CARDS_TO_PICK = { hole: 2, flop: 3 } as const;
const NEEDS_INTENT: Readonly<Record<Action, string>> = { strike: 'striking', guard: 'guarding', dodge: 'dodging' };

export function refuse(now: Now, play: Action | 'skill'): Refusal {
  if (now.hand.outcome) return 'This hand is over.';
  for (const { hooks } of now.sources) {
    const reason = hooks.forbids?.(now, play);
    if (reason) return reason;
  }
  return null;
}

function refuseSkill(now: Now, id: SkillId, skill: Skill): Refusal {
  const { fight, hand } = now;
  const [cost, resource] = skill.cost;
  const readyAt = fight.readyAt[id] ?? 0;
  const barred = refuse(now, 'skill');
  if (barred) return barred;
  if (readyAt > hand.number) return readyAt > FIGHT.maxHands ? 'Spent for this fight.' : `Ready in hand ${readyAt}.`;
  if (hand.played.length >= FIGHT.skillsPerHand + tweak(now.sources, 'skillsPerHand'))
    return 'No more skills this hand.';
  if (fight[resource] < cost) return `Needs ${cost} ${RESOURCES[resource].name}, and you have ${fight[resource]}.`;
  if (!(skill.against?.includes(hand.intent) ?? hand.intent !== 'dodge'))
    return `Not against a ${NEEDS_INTENT[hand.intent]} enemy.`;
  return skill.stopsTime && hand.faceUp > 3 ? 'The turn already shows.' : null;
}

/** Why one way of using a skill is barred, or would be paid for and do nothing. */
function refuseUse(now: Now, skill: Skill, { skill: id, card = 0, action }: MoveOf<'skill'>): Refusal {
  if (!action) {
    const [effect] = skill.bend?.(now, card) ?? [];
    if (effect?.kind === 'read' && now.hand.isRead) return 'You know already.';
    return effect?.kind === 'redraw' ? refuseRedraw(now.run, effect) : null;
  }
  const barred = refuse(now, action);
  if (barred || skill.stopsTime) return barred;
  const paid = draftOf(now.run, NO_CHANCE);
  payFor(paid, id);
  return addsAnything(now.run, paid.run, action) ? null : `No better than a plain ${action.toUpperCase()}.`;
}

interface SkillUse {
  readonly move: MoveOf<'skill'>;
  readonly refusal: Refusal;
}

/** Each way to use a skill now, or why none is open. */
export function skillPlays(now: Now, owned: OwnedSkill): { refusal: Refusal; uses: SkillUse[] } {
  const skill = skillOf(owned);
  const refusal = refuseSkill(now, owned.id, skill);
  if (refusal) return { refusal, uses: [] };
  const moves: MoveOf<'skill'>[] = skill.picks
    ? times(CARDS_TO_PICK[skill.picks], (card) => ({ type: 'skill', skill: owned.id, card }))
    : (skill.actions?.map((action) => ({ type: 'skill', skill: owned.id, action })) ?? [
        { type: 'skill', skill: owned.id },
      ]);
  const uses = moves.map((move) => ({ move, refusal: refuseUse(now, skill, move) }));
  return uses.every((use) => use.refusal) ? { refusal: at(uses, 0).refusal, uses: [] } : { refusal, uses };
}

export function luckyPlays({ run, fight, hand }: Now): MoveOf<'lucky'>[] {
  const usable =
    fight.statuses.player.lucky && !hand.outcome && hand.intent !== 'dodge' && !refuseRedraw(run, redraw(0));
  return usable ? times(CARDS_TO_PICK.hole, (card) => ({ type: 'lucky', card })) : [];
}

export function legalPlays(run: Run): Play[] {
  const now = nowOf(run);
  const plays: Play[] = ACTIONS.filter((action) => !refuse(now, action)).map((action) => ({ type: 'act', action }));
  for (const owned of run.skills)
    for (const { move, refusal } of skillPlays(now, owned).uses) if (!refusal) plays.push(move);
  return [...plays, ...luckyPlays(now)];
}

/** Pays for a skill and puts its hooks in force. */
export function payFor(draft: Draft, id: SkillId): Skill {
  const fight = fightOf(draft.run);
  const { hand } = fight;
  const skill = skillOf({ id, upgraded: draft.run.skills.some((owned) => owned.id === id && owned.upgraded) });
  const [cost, resource] = skill.cost;
  fight.readyAt[id] = (skill.cooldown === 'fight' ? FIGHT.maxHands : hand.number + skill.cooldown) + 1;
  hand.played = [...hand.played, id];
  emit(draft, { type: 'skill', skill: id });
  change(draft, resource, id, -cost);
  const now = nowOf(draft.run);
  runHooks(draft, now.sources, (hooks) => hooks.onSkill?.(now, resource));
  return skill;
}

/** A marked card that this brings into the hole counts as dealt. */
function bend(draft: Draft, cause: Cause, effects: readonly Effect[]): void {
  const { hand } = fightOf(draft.run);
  const before = hand.hole;
  for (const effect of effects) applyEffect(draft, cause, effect);
  runDealtMarks(
    draft,
    hand.hole.filter((card) => !before.includes(card)),
  );
}

export function makePlay(draft: Draft, play: Play): void {
  const fight = fightOf(draft.run);
  if (play.type === 'act') resolveHand(draft, play.action);
  else if (play.type === 'lucky') {
    delete fight.statuses.player.lucky;
    bend(draft, 'lucky', [redraw(play.card)]);
  } else {
    const skill = payFor(draft, play.skill);
    if (skill.bend) bend(draft, play.skill, skill.bend(nowOf(draft.run), play.card ?? 0));
    if (play.action && skill.stopsTime) {
      fight.hand.banked = play.action;
      turnCard(draft);
    } else if (play.action) resolveHand(draft, play.action);
  }
}
