import { section } from '../../../ui/kit.ts';
import { COLOR, RADIUS, SPACE, washOf } from '../../../ui/theme.ts';
import { column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { NODE_KINDS, STATUS_IDS } from '../content/ids.ts';
import { FIGHT, RUN } from '../content/numbers.ts';
import { STATUSES } from '../content/statuses.ts';
import { cardName, HAND_RANKING } from '../poker/hands.ts';
import { cardFace } from './card-art.ts';
import { entry, nodeFace, statusFace } from './entries.ts';
import { ACTION_EMBLEMS, small } from './pictures.ts';

/** Best first, with the player's own category marked. */
export function rankingChart(held: number | undefined, withExamples: boolean): Widget {
  const lines = HAND_RANKING.map(({ name, example }, category) => {
    const isHeld = category === held;
    const skin = isHeld ? washOf(COLOR.gold, RADIUS.control) : undefined;
    return row({ skin, padding: [2, SPACE.s], gap: SPACE.s, align: 'center', semantics: { role: 'listitem' } }, [
      text(name, small(isHeld ? COLOR.gold : withExamples ? COLOR.ink : COLOR.muted, 13.5), { flex: 1 }),
      isHeld && text('You', small(COLOR.gold)),
      withExamples &&
        row(
          { gap: 2, semantics: { role: 'img', label: example.map(cardName).join(', ') } },
          example.map((card) => picture(cardFace(card), 25, 35)),
        ),
    ]);
  });
  return column({ semantics: { role: 'list', label: 'Hands, best first' } }, lines.toReversed());
}

export function howToPlay(): Widget[] {
  const { strike, guard, dodge } = ACTION_EMBLEMS;
  return [
    section(
      'A hand',
      'You get two cards and see three of the five that both sides share. The enemy shows what it will do, and you answer. Unless someone dodges, the last two cards turn up and the better poker hand hits the other side for the Pot.',
      entry({
        ...strike,
        name: 'STRIKE',
        tag: 'Raise',
        text: `Adds ${FIGHT.raise} to the Pot, and ${FIGHT.raisePerTempo} more for each Tempo. A dodging enemy loses only the Blind, ${FIGHT.blind}. Gives Grit and Tempo.`,
      }),
      entry({
        ...guard,
        name: 'GUARD',
        tag: 'Call',
        text: `Keeps the Pot small and gives ${FIGHT.guardShield} Shield, or against a DODGE ${FIGHT.bracedShield} and Pressure. Gives Focus and Tempo.`,
      }),
      entry({
        ...dodge,
        name: 'DODGE',
        tag: 'Fold',
        text: `No showdown. Costs ${FIGHT.dodgeCost} HP against a STRIKE, and all your Tempo. Gives Focus.`,
      }),
    ),
    section(
      'Odds and Edge',
      'Odds are your exact chance against any hand, with a tie as half a win. Edge is the Odds plus any modifiers, and adds that percentage to the Pot that a win deals. Each button shows all that a win and a loss would do to both sides’ HP, counting relics, Bleed and Collection. A skull means that you could fall or lose the run.',
    ),
    section(
      'Skills',
      'Once a hand, press a skill, then the lit card or gold button to use it with. Press it again to put it down. Skills cost Focus or Grit.',
    ),
    section(
      'A fight',
      `It lasts ${FIGHT.minHands} to ${FIGHT.maxHands} hands. If the enemy still stands after the last, the Rake takes up to ${FIGHT.rake.most} HP, whatever your Shield. A boss that still stands ends the run.`,
      ...STATUS_IDS.map((id) => entry(statusFace({ id, hands: STATUSES[id].hands }))),
    ),
    section(
      'A run',
      `Climb three acts, and keep your HP from fight to fight. You heal ${RUN.restBeforeBoss} before a boss and fully after it. Runs earn Markers, which unlock skills, relics, enemies and loadouts in the menu’s Collection.`,
      ...NODE_KINDS.map((kind) => entry(nodeFace(kind))),
    ),
    section('Hands, best first', rankingChart(undefined, true)),
    section(
      'Keys',
      'S, G and D act. 1 to 4 pick up a skill and L the free Reroll; Q, W and E pick a card. Numbers also choose a path or an offer. C goes on, H shows the rankings, B your build, F your foe and M the menu. Space hurries a pause.',
    ),
  ];
}
