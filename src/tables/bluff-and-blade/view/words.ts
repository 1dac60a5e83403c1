import { otherSide, SIDES, type Side } from '../../../play/rules.ts';
import { type ByTag, byTag, lastEvent, type ViewState } from '../../../play/view-state.ts';
import { tallyText } from '../../../ui/duel-verdict.ts';
import { gesturesFor, type Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { actionOf, OBSTACLE_TEXT } from '../rules/actions.ts';
import { CARDS, type CardId } from '../rules/cards.ts';
import { RULE_SETS, type RuleSetId, strengthOf } from '../rules/rule-sets.ts';
import { type ActionId, type Bluff, type BluffEvent, type BluffSetup, type Clash, TURN_LIMIT } from '../rules/types.ts';
import { CARD_FACES } from './card-faces.ts';

/** Advice for a newcomer: at the first of each decision, and at the second. A challenge may not come up until later. */
export function hintFor(viewState: ViewState<Bluff>, shape: Shape): string | undefined {
  const { view, tags } = viewState;
  if (tags.includes('challenging')) return 'Is it real? Insight finds out. Skip saves Will.';
  const { press, read } = gesturesFor(shape);
  const hints: readonly ByTag<Bluff, string>[] = [
    {
      attacking: `${press} a card. A bluff looks real and costs less.`,
      defending: view.sides.opponent.revealed
        ? 'Now you know. Pick a defence.'
        : 'It may be a bluff. Block it, or use Insight.',
    },
    {
      attacking: `${read} a card to read it. Keep Will to defend.`,
      defending: `Count their Will: a real Attack costs ${CARDS.attack.cost}.`,
      opponentsTurn: viewState.mask ? undefined : `${press} anywhere to hurry a pause.`,
    },
  ];
  return byTag(viewState, hints[Math.floor((view.turn - 1) / 2)]);
}

export const OPPONENTS: Readonly<Record<BluffSetup['opponent'], { label: string; name: string; summary: string }>> = {
  classic: { label: 'Classic', name: 'Duellist', summary: 'Guesses your Will, then trusts to a coin.' },
  master: {
    label: 'Master',
    name: 'Master',
    summary: 'Mixes truth and bluff, and has no habit to find.',
  },
  cadet: { label: 'Cadet', name: 'Cadet', summary: 'A young hothead with a habit.' },
  colonel: { label: 'Colonel', name: 'Colonel', summary: 'A soldier of fifty years, with a habit.' },
  harlequin: { label: 'Harlequin', name: 'Harlequin', summary: 'An honest man, he says, with a habit.' },
  inquisitor: { label: 'Inquisitor', name: 'Inquisitor', summary: 'A suspicious man with a habit.' },
  miser: { label: 'Miser', name: 'Miser', summary: 'A penny-pincher with a habit.' },
  friend: { label: 'Friend', name: 'Friend', summary: 'Another person.' },
};

export const RULE_SET_NAMES: Readonly<Record<RuleSetId, string>> = { standard: 'Standard', 'bare-steel': 'Bare Steel' };

export function ruleSetSummary(rules: RuleSetId): string {
  const { health, income, damage } = RULE_SETS[rules];
  const through = damage - strengthOf(rules, 'defend');
  const guard = through > 0 ? `even Defend lets ${through} through` : 'Defend stops it all';
  return `${RULE_SET_NAMES[rules]}: ${health} hearts, and ${income} Will a turn. An attack deals ${damage}, and ${guard}.`;
}

export function recordLine({ setup }: ViewState<Bluff>, ui: TableUi<Bluff>): string {
  return `${OPPONENTS[setup.opponent].label}, ${RULE_SET_NAMES[setup.rules]}: ${tallyText(ui.record(), setup)}`;
}

export function nameOf({ setup, opponentName }: ViewState<Bluff>, side: Side): string {
  return side === 'player' ? 'You' : (opponentName ?? OPPONENTS[setup.opponent].name);
}

/** A side at the start of a sentence. */
export function subjectOf(viewState: ViewState<Bluff>, side: Side): string {
  const name = nameOf(viewState, side);
  return side === 'player' || viewState.opponentName ? name : `The ${name}`;
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** As in "0, 1 or 2". */
export function listed(values: readonly number[], joiner = 'or'): string {
  return [values.slice(0, -1).join(', '), values.at(-1)].filter((part) => part !== '').join(` ${joiner} `);
}

/** A side as the subject of a regular verb. */
type Does = (side: Side, verb: string) => string;

function clashLine({ reflected, hurt, power, block, damage }: Clash, does: Does): string {
  if (!hurt) return `Parried: ${power} damage, all blocked.`;
  const cause = reflected ? 'The bluff is reflected!' : `A hit: ${power} damage, ${block || 'none'} blocked.`;
  return `${cause} ${does(hurt, 'take')} ${damage}.`;
}

function revealLine(side: Side, card: CardId): string {
  const owner = side === 'player' ? 'Your' : 'Their';
  const { name, cost, bluff } = CARDS[card];
  return bluff ? `Exposed! ${owner} ${name} cost ${cost} Will.` : `${owner} ${name} is real, and cost ${cost} Will.`;
}

function lineFor(event: BluffEvent, rules: RuleSetId, does: Does): string {
  switch (event.type) {
    case 'turnBegan':
      return `Turn ${event.turn}. ${does(event.attacker, 'attack')}, gaining up to ${RULE_SETS[rules].income} Will.`;
    case 'played': {
      const { bluff } = CARDS[event.card];
      const disguise = bluff ? `, disguised as ${CARDS[bluff.disguise].name}` : '';
      return `${does(event.side, 'play')} ${CARD_FACES[event.card].name}${disguise}.`;
    }
    case 'skipped':
      return event.step === 'challenge'
        ? `${does(event.side, 'let')} the Defend stand.`
        : `${does(event.side, 'skip')} the ${event.step === 'attack' ? 'attack' : 'defence'}.`;
    case 'challenged':
      return event.by === 'button'
        ? `${does(event.side, 'use')} Insight…`
        : `${does(event.side, 'look')} through the attack…`;
    case 'revealed':
      return revealLine(event.side, event.card);
    case 'clashed':
      return clashLine(event, does);
    case 'ended': {
      const ending = event.by === 'time' ? `Turn ${TURN_LIMIT} has passed.` : 'The last heart is gone.';
      return `${ending} ${event.result === 'draw' ? 'It is a draw' : does(event.result, 'win')}.`;
    }
  }
}

export function logOf(viewState: ViewState<Bluff>): string[] {
  const does: Does = (side, verb) => `${subjectOf(viewState, side)} ${verb}${side === 'player' ? '' : 's'}`;
  return viewState.events.map((event) => lineFor(event, viewState.view.rules, does));
}

/** What is wanted of the player, in a few words. */
export function promptOf({ tags, view }: ViewState<Bluff>, watched = false): string {
  if (tags.includes('over')) return 'Match over';
  if (watched) return view.attacker === 'player' ? 'Attacking' : 'Defending';
  if (tags.includes('challenging')) return 'Insight or Skip?';
  if (tags.includes('forced')) return 'Your only move';
  return view.attacker === 'player' ? 'You attack' : 'You defend';
}

/** Why an action cannot be taken now. Nothing, if it can. */
export function reasonAgainst({ tags, moves, view }: ViewState<Bluff>, action: ActionId): string | undefined {
  if (moves.some((move) => actionOf(move) === action)) return undefined;
  if (tags.includes('over')) return 'The match is over.';
  const obstacle = view.obstacles[action] ?? 'not-your-move';
  return obstacle === 'too-little-will' ? `${OBSTACLE_TEXT[obstacle]} You have ${view.will}.` : OBSTACLE_TEXT[obstacle];
}

/** The side whose card Insight is looking through. */
export function sideUnderInsight(viewState: ViewState<Bluff>): Side | undefined {
  const challenge = viewState.tags.includes('insight') ? lastEvent(viewState, 'challenged') : undefined;
  return challenge && otherSide(challenge.side);
}

/** In the clash on show, the player's own bluff has gone unseen and done its work: it landed, or it held. */
export function hasBluffWorked(viewState: ViewState<Bluff>): boolean {
  const { card, revealed } = viewState.view.sides.player;
  const clash = viewState.tags.includes('clashing') && lastEvent(viewState, 'clashed');
  if (!clash || !card || !CARDS[card].bluff || revealed) return false;
  return clash.attacker === 'opponent' || clash.damage > 0;
}

/** All that lies on the felt, for those who cannot see it. */
export function tableText(viewState: ViewState<Bluff>): string {
  const laid = SIDES.map((side) => {
    const { card, revealed } = viewState.view.sides[side];
    return `${nameOf(viewState, side)}: ${card ? CARD_FACES[card].name : 'no card'}${revealed ? ', revealed' : ''}.`;
  });
  return `Cards on the table. ${laid.join(' ')}`;
}
