import { section } from '../../../ui/kit.ts';
import { COLOR, SPACE } from '../../../ui/theme.ts';
import { column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { NODE_KINDS, STATUS_IDS } from '../content/ids.ts';
import { FIGHT, READS, RUN } from '../content/numbers.ts';
import { STATUSES } from '../content/statuses.ts';
import { cardName, HAND_RANKING } from '../poker/hands.ts';
import { cardFace } from './card-art.ts';
import { entry, nodeFace, statusFace } from './entries.ts';
import { ACTION_EMBLEMS, small } from './pictures.ts';

function rankingChart(): Widget {
  const lines = HAND_RANKING.map(({ name, example }) =>
    row({ padding: [2, SPACE.s], gap: SPACE.s, align: 'center', semantics: { role: 'listitem' } }, [
      text(name, small(COLOR.ink, 13.5), { flex: 1 }),
      row(
        { gap: 2, semantics: { role: 'img', label: example.map(cardName).join(', ') } },
        example.map((card) => picture(cardFace(card), 25, 35)),
      ),
    ]),
  );
  return column({ semantics: { role: 'list', label: 'Hands, best first' } }, lines.toReversed());
}

export function howToPlay(): Widget[] {
  const { strike, guard, dodge } = ACTION_EMBLEMS;
  return [
    section(
      'A hand',
      'You get two cards from your own deck, and see three of the five that both sides share. The enemy shows what it will do, and you answer. Unless someone dodges, the last two cards turn up and the better poker hand hits the other side.',
      entry({
        ...strike,
        name: 'STRIKE',
        tag: 'Raise',
        text: `Raises the Pot, and more for each Tempo. A dodging enemy takes ${FIGHT.chase * 100}% of a win. Gives Grit and Tempo.`,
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
        text: 'No showdown. Costs a little HP against a STRIKE, and all your Tempo. Against a DODGE you pocket the Blind in gold. Gives Focus.',
      }),
      'Each button shows the least that a win deals and what a loss costs. A skull means that the run could end.',
    ),
    section(
      'Pot x Mult',
      'A win deals the Pot times your Mult. Marks and relics add to both. Then your rank, your Edge and other relics multiply the Mult, whatever their order. The ladder shows your exact chance of each rank and what it would deal. Your multipliers never raise what you lose.',
      'Odds are your exact chance against any hand, with a tie as half a win. Edge is the Odds plus what relics add: Edge 50 is x1.5.',
    ),
    section(
      'Reading the enemy',
      `The Odds know nothing of its bet, but you do. A strong hand is a pair or better of its own on the flop, and hits you up to twice as hard. A STRIKE that beats a weak hand deals x${READS.exposed}. It bets its strong hands, and bluffs as often as it says. Its tell is a gesture that is usually true. Your notebook counts what it has shown down.`,
    ),
    section(
      'Skills and marks',
      'Once a hand, press a skill, then the lit card or gold button to use it with. Press it again to put it down. Skills cost Focus or Grit. A marked card acts when it is dealt to you, or plays in your best five.',
    ),
    section(
      'A fight',
      `It lasts ${FIGHT.minHands} to ${FIGHT.maxHands} hands. An enemy knocked out early plays on credit: your damage is paid in gold, and its damage is real. If it still stands after the last hand, the Rake takes ${FIGHT.rake.least} to ${FIGHT.rake.most} HP, whatever your Shield. A boss stops at half HP to change its rule, and ends the run if it outlasts you. Damage to spare is paid in gold.`,
      ...STATUS_IDS.map((id) => entry(statusFace({ id, hands: STATUSES[id].hands }))),
    ),
    section(
      'A run',
      `Climb three acts, and keep your HP from fight to fight. Enemies grow fast, so build: thin and mark your deck, level ranks, and find relics that multiply each other. You heal ${RUN.restBeforeBoss} before a boss and ${RUN.restAfterBoss} after it. After the third you may play on without end. Runs earn Markers, which unlock more in the menu’s Collection.`,
      ...NODE_KINDS.map((kind) => entry(nodeFace(kind))),
    ),
    section('Hands, best first', rankingChart()),
    section(
      'Keys',
      'S, G and D act. 1 to 4 pick up a skill and L the free Reroll; Q, W and E pick a card, and U uses a skill that needs none. Numbers also choose a path or an offer. C goes on, H shows the ladder, B your build, F your foe and M the menu. Space hurries a pause.',
    ),
  ];
}
