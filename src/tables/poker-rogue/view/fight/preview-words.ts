import { describeEvent, nameOf } from '../../rules/describe.ts';
import type { RogueEvent } from '../../rules/types.ts';
import type { Preview, Prospect } from '../../rules/view-types.ts';

/** A button has room for this many lines under its name. */
export const MOST_LINES = 4;

export interface PreviewLine {
  readonly words: string;
  readonly tone: 'stake' | 'good' | 'bad';
  /** The run could end this way, or a relic burn to prevent that. */
  readonly isFatal?: boolean;
}

/** What a button says that its move would do. */
export interface PreviewWords {
  readonly lines: readonly PreviewLine[];
  /** The warning that a fatal line stands for. */
  readonly warning?: string;
  /** Where the figures come from, and what else follows. Empty when the Pot is all there is. */
  readonly details: readonly string[];
}

const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const span = (from: number, to: number): string => (from === to ? `${from}` : `${from}–${to}`);
const burnt = ({ events }: Prospect): string | undefined =>
  events.flatMap((event) => (event.type === 'lost' ? nameOf(event.id) : []))[0];
const isFatal = (prospect: Prospect): boolean => Boolean(prospect.runEnds || burnt(prospect));
const movesOwnHp = ({ lost, runEnds }: Prospect): boolean => lost.min !== 0 || lost.max !== 0 || Boolean(runEnds);

function toEnemy({ dealt, enemyFalls }: Prospect): string {
  if (enemyFalls) return enemyFalls === 'knockout' ? 'knock-out' : 'break it';
  return dealt < 0 ? `it heals ${-dealt}` : `deal ${dealt}`;
}

/** A second action can still change Time Stop's figures, so it never calls the run lost. */
function toPlayer({ lost: { min, max }, runEnds }: Prospect, { provisional }: Preview): string {
  if (runEnds === 'surely' && !provisional) return 'run ends';
  if (min >= 0) return `lose ${span(min, max)}`;
  return max > 0 ? `lose up to ${max}` : `heal ${span(-max, -min)}`;
}

function certainLines(preview: Preview, prospect: Prospect): PreviewLine[] {
  const gains = preview.gainsPressure && (prospect.dealt === 0 ? 'Pressure' : `${toEnemy(prospect)}, Pressure`);
  return [
    { words: preview.shield > 0 ? `Shield ${preview.shield}` : 'No showdown', tone: 'stake' },
    { words: capitalised(gains || toEnemy(prospect)), tone: 'good' },
    { words: capitalised(toPlayer(prospect, preview)), tone: 'bad', isFatal: isFatal(prospect) },
  ];
}

function showdownLines(preview: Preview, won: Prospect, lost: Prospect): PreviewLine[] {
  const { pot, shield, provisional } = preview;
  const onLoss = toPlayer(lost, preview);
  const figures: (PreviewLine | false)[] = [
    { words: `Win: ${toEnemy(won)}`, tone: 'good' },
    movesOwnHp(won) && { words: `and ${toPlayer(won, preview)}`, tone: 'good', isFatal: isFatal(won) },
    { words: onLoss.startsWith('lose') ? capitalised(onLoss) : `Loss: ${onLoss}`, tone: 'bad', isFatal: isFatal(lost) },
    lost.dealt !== 0 && { words: `and ${toEnemy(lost)}`, tone: 'bad' },
  ];
  const stake = provisional ? `Pot ${pot} so far` : `Pot ${pot}${shield > 0 ? `, Shield ${shield}` : ''}`;
  // If there are too many lines the stake is dropped, since the figures already count it.
  return [{ words: stake, tone: 'stake' } as const, ...figures.filter((line) => line !== false)].slice(-MOST_LINES);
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
  if (!provisional && prospects.every(({ runEnds }) => runEnds === 'surely')) return 'Ends the run';
  if (prospects.some(({ runEnds }) => runEnds)) return 'Could end the run';
  const relic = prospects.map(burnt).find(Boolean);
  return relic && `Could burn your ${relic}`;
}

export function previewWordsOf(preview: Preview, bonus: boolean): PreviewWords {
  const { pot, showdown, prospects } = preview;
  if (bonus) {
    const lines = [
      { words: `Pot ${pot}`, tone: 'stake' },
      { words: `Win ${pot} gold`, tone: 'good' },
      { words: 'No risk', tone: 'bad' },
    ] as const;
    return { lines, details: [] };
  }
  return {
    lines: showdown
      ? showdownLines(preview, prospects.player, prospects.opponent)
      : certainLines(preview, prospects.tie),
    warning: warningOf(Object.values(prospects), preview),
    details: detailsOf(preview, prospects),
  };
}
