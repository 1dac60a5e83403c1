import { at } from '../../../../../play/lists.ts';
import { centred } from '../../../../../ui/kit.ts';
import { blend, COLOR, RADIUS, SKIN, SPACE, TYPE } from '../../../../../ui/theme.ts';
import { type Child, column, picture, row, text, type Widget } from '../../../../../ui/widget.ts';
import { heatOf } from '../../../beats.ts';
import { total } from '../../../rules/clash.ts';
import { describeStep, figure, nameOf, signed } from '../../../rules/describe.ts';
import type { DamageLine, RogueEvent } from '../../../rules/types.ts';
import { causeFace } from '../../entries.ts';
import { isOverkill } from '../../log.ts';
import { plate, small } from '../../pictures.ts';
import type { FightUi } from '../fight-ui.ts';
import { multFigure } from '../ladder.ts';
import { causeName } from '../tally.ts';
import { headline, onBand } from './headline.ts';
import { isLanding } from './part.ts';

// What stands centre stage during each beat of a hand. The result panel says the same to a screen reader.

const HUES = { pot: '#2f7fe0', mult: '#e0344a', hot: '#ff8a3c' };
const FACTOR_WIDTH = 60;
/** What a hit is called, from no heat to the most. */
const VERDICTS = ['', '', 'Solid', 'Heavy', 'Crushing', 'Ruinous', 'Obscene', 'Unspeakable'];

/** The room that there is for it. `unit` is 1 on the smallest phone. */
export interface Spot {
  readonly width: number;
  readonly unit: number;
  readonly isCalm: boolean;
}

/** The Pot and the Mult that a count has reached. */
export function potAndMultOf(lines: readonly DamageLine[]): { pot: number; mult: number } {
  const pot = total(lines.filter(({ plus, times }) => plus === undefined && times === undefined));
  return { pot, mult: lines.reduce((mult, { plus = 0, times = 1 }) => (mult + plus) * times, 1) };
}

/** It jumps whenever its key changes. */
const jumping = ({ isCalm }: Spot, key: string): Widget => ({ key, motion: isCalm ? {} : { enter: 'thump' } });

function shout(spot: Spot, words: string, hue: string, size: number, hasRays = false): Widget {
  const scaled = size * spot.unit;
  const width = Math.min(spot.width, scaled * (words.length * 0.72 + (hasRays ? 2 : 0.6)));
  return picture(headline(words, hue, scaled, hasRays), width, scaled * (hasRays ? 1.25 : 1.1), jumping(spot, words));
}

/** A shout in words, which are thinner than figures and need a ground. */
function verdictOf(spot: Spot, words: string, hue: string, size: number): Widget {
  const plain = shout(spot, words, hue, size);
  return { ...plain, height: size * spot.unit * 1.5, art: plain.art && onBand(plain.art) };
}

function caption(spot: Spot, key: string, words: string, hue: string, picture?: Child): Widget {
  const box = { skin: { ...SKIN.dialog, radius: RADIUS.control }, padding: [2, SPACE.s], gap: SPACE.s } as const;
  return row({ ...jumping(spot, key), ...box, align: 'center' }, [
    picture,
    text(words, small(hue, Math.round(13 * spot.unit))),
  ]);
}

function factor(spot: Spot, name: string, amount: string, hue: string): Widget {
  const fill = [blend(hue, '#ffffff', 0.05), blend(hue, COLOR.night, 0.55)] as const;
  const skin = { fill, edge: [blend(hue, '#ffffff', 0.6), hue] as const, radius: RADIUS.control };
  const box = { skin, width: FACTOR_WIDTH * spot.unit, padding: [1, 0] } as const;
  return column({ ...jumping(spot, `${name} ${amount}`), ...box }, [
    text(amount, centred({ ...TYPE.heading, size: (amount.length > 4 ? 17 : 21) * spot.unit, color: '#ffffff' })),
    text(name, centred(small('#ffffff'))),
  ]);
}

const hueOf = (heat: number): string => blend(COLOR.gold, HUES.hot, Math.min(1, heat * 1.3));

function counting(rogue: FightUi, spot: Spot, line: DamageLine): Child[] {
  const lines = rogue.fight.tally.filter(({ side }) => side === line.side);
  const sum = total(lines);
  const face = causeFace(line.cause);
  const step = lines.length === 1 ? figure(line.amount) : describeStep(line);
  const cause =
    rogue.knows('pot') &&
    caption(
      spot,
      `cause ${lines.length}`,
      `${causeName(rogue, line)} ${step}`,
      face?.hue ?? COLOR.ink,
      face && plate(face, face.hue, 20 * spot.unit),
    );
  if (line.side === 'player') return [shout(spot, figure(sum), COLOR.red, 36), cause];
  const heat = heatOf(sum);
  const { pot, mult } = potAndMultOf(lines);
  // The sum keeps its room, so that the factors hold still while it grows.
  const room = Math.min(112 * spot.unit, spot.width - 2 * SPACE.s - (2 * FACTOR_WIDTH + 19) * spot.unit);
  const soFar = headline(figure(sum), hueOf(heat), (28 + 16 * heat) * spot.unit);
  const product = picture(soFar, room, 46 * spot.unit, jumping(spot, `sum ${sum}`));
  if (!rogue.knows('pot')) return [product];
  return [
    row({ key: 'product', skin: SKIN.dialog, padding: [2, SPACE.s], gap: 1, align: 'center' }, [
      factor(spot, 'Pot', figure(pot), HUES.pot),
      picture(headline('×', COLOR.ink, 20 * spot.unit), 16 * spot.unit, 24 * spot.unit),
      factor(spot, 'Mult', multFigure(mult), HUES.mult),
      product,
    ]),
    cause,
  ];
}

function hit({ fight }: FightUi, spot: Spot): Child[] {
  const sum = total(fight.tally);
  const heat = heatOf(sum);
  const verdict = fight.enemyHp === 0 ? 'Knock-out' : at(VERDICTS, Math.floor(heat * (VERDICTS.length - 1)));
  return [
    { ...shout(spot, figure(sum), hueOf(heat), 40 + 34 * heat, heat > 0.2), key: 'hit' },
    !!verdict && verdictOf(spot, verdict, COLOR.ink, 16 + 6 * heat),
  ];
}

/** The Odds after the turn or the river, and how far that card moved them. */
export function swing({ fight }: FightUi, spot: Spot, before: number): Child[] {
  const change = fight.liveOdds - before;
  const hue = change < 0 ? COLOR.red : change > 0 ? COLOR.green : COLOR.ink;
  return [
    shout(spot, `${fight.liveOdds}%`, hue, 24 + Math.min(20, Math.abs(change) / 2)),
    caption(spot, `swing ${fight.board.length}`, change === 0 ? 'Odds hold' : `Odds ${signed(change)}`, hue),
  ];
}

/** What shows for a beat of the count or of what follows it. */
export function centrepiece(rogue: FightUi, spot: Spot, beat: RogueEvent): Child[] {
  if (beat.type === 'counted') return counting(rogue, spot, beat);
  if (beat.type === 'broken') return [verdictOf(spot, 'On credit', COLOR.gold, 30)];
  if (isOverkill(beat) && rogue.view.isLone) return [verdictOf(spot, 'Overkill', COLOR.gold, 30)];
  if (isOverkill(beat))
    return [shout(spot, `+${beat.amount} gold`, COLOR.gold, 28), caption(spot, 'overkill', 'Overkill', COLOR.gold)];
  if (beat.type === 'changed')
    return isLanding(beat) ? [shout(spot, `+${beat.amount} gold`, COLOR.gold, 32, true)] : [];
  if (beat.type !== 'hp') return [];
  if (beat.cause === 'pot' && beat.side === 'opponent') return hit(rogue, spot);
  const hue = beat.amount > 0 ? COLOR.green : beat.side === 'player' ? COLOR.red : COLOR.gold;
  const whom = beat.side === 'player' ? 'you' : 'the enemy';
  const why = beat.cause === 'pot' ? 'You are hit' : `${nameOf(beat.cause)}, on ${whom}`;
  return [
    shout(spot, `${beat.amount > 0 ? '+' : ''}${figure(beat.amount)} HP`, hue, beat.cause === 'pot' ? 40 : 28),
    caption(spot, why, why, hue),
  ];
}
