import type { ViewState } from '../../../play/view-state.ts';
import { smallPrint } from '../../../ui/duel-hud.ts';
import { choices, ON_OFF, section } from '../../../ui/kit.ts';
import { opponentPicker } from '../../../ui/opponent-picker.ts';
import { sharedKeys } from '../../../ui/shared-keys.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { SPACE } from '../../../ui/theme.ts';
import { column, type Widget } from '../../../ui/widget.ts';
import { CARD_IDS, CARDS, type CardId } from '../rules/cards.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '../rules/rule-sets.ts';
import { type Bluff, MAX_WILL, OPPONENT_IDS, STARTING_WILL, TURN_LIMIT } from '../rules/types.ts';
import { CARD_FACES, cardWords } from './card-faces.ts';
import { BUTTON_TEXT } from './hand.ts';
import { isTracking, TRACKER_SWITCH } from './will.ts';
import { OPPONENTS, RULE_SET_NAMES, ruleSetSummary } from './words.ts';

const SKETCHES = OPPONENT_IDS.map((id) => ({ id, name: OPPONENTS[id].label, summary: OPPONENTS[id].summary }));
const OPPONENTS_TEXT =
  'None of them sees your Will or your bluffs. The last five play as the Master does, but for one habit each. The Ledger shows their true cards after a match.';

export function menu({ setup }: ViewState<Bluff>, ui: TableUi<Bluff>): Widget[] {
  const { shape, newMatch, setSwitch } = ui;
  const tracker = choices(shape, 'Will tracker', ON_OFF, isTracking(ui), (on) => setSwitch(TRACKER_SWITCH, on));
  if (ui.aside) return [tracker];
  const ruleSets = choices(
    shape,
    'Rules (starts a new match)',
    RULE_SET_IDS.map((value) => ({ value, label: RULE_SET_NAMES[value] })),
    setup.rules,
    (rules) => rules !== setup.rules && newMatch({ rules }),
    ruleSetSummary('bare-steel'),
  );
  return [
    column({ gap: SPACE.m }, [ruleSets, tracker]),
    opponentPicker(ui, 'Opponent (starts a new match)', setup, SKETCHES),
  ];
}

function entry(rules: RuleSetId, card: CardId): Widget {
  const { effect, detail } = cardWords(rules, card);
  return smallPrint(CARD_FACES[card], `${CARDS[card].cost} Will. ${effect} ${detail}`);
}

export function howToPlay({ view: { rules }, mask }: ViewState<Bluff>): Widget[] {
  const { health, income } = RULE_SETS[rules];
  return [
    section(
      'The duel',
      `Each side has ${health} hearts, ${STARTING_WILL} Will and the same six cards, which are never used up. Each turn one side attacks and the other defends, then you swap. Damage that is not blocked takes hearts, and the first to run out loses.`,
      'Cards and Insight cost Will. Your candles show yours; theirs is hidden. A bluff costs less than the real card, and looks and works just like it until Insight exposes it. Your own is a wooden sword that they take for steel.',
    ),
    section(
      'Three rules that keep it moving',
      `Only the attacker gains Will: ${income} as the turn begins, up to ${MAX_WILL}. If both did, Defend would always be affordable.`,
      'Nobody may skip two attacks in a row. Otherwise a side that only ever defended could never lose.',
      `The match ends after turn ${TURN_LIMIT}. More hearts wins, and equal hearts is a draw.`,
    ),
    section('The cards', ...CARD_IDS.map((card) => entry(rules, card))),
    section(
      'The buttons',
      `Insight: ${BUTTON_TEXT.insight}`,
      `Skip: ${BUTTON_TEXT.skip}`,
      mask
        ? 'When you have only one move, you still make it yourself, so that your friend cannot tell.'
        : 'When you have only one move, it is made for you.',
    ),
    section(
      'Counting Will',
      `An Attack that you have not seen through cost ${CARDS.attack.cost} or ${CARDS['bluff-attack'].cost}, and a Defend ${CARDS.defend.cost} or ${CARDS['bluff-defend'].cost}. Keep count, and you will know when they cannot afford the real thing.`,
      `The tracker does that sum for both sides: what their Will could be, and what they can work out about yours. ${mask ? 'Between friends, both always have it.' : 'It is on for your first match, and the menu switches it.'}`,
    ),
    section('Rule sets', ...RULE_SET_IDS.map(ruleSetSummary), `This page describes ${RULE_SET_NAMES[rules]}.`),
    ...(mask
      ? []
      : [section('The opponents', ...SKETCHES.map(({ name, summary }) => `${name}: ${summary}`), OPPONENTS_TEXT)]),
    section('Keys', `1 to 6 play a card. I is Insight and S is Skip. ${sharedKeys(!!mask)}`),
  ];
}
