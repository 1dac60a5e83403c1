import type { Side } from '../../../../play/rules.ts';
import { button, centred } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { COLOR, glassOf, SPACE, TYPE, washOf } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { isTold } from '../../beats.ts';
import { STATUSES } from '../../content/statuses.ts';
import { total } from '../../rules/clash.ts';
import { describeStep, figure, nameOf, rankName } from '../../rules/describe.ts';
import { hpLost } from '../../rules/hp-lost.ts';
import { describeEvent, ENDINGS, VERDICTS } from '../../rules/log-lines.ts';
import { CONTINUE } from '../../rules/rules.ts';
import type { DamageLine } from '../../rules/types.ts';
import type { FightView } from '../../rules/view-types.ts';
import { causeFace, chip, type Face } from '../entries.ts';
import { isOverkill, sinceCommitting } from '../log.ts';
import { small } from '../pictures.ts';
import { moveControl, pageOpener } from '../rogue-ui.ts';
import type { FightUi } from './fight-ui.ts';

const MOST_CAUSES = { stacked: 5, beside: 3, grand: 3, cramped: 2 };
/** On a wide screen the panel is low, and a line of more letters than this takes the causes' place. */
const LONGEST_UNDER_CAUSES = 56;
const TAKERS = { player: 'to you', opponent: 'to enemy' } as const;
const HEALERS = { player: 'you heal', opponent: 'it heals' } as const;
const LOSES = { player: 'You lose', opponent: 'The enemy loses' } as const;
const HEALS = { player: 'You heal', opponent: 'The enemy heals' } as const;

/** What the hand has done to one side's HP so far. */
interface Toll {
  readonly side: Side;
  /** The blow as it was counted, then Bleed, relics and the Rake. */
  readonly lines: readonly DamageLine[];
  readonly amount: number;
}

function tollOf({ viewState, fight: { tally, enemyHp } }: FightUi, side: Side): Toll {
  const landed = hpLost(sinceCommitting(viewState.events), side);
  const lines = [...tally.filter((line) => line.side === side), ...landed.filter(({ cause }) => cause !== 'pot')];
  // A blow can count for more than there was to take. Only the one that fells the enemy is shown in full.
  const isOver = viewState.tags.includes('settled') && (side === 'player' || enemyHp > 0);
  return { side, lines, amount: total(isOver ? landed : lines) };
}

/** The side that took the blow comes first, or else the one whose HP moved further. */
function tollsOf(rogue: FightUi): [main: Toll, other: Toll] {
  const { fight } = rogue;
  const [mine, theirs] = [tollOf(rogue, 'player'), tollOf(rogue, 'opponent')];
  const counted = fight.showdown && fight.tally.at(-1)?.side;
  const isMine = counted
    ? counted === 'player'
    : mine.lines.length > 0 && Math.abs(mine.amount) >= Math.abs(theirs.amount);
  return isMine || theirs.lines.length === 0 ? [mine, theirs] : [theirs, mine];
}

function tollText({ side, lines, amount }: Toll): string {
  const causes = [...new Set(lines.map(({ cause }) => nameOf(cause)))];
  const named = causes.length > 2 ? '' : ` (${causes.join(', ')})`;
  return `${(amount < 0 ? HEALS : LOSES)[side]} ${figure(Math.abs(amount))}${named}.`;
}

/** What followed the damage: the other side's HP, or else the latest of a relic's gift or a status. */
function aftermath({ viewState: { events }, view: { isLone } }: FightUi, other: Toll): string | undefined {
  const hand = sinceCommitting(events);
  // The figure has just dropped from the full count, which needs its reason more than anything else does.
  if (hand.some(isOverkill) && hand.some(({ type }) => type === 'secondPhase'))
    return `A boss stops at half HP.${isLone ? '' : ' The rest pays gold.'}`;
  if (other.amount !== 0) return tollText(other);
  const since = events.slice(events.findLastIndex(({ type }) => ['acted', 'showdown', 'counted'].includes(type)) + 1);
  const last = since.findLast(({ type }) => !['turned', 'hp', 'fightEnded'].includes(type));
  // With no showdown there is room to say what a status does.
  if (last?.type === 'status' && !hand.some(({ type }) => type === 'showdown'))
    return `${describeEvent(last)} ${STATUSES[last.status].text}`;
  return last && !(isLone && isOverkill(last)) ? describeEvent(last) : undefined;
}

function headline({ showdown, committed, intent, end, onCredit }: FightView, settled: boolean): string {
  if (end === 'knockout' && settled && onCredit) return 'You win the fight.';
  if (end && settled)
    return end === 'outlasted' ? 'Out of hands: you lose.' : end === 'raked' ? 'Out of hands.' : ENDINGS[end];
  return showdown ? VERDICTS[showdown.winner] : `${committed?.toUpperCase()} meets ${intent.toUpperCase()}`;
}

/** What a line of the count is called. Until Edge has been met, it goes by the Odds that it comes from. */
export function causeName({ fight, knows }: FightUi, { side, cause }: DamageLine): string {
  if (cause === 'rank') {
    const paid = fight.showdown?.rank ?? fight.category;
    return `${paid === fight.category ? '' : 'Paid as '}${rankName(paid)}`;
  }
  if (cause !== 'edge') return nameOf(cause);
  return `${side === 'player' ? 'Its ' : ''}${knows('edge') ? 'Edge' : 'Odds'}`;
}

function mostCausesIn({ plan, shape }: FightUi): number {
  if (plan === 'grand' && shape.width < 1260) return MOST_CAUSES.cramped;
  return MOST_CAUSES[shape.tight ? 'beside' : plan];
}

/** The count's receipt. A long one keeps its latest causes, after the sum of the rest. */
function causesOf(rogue: FightUi, all: readonly DamageLine[]): { words: string; face?: Face }[] {
  const lines = rogue.knows('pot') ? all.filter(isTold) : [];
  const named = lines.map((line, index) => {
    const isPlain = line.plus === undefined && line.times === undefined;
    const step = isPlain && index === 0 ? figure(line.amount) : describeStep(line);
    return { words: `${causeName(rogue, line)} ${step}`, face: causeFace(line.cause) };
  });
  const most = mostCausesIn(rogue);
  if (lines.length <= most) return named;
  return [{ words: `${figure(total(lines.slice(0, 1 - most)))} so far` }, ...named.slice(1 - most)];
}

/** Takes the buttons' place while a hand resolves. The damage counts up in it, a cause at a time. */
export function tallyPanel(rogue: FightUi, props: Widget): Widget {
  const { roomy, shape, viewState, fight } = rogue;
  const { showdown, end } = fight;
  const settled = viewState.tags.includes('settled');
  const [toll, other] = tollsOf(rogue);
  const { lines, amount } = toll;
  const isWon = settled && end === 'knockout';
  // A fight that is won on a harmless hand ends on the victory alone.
  const side = lines.length > 0 && !(isWon && amount === 0) && toll.side;
  const hue = !side ? COLOR.muted : amount < 0 ? COLOR.green : side === 'player' ? COLOR.red : COLOR.gold;
  const followed = aftermath(rogue, other);
  const isCrowded = roomy && (followed?.length ?? 0) > LONGEST_UNDER_CAUSES;
  const causes = causesOf(rogue, side && !isCrowded ? lines : []);
  const shown = figure(Math.abs(amount));
  const size = (roomy ? 44 : 32) * Math.min(1, 2.6 / shown.length);
  const taker = side === 'opponent' && fight.onCredit ? 'on credit' : side && (amount < 0 ? HEALERS : TAKERS)[side];
  const sum =
    taker &&
    column({ align: 'center' }, [
      text(shown, { ...TYPE.banner, size, spacing: 0, color: hue }),
      text(taker, centred(small(hue))),
    ]);
  const next = button(
    shape,
    { ...moveControl(rogue, CONTINUE), label: end ? 'Continue' : 'Next Hand', tone: 'primary', hotkey: 'C' },
    { key: 'continue', ...(roomy && { width: 150, padding: 0, height: 60 }) },
  );
  // A lone fight's gold buys nothing, and is not a level's purse.
  const { isLone } = rogue.view;
  const overkill = !isLone && sinceCommitting(viewState.events).find(isOverkill);
  const title = text(`${headline(fight, settled)}${overkill ? ` +${overkill.amount} gold` : ''}`, {
    ...TYPE.heading,
    size: roomy && !overkill ? 20 : 15,
    color: isWon ? COLOR.gold : side ? hue : COLOR.ink,
  });
  const story = [
    title,
    causes.length > 0 &&
      row(
        { wrap: true, gap: 3 },
        causes.map(({ words, face }) => ({
          ...chip(words, face, roomy ? 13 : 12),
          padding: [1, SPACE.s],
        })),
      ),
  ];
  const isUnpaid = fight.onCredit && showdown?.winner === 'opponent';
  const after = text(
    followed ??
      (settled
        ? isUnpaid
          ? 'Its cards won, so this hand pays no gold.'
          : ''
        : `${gesturesFor(shape).press} anywhere to hurry.`),
    small(COLOR.muted, roomy ? 13.5 : 12),
    roomy ? {} : { flex: 1 },
  );
  const isCutShort = settled && side === 'opponent' && (isCrowded || lines.filter(isTold).length > mostCausesIn(rogue));
  const opener = isCutShort && {
    control: { label: `${shown} ${taker}. Show the whole count`, onPress: pageOpener(rogue, 'build') },
    skin: washOf(hue),
    minHeight: shape.touch,
  };
  const result = column({ width: roomy ? 84 : 62, justify: 'center', ...opener }, [sum]);
  const panel = {
    key: 'tally',
    skin: isWon ? glassOf(COLOR.gold, 0.5) : glassOf(hue, side ? 0.5 : 0),
    semantics: { role: 'group', label: 'Result' },
    ...props,
  } as const;
  return roomy
    ? row({ ...panel, padding: [0, SPACE.l], gap: SPACE.l, align: 'center' }, [
        result,
        column({ flex: 1, gap: 2 }, [...story, after]),
        next,
      ])
    : column({ ...panel, padding: [SPACE.xs, SPACE.s] }, [
        row({ flex: 1, gap: SPACE.s, align: 'center', padding: [0, SPACE.xs] }, [
          column({ flex: 1, gap: 2 }, story),
          result,
        ]),
        row({ gap: SPACE.s, align: 'center' }, [
          column({}),
          after,
          { ...next, width: shape.form === 'wide' ? 160 : 112 },
        ]),
      ]);
}
