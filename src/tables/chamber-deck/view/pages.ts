import type { ViewState } from '../../../play/view-state.ts';
import { choices, ON_OFF, section } from '../../../ui/kit.ts';
import { opponentPicker } from '../../../ui/opponent-picker.ts';
import { sharedKeys } from '../../../ui/shared-keys.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { SPACE } from '../../../ui/theme.ts';
import { column, type Widget } from '../../../ui/widget.ts';
import { SLOTS } from '../rules/drum.ts';
import { RULE_SET_IDS, type RuleSetId } from '../rules/rule-sets.ts';
import { CARD_IDS, type Chamber, DEALER_IDS, type DealerId, STARTING_HEALTH } from '../rules/types.ts';
import { cardEntry } from './hand.ts';
import { ODDS_SWITCH } from './lazy.ts';
import { DEALERS, named, RULE_SET_WORDS } from './words.ts';

const ruleSetLine = (id: RuleSetId): string => `${RULE_SET_WORDS[id].name}: ${RULE_SET_WORDS[id].summary}`;

const HABITS_TEXT =
  'The Abbess, the Showman and the Magistrate play well, but each has one habit. Watch what they do after what you do.';

const dealerLine = (id: DealerId): string => `${DEALERS[id].name}: ${DEALERS[id].summary}`;

export function menu(viewState: ViewState<Chamber>, ui: TableUi<Chamber>): Widget[] {
  const { view, setup } = viewState;
  const { shape, newMatch, switches, setSwitch } = ui;
  const odds = choices(shape, 'Odds on the drum and the cards', ON_OFF, !!switches[ODDS_SWITCH], (on) =>
    setSwitch(ODDS_SWITCH, on),
  );
  if (ui.aside) return [odds];
  const dealers = DEALER_IDS.map((id) => ({ id, ...DEALERS[id] }));
  const options = RULE_SET_IDS.map((value) => ({ value, label: RULE_SET_WORDS[value].name }));
  const ruleSets = choices(
    shape,
    'Rules (starts a new match)',
    options,
    view.rules,
    (rules) => rules !== view.rules && newMatch({ rules }),
    RULE_SET_IDS.slice(1).map(ruleSetLine).join('\n'),
  );
  return [
    column({ gap: SPACE.m }, [ruleSets, odds]),
    opponentPicker(ui, 'Dealer (starts a new match)', setup, dealers),
  ];
}

export function howToPlay(viewState: ViewState<Chamber>): Widget[] {
  const isFriendly = !!viewState.mask;
  // A dealer with a name of its own is still called the dealer here.
  const rival = { opponentName: viewState.opponentName };
  return [
    section(
      'The duel',
      named(
        rival,
        `You and the dealer have ${STARTING_HEALTH} hearts each. On your turn, play one of three cards, then choose who faces the next chamber. A live round takes a heart unless a guard stops it, and the first to run out loses.`,
      ),
    ),
    section(
      'The drum',
      `It has ${SLOTS} chambers. The one at the gold pointer fires next, and after the last the drum is loaded afresh. The red rounds standing beside it show how many are live.`,
      'The drum marks all that you could work out: a struck-out chamber is blank, a raised red one is live, and a dark one could be either. A fired round stays in its chamber. The “Next chamber” pill shows only what Read Tell found.',
    ),
    section('The cards', ...CARD_IDS.map((card) => cardEntry(viewState, card))),
    section('Rule sets', ...RULE_SET_IDS.map(ruleSetLine)),
    section(
      'The pocket',
      'Some stories and lessons give a side a pocket, which holds one card, face up. After playing a card, you may put one of the other two in it. On a later turn you may play it before that turn’s card (key 4), and then fill it again. What Read Tell found is shown to both sides when the turn ends.',
    ),
    ...(isFriendly ? [] : [section('The dealers', ...DEALER_IDS.map(dealerLine), HABITS_TEXT)]),
    section(
      'Keys',
      named(rival, `1, 2 and 3 play a card. D shoots the dealer and Y yourself. ${sharedKeys(isFriendly)}`),
    ),
  ];
}
