// What a duel between friends adds to its table's screen and menu.
import { MASK_NAMES } from '../../friend/masks.ts';
import { type GameTypes, otherSide, type Result, type Side, seenFrom } from '../../play/rules.ts';
import { titled } from '../../play/titled.ts';
import type { ViewState } from '../../play/view-state.ts';
import { duelScreen, playAgainRow, shareButton, tableArea } from '../../ui/duel-screen.ts';
import { flatPanelWidth, isCramped, verdictPanel } from '../../ui/duel-verdict.ts';
import { button, buttonRow, centred, dialog, section } from '../../ui/kit.ts';
import type { FriendlyEnd, TableUi, TableView } from '../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../ui/theme.ts';
import { column, type OpenPage, row, type Screen, text, type Widget } from '../../ui/widget.ts';
import type { Duel } from './duel.ts';
import { scoreboard, scoreCaption, scoreLine, type Tally } from './scoreboard.ts';

type View = TableView<GameTypes>;
type Ui = TableUi<GameTypes>;

const CONCEDE = 'concede';
/** About the height of a cover's page, so that the table is framed above it. */
const UNDER_COVER = { tall: '30%', wide: 130 } as const;

function concedePage({ shape, select }: Ui, rival: string, concede: () => void): OpenPage {
  const onDismiss = (): void => select({});
  function onPress(): void {
    onDismiss();
    concede();
  }
  const title = 'Concede this match?';
  const content = [
    text(title, centred({ ...TYPE.title, size: 20 }), { semantics: { role: 'heading' } }),
    text(`It counts as a win for ${rival}.`, centred(TYPE.body)),
    buttonRow(
      shape,
      { label: 'Play On', tone: 'primary', onPress: onDismiss },
      { label: 'Concede', tone: 'danger', needsFreshPress: true, onPress },
    ),
  ];
  return { dialog: dialog(shape, title, content), onDismiss };
}

function concededPanel(ui: Ui, { title, score, buttons }: FriendlyEnd, sentence: string): Widget {
  const verdict = column({ gap: 2 }, [
    text(title, centred({ ...TYPE.banner, size: isCramped(ui.shape) ? 24 : 34 }), { semantics: { role: 'heading' } }),
    text(sentence, centred(TYPE.body)),
    score,
  ]);
  return verdictPanel(ui.shape, title, { verdict, next: [playAgainRow(ui, [shareButton(ui)]), buttons] });
}

/** The scene and the score, and none of the table's own panels. */
function underCover(ui: Ui, tally: Tally): Widget {
  const { shape } = ui;
  const board = scoreboard(shape, tally);
  const table = tableArea({ ...ui, caption: undefined }, { description: 'The table.', floating: [] });
  if (shape.form !== 'flat') return duelScreen(shape, [board, table, column({ height: UNDER_COVER[shape.form] })]);
  return duelScreen(shape, [row({ flex: 1 }, [table, column({ width: flatPanelWidth(shape) }, [board])])]);
}

export function friendScreens(view: View, duel: Duel, side: Side, leave: () => void): Pick<View, 'screen' | 'menu'> {
  const { masks } = duel.standing();
  const rival = MASK_NAMES[masks[otherSide(side)]];
  // On one device, "you" could be either of them.
  const own = duel.isShared ? MASK_NAMES[masks[side]] : 'You';
  const titles = { player: `${own} Win${duel.isShared ? 's' : ''}`, opponent: `${rival} Wins`, draw: 'A Draw' };

  /** As the screen names the sides. Nothing, until the end has been shown. */
  function resultIn({ tags, events }: ViewState<GameTypes>): Result | undefined {
    const { conceded } = duel.standing();
    if (conceded) return seenFrom(side, otherSide(conceded));
    const end = tags.includes('over') ? (events.at(-1) as { winner?: Side; result?: Result }) : undefined;
    return end?.winner ?? end?.result;
  }

  function tallyWith(result: Result | undefined): Tally {
    const { match, score: before } = duel.standing();
    const score = { ...seenFrom(side, before) };
    if (result) score[result]++;
    return { match, score, masks: seenFrom(side, masks), names: { player: own, opponent: rival } };
  }

  function endOf(ui: Ui, result: Result): FriendlyEnd {
    const { status } = duel.standing();
    return {
      title: titles[result],
      score: column({}, [
        text(scoreLine(tallyWith(result)), centred({ ...TYPE.label, color: COLOR.gold })),
        !!status && text(status, centred(TYPE.detail), { semantics: { role: 'alert' } }),
      ]),
      buttons: row({ gap: SPACE.s }, [
        ...(duel.buttons?.(ui, true) ?? []),
        button(ui.shape, { label: 'Leave', hotkey: 'L', needsFreshPress: true, onPress: leave }, { flex: 1 }),
      ]),
    };
  }

  function within(ui: Ui, result: Result | undefined): Ui {
    const { match, status, isRematchOffered, rematchRefusal: disabled } = duel.standing();
    const rematch = button(
      ui.shape,
      {
        label: isRematchOffered ? 'Rematch Offered' : 'Rematch',
        tone: 'primary',
        hotkey: 'N',
        needsFreshPress: true,
        disabled,
        onPress: () => duel.rematch(),
      },
      { flex: 1.4 },
    );
    return {
      ...ui,
      caption: result ? undefined : scoreCaption(tallyWith(undefined), status),
      // Both are given the same advice, whatever this device's owner has learned.
      isNewcomer: match === 1,
      aside: {
        isFriendly: true,
        end: result && endOf(ui, result),
        actions: (buttons) => [...buttons, ...(duel.buttons?.(ui, false) ?? [])],
        ending: [rematch],
      },
    };
  }

  function screen(viewState: ViewState<GameTypes>, given: Ui): Screen {
    const { isBusy, conceded } = duel.standing();
    const result = resultIn(viewState);
    const ui = within(given, result);
    const cover = duel.cover?.(ui);
    if (cover) return { base: underCover(ui, tallyWith(result)), ...cover };
    if (conceded && ui.aside?.end) {
      const sentence = `${conceded === side ? own : rival} conceded the match.`;
      return { base: underCover(ui, tallyWith(result)), dialog: concededPanel(ui, ui.aside.end, sentence) };
    }
    const table = view.screen(isBusy ? { ...viewState, moves: [] } : viewState, ui);
    const isAsking = ui.selection.page === CONCEDE && !result;
    return isAsking ? { ...table, ...concedePage(ui, rival, () => duel.concede()) } : table;
  }

  return {
    screen(viewState, ui) {
      const plain = screen(viewState, ui);
      return duel.dress?.(plain, ui) ?? plain;
    },
    menu(viewState, ui) {
      const result = resultIn(viewState);
      const concede = {
        label: 'Concede',
        disabled: result ? 'This match is over.' : duel.cover?.(ui) && 'Only someone who is at the table can concede.',
        onPress: () => ui.select({ page: CONCEDE }),
      };
      const facts = `Match ${duel.standing().match}, under ${titled(viewState.setup.rules ?? '')} rules.`;
      return [
        section(
          scoreLine(tallyWith(result)),
          `${facts} ${duel.leavingNote}`,
          buttonRow(ui.shape, concede, { label: 'Leave', onPress: leave }),
        ),
      ];
    },
  };
}
