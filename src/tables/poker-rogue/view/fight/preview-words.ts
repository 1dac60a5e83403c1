import { figure, nameOf } from '../../rules/describe.ts';
import { describeEvent } from '../../rules/log-lines.ts';
import type { RogueEvent } from '../../rules/types.ts';
import type { Preview, Prospect, Range } from '../../rules/view-types.ts';
import { isOverkill } from '../log.ts';
import { KNOWS_ALL, type Teaching } from './lessons.ts';

export interface PreviewLine {
  readonly words: string;
  readonly tone: 'note' | 'good' | 'bad';
  /** The run could end this way, or a relic burn to prevent that. */
  readonly isFatal?: boolean;
}

/** What a button says that its move would do. */
export interface PreviewWords {
  /** What the player gains, what they lose, and then notes, the weightiest first. */
  readonly lines: readonly PreviewLine[];
  /** The warning that a fatal line stands for. */
  readonly warning?: string;
  /** Where the figures come from, and what else follows. Empty when the Pot is all there is. */
  readonly details: readonly string[];
}

const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const span = (from: number, to: number): string => (from === to ? `${from}` : `${from}–${to}`);
const note = (words: string, isFatal = false): PreviewLine => ({ words, tone: 'note', isFatal });
const burnt = ({ events }: Prospect): string | undefined =>
  events.flatMap((event) => (event.type === 'lost' ? nameOf(event.id) : []))[0];
const isFatal = (prospect: Prospect): boolean => Boolean(prospect.runEnds || burnt(prospect));

/** The Rake has a line of its own, so the other figures leave it out. */
function beforeRake({ lost, rake }: Prospect): Range {
  const ends = [lost.min - rake.min, lost.max - rake.max];
  return { min: Math.min(...ends), max: Math.max(...ends) };
}

function toEnemy({ dealt, enemyFalls, events }: Prospect, more = ''): string {
  if (enemyFalls) return 'knock-out';
  // A boss stops at half HP, so no figure would be the whole truth.
  if (events.some(isOverkill) && events.some(({ type }) => type === 'secondPhase')) return 'phase 2';
  return dealt < 0 ? `it heals ${figure(-dealt)}` : `deal ${figure(dealt)}${more}`;
}

function toPlayer({ min, max }: Range): string {
  if (min >= 0) return `lose ${span(min, max)}`;
  return max > 0 ? `lose up to ${max}` : `heal ${span(-max, -min)}`;
}

/** A second action can still change Time Stop's figures, so it never calls the run lost. */
function costOf(prospect: Prospect, preview: Preview): string {
  if (prospect.runEnds === 'surely' && !preview.provisional) return 'fatal';
  return toPlayer(beforeRake(prospect));
}

const asResult = (cost: string): string =>
  cost.replace('lose', 'costs').replace('heal', 'heals').replace('fatal', 'is fatal');

function rakeNote(prospects: readonly Prospect[], isDeadly = false): PreviewLine | false {
  const most = Math.max(...prospects.map(({ rake }) => rake.max));
  return most > 0 && note(`Rake ${prospects.length > 1 ? 'up to ' : ''}${most}`, isDeadly);
}

/** What a right read adds, unless the least win is all that the enemy can take. */
function readNote({ against: { strong, weak } }: Preview, { enemyFalls, events }: Prospect): PreviewLine | false {
  const ratio = Math.floor((10 * Math.max(strong, weak)) / Math.max(1, Math.min(strong, weak))) / 10;
  // It stands under the loss, so it takes the win's colour to show which figure it multiplies.
  const line = { words: `x${ratio} vs ${weak > strong ? 'weak' : 'strong'}`, tone: 'good' } as const;
  return ratio > 1 && !enemyFalls && !events.some(isOverkill) && line;
}

function certainLines(preview: Preview, isOnCredit: boolean): (PreviewLine | false)[] {
  const { tie } = preview.prospects;
  const gold =
    (isOnCredit || preview.pocketed > 0 || tie.events.some(isOverkill)) && tie.gold > 0 && `+${tie.gold} gold`;
  const blow = (tie.dealt !== 0 || tie.enemyFalls) && capitalised(toEnemy(tie));
  const gains = [blow, gold, preview.gainsPressure && 'Pressure'].filter((gain) => gain !== false);
  return [
    { words: gains[0] ?? 'No showdown', tone: gains[0] ? 'good' : 'note' },
    { words: capitalised(costOf(tie, preview)), tone: 'bad', isFatal: isFatal(tie) },
    rakeNote([tie]),
    ...gains.slice(1).map((gain) => note(gain)),
  ];
}

function showdownLines(
  preview: Preview,
  isOnCredit: boolean,
  namesRead: boolean,
  isLone: boolean,
): (PreviewLine | false)[] {
  const { player: won, opponent: lost, tie } = preview.prospects;
  const more = preview.payouts.some(({ deals }) => deals.max > preview.win) ? '+' : '';
  const [onWin, onLoss] = [costOf(won, preview), costOf(lost, preview)];
  const winsAtACost = onWin !== 'lose 0' && note(`A win ${asResult(onWin)}`, isFatal(won));
  return [
    { words: `Win: ${isOnCredit ? `${won.gold}${more} gold` : toEnemy(won, more)}`, tone: 'good' },
    { words: onLoss.startsWith('lose') ? capitalised(onLoss) : `Loss: ${onLoss}`, tone: 'bad', isFatal: isFatal(lost) },
    rakeNote([won, lost, tie], isFatal(won)),
    winsAtACost,
    namesRead && !isOnCredit && readNote(preview, won),
    (lost.dealt !== 0 || !!lost.enemyFalls) && note(`Loss: ${toEnemy(lost)}`),
    !isLone && won.events.some(isOverkill) && won.gold > 0 && note(`Win: ${won.gold}${more} gold`),
  ];
}

/** What changes HP, gold or a status, besides the blow itself and a GUARD's own gains. */
function isSideEffect(event: RogueEvent): boolean {
  if (event.type === 'changed') return event.what === 'gold' || event.what === 'maxHp';
  return (event.type === 'hp' || event.type === 'status') && event.cause !== 'pot' && event.cause !== 'guard';
}

function detailsOf({ showdown }: Preview, { player, opponent, tie }: Preview['prospects']): string[] {
  const told = ({ events }: Prospect): string[] => events.filter(isSideEffect).map(describeEvent);
  const always = told(tie).filter((line) => told(player).includes(line) && told(opponent).includes(line));
  const only = (prospect: Prospect): string[] => told(prospect).filter((line) => !always.includes(line));
  const parts = {
    [showdown ? 'Whoever wins' : 'This counts']: always,
    'On a win': only(player),
    'On the worst loss': only(opponent),
    'On a tie': only(tie),
  };
  return Object.entries(parts).flatMap(([when, lines]) => (lines.length > 0 ? `${when} · ${lines.join(' ')}` : []));
}

function warningOf(prospects: readonly Prospect[], { provisional }: Preview): string | undefined {
  if (!provisional && prospects.every(({ runEnds }) => runEnds === 'surely')) return 'Certain defeat';
  if (prospects.some(({ runEnds }) => runEnds)) return 'Could be fatal';
  const relic = prospects.map(burnt).find(Boolean);
  return relic && `Could burn your ${relic}`;
}

export function previewWordsOf(
  preview: Preview,
  isOnCredit: boolean,
  { knows }: Teaching = KNOWS_ALL,
  isLone = false,
): PreviewWords {
  const { showdown, prospects, shield, provisional } = preview;
  const lines = [
    ...(showdown ? showdownLines(preview, isOnCredit, knows('weakness'), isLone) : certainLines(preview, isOnCredit)),
    provisional && note('So far'),
    knows('shield') && shield > 0 && note(`Shield ${shield}`),
  ];
  return {
    lines: lines.filter((line) => line !== false),
    warning: warningOf(Object.values(prospects), preview),
    details: detailsOf(preview, prospects),
  };
}
