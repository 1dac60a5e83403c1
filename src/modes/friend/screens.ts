// What a duel between friends adds to its table's screen and menu.
import { MASK_NAMES } from '../../friend/masks.ts';
import { type GameTypes, otherSide, type Result, type Side, seenFrom } from '../../play/rules.ts';
import { titled } from '../../play/titled.ts';
import type { ViewState } from '../../play/view-state.ts';
import { duelScreen, playAgainRow, tableArea } from '../../ui/duel-screen.ts';
import { isCramped, verdictPanel } from '../../ui/duel-verdict.ts';
import { button, buttonRow, centred, dialog, section } from '../../ui/kit.ts';
import type { FriendlyEnd, TableUi, TableView } from '../../ui/table-view.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../ui/theme.ts';
import { column, type OpenPage, row, type Screen, text, type Widget } from '../../ui/widget.ts';
import type { Duel } from './duel.ts';

type View = TableView<GameTypes>;
type Ui = TableUi<GameTypes>;

const CONCEDE = 'concede';
/** About the height of a cover's page, so that the table is framed above it. */
const UNDER_COVER = { tall: 210, wide: 130, flat: 0 };

function scoreCaption(score: string, status: string | undefined): Widget {
  const skin = { ...glassOf(COLOR.gold, 0.4), radius: RADIUS.control };
  return row({ key: 'duel', skin, padding: [2, SPACE.m], gap: SPACE.m, alignSelf: 'center', align: 'center' }, [
    text(score, { ...TYPE.small, color: COLOR.gold }),
    !!status && text(status, { ...TYPE.small, color: COLOR.ink }, { semantics: { role: 'alert' }, shrink: 1 }),
  ]);
}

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
  return verdictPanel(ui.shape, title, { verdict, next: [playAgainRow(ui), buttons] });
}

/** The scene, and none of the table's own panels. */
function underCover(ui: Ui): Widget {
  const table = tableArea(ui, { description: 'The table, with its secrets covered.', floating: [] });
  const { form } = ui.shape;
  return duelScreen(ui.shape, [
    form === 'flat' ? row({ flex: 1 }, [table, column({ flex: 1 })]) : table,
    column({ height: UNDER_COVER[form] }),
  ]);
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

  function scoreLine(result: Result | undefined): string {
    const score = { ...seenFrom(side, duel.standing().score) };
    if (result) score[result]++;
    const { player, opponent, draw } = score;
    return `${own} ${player} – ${opponent} ${rival}${draw > 0 ? `, ${draw} drawn` : ''}`;
  }

  function endOf(ui: Ui, result: Result): FriendlyEnd {
    const { status } = duel.standing();
    return {
      title: titles[result],
      score: column({}, [
        text(scoreLine(result), centred({ ...TYPE.label, color: COLOR.gold })),
        !!status && text(status, centred(TYPE.detail), { semantics: { role: 'alert' } }),
      ]),
      buttons: row({ gap: SPACE.s }, [
        ...(duel.buttons?.(ui, true) ?? []),
        button(ui.shape, { label: 'Leave', hotkey: 'L', needsFreshPress: true, onPress: leave }, { flex: 1 }),
      ]),
    };
  }

  function within(ui: Ui, result: Result | undefined): Ui {
    const { match, status, rematchRefusal: disabled } = duel.standing();
    const rematch = button(
      ui.shape,
      {
        label: 'Rematch',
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
      caption: result ? undefined : scoreCaption(scoreLine(undefined), status),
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
    if (cover) return { base: underCover(ui), ...cover };
    if (conceded && ui.aside?.end) {
      const sentence = `${conceded === side ? own : rival} conceded the match.`;
      return { base: underCover(ui), dialog: concededPanel(ui, ui.aside.end, sentence) };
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
          scoreLine(result),
          `${facts} ${duel.leavingNote}`,
          buttonRow(ui.shape, concede, { label: 'Leave', onPress: leave }),
        ),
      ];
    },
  };
}
