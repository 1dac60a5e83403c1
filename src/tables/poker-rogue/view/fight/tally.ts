import { button, centred } from '../../../../ui/kit.ts';
import { gesturesFor } from '../../../../ui/shape.ts';
import { COLOR, glassOf, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { total } from '../../rules/clash.ts';
import { describeEvent, ENDINGS, nameOf, signed, VERDICTS } from '../../rules/describe.ts';
import { CONTINUE } from '../../rules/rules.ts';
import type { FightView } from '../../rules/view-types.ts';
import { causeFace, chip, type Face } from '../entries.ts';
import { small } from '../pictures.ts';
import { moving, type Seat } from '../seat.ts';

const MOST_CAUSES = 4;
const TAKERS = { player: 'to you', opponent: 'to enemy' } as const;

/** What followed the damage: Bleed, a relic's gift, the end of the fight. */
function aftermath({ frame: { events } }: Seat): string | undefined {
  const since = events.slice(events.findLastIndex(({ type }) => ['acted', 'showdown', 'counted'].includes(type)) + 1);
  const last = since.findLast((event) => event.type !== 'turned' && !(event.type === 'hp' && event.cause === 'pot'));
  return last && describeEvent(last);
}

function headline({ showdown, committed, intent, end }: FightView, settled: boolean): string {
  if (end && settled) return end === 'outlasted' ? 'Out of hands.' : ENDINGS[end];
  return showdown ? VERDICTS[showdown.winner] : `${committed?.toUpperCase()} meets ${intent.toUpperCase()}`;
}

/** A long count keeps its latest causes, after the sum of the rest. */
function causesOf(lines: FightView['tally'], enemyEdge: number | undefined): { words: string; face?: Face }[] {
  const named = lines.map(({ side, cause, amount }, index) => {
    const name = cause === 'edge' && side === 'player' ? `Enemy Edge (${enemyEdge})` : nameOf(cause);
    return { words: `${name} ${index === 0 ? amount : signed(amount)}`, face: causeFace(cause) };
  });
  if (lines.length <= MOST_CAUSES) return named;
  return [{ words: `${total(lines.slice(0, 1 - MOST_CAUSES))} so far` }, ...named.slice(1 - MOST_CAUSES)];
}

/** Takes the buttons' place while a hand resolves. The damage counts up in it, a cause at a time. */
export function tallyPanel(seat: Seat, fight: FightView, props: Widget): Widget {
  const { roomy, shape, frame } = seat;
  const { tally, showdown, end } = fight;
  const settled = frame.states.includes('settled');
  const side = tally.at(-1)?.side;
  const lines = tally.filter((line) => line.side === side);
  const hue = side ? (side === 'player' ? COLOR.red : COLOR.gold) : COLOR.muted;
  const causes = causesOf(lines, showdown?.enemyEdge);
  const sum = column({ key: `sum ${lines.length}`, align: 'center', motion: { enter: 'pop' } }, [
    text(`${side ? total(lines) : fight.pot}`, { ...TYPE.banner, size: roomy ? 44 : 32, spacing: 0, color: hue }),
    text(side ? TAKERS[side] : 'Pot', centred(small(hue))),
  ]);
  const next = button(
    shape,
    { ...moving(seat, CONTINUE), label: end ? 'Continue' : 'Next Hand', tone: 'primary', hotkey: 'C' },
    { key: 'continue', ...(roomy && { width: 150, padding: 0, height: 60 }) },
  );
  const title = text(headline(fight, settled), {
    ...TYPE.heading,
    size: roomy ? 20 : 15,
    color: side ? hue : COLOR.ink,
  });
  const story = [
    title,
    causes.length > 0 &&
      row(
        { wrap: true, gap: 3 },
        causes.map(({ words, face }) => ({
          ...chip(words, face, causes.length > 3 ? 12 : roomy ? 15 : 13.5),
          padding: [1, SPACE.s],
        })),
      ),
  ];
  const after = text(
    aftermath(seat) ?? (settled ? '' : `${gesturesFor(shape).press} anywhere to hurry.`),
    small(COLOR.muted, roomy ? 13.5 : 12),
    roomy ? {} : { flex: 1 },
  );
  const figure = column({ width: roomy ? 80 : 62, justify: 'center' }, [(!!side || !settled) && sum]);
  const panel = {
    key: 'tally',
    skin: glassOf(hue, side ? 0.5 : 0),
    semantics: { role: 'group', label: 'Result' },
    ...props,
  } as const;
  return roomy
    ? row({ ...panel, padding: [0, SPACE.l], gap: SPACE.l, align: 'center' }, [
        figure,
        column({ flex: 1, gap: 2 }, [...story, after]),
        next,
      ])
    : column({ ...panel, padding: [SPACE.xs, SPACE.s] }, [
        row({ flex: 1, gap: SPACE.s, align: 'center', padding: [0, SPACE.xs] }, [
          column({ flex: 1, gap: 2 }, story),
          figure,
        ]),
        row({ gap: SPACE.s, align: 'center' }, [column({}), after, { ...next, width: 112 }]),
      ]);
}
