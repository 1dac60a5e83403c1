import { type Child, type Control, column, row, type Screen, type Widget } from '../../../ui/widget.ts';
import { doorsParts } from './doors.ts';
import { endingTitle, story } from './ending.ts';
import { heightOf } from './fitting.ts';
import { action, type HallUi, moving, type Parts } from './hall-ui.ts';
import { caption, isPausing, nextLine, type Speech, speechIn, turnTo } from './lines.ts';
import { startOverPage } from './pages.ts';
import { FRAMING } from './places.ts';
import { sceneArea, tallestFoot } from './plan.ts';
import { schedulePage } from './schedule.ts';
import { settlingParts } from './settling.ts';
import { pursePanel, stepPanel } from './status.ts';
import { thresholdParts } from './threshold.ts';

/** In table units above the felt's centre: even in large type, a caption comes no lower than this. */
const CLEAR_OF_CAPTION = 0.65;

/** The opening and the ending hold no choice, so they can be skipped. `end` is what follows their last line. */
function speechButtons(hall: HallUi, speech: Speech, end: Control): Widget {
  const isLast = speech.index >= speech.count - 1;
  const next = nextLine(hall, speech);
  return row({ gap: hall.plan.gap }, [
    !isLast && action(hall, { ...end, label: 'Skip', hotkey: 'K', move: false }),
    // Under one key, so that focus stays on it to the end.
    action(hall, isLast ? { ...next, ...end } : next, { key: 'next', grow: 3 }),
  ]);
}

function partsOf(hall: HallUi, speech: Speech, said: Child): Parts {
  const { view, viewState, plan } = hall;
  const { phase, door, ending } = view;
  const isPaused = isPausing(viewState);
  const hasMore = speech.index < speech.count - 1;
  const unlessMore = (parts: Parts): Parts =>
    hasMore ? { ...parts, second: action(hall, nextLine(hall, speech)) } : parts;
  const visit = view.past.at(-1);
  if (phase === 'opening')
    return { second: speechButtons(hall, speech, { label: 'Begin', ...moving(hall, { type: 'goOn' }) }) };
  if (phase === 'doors') {
    const taken = said && !plan.isStacked ? heightOf(said, plan.panelWidth) + 2 * plan.gap : 0;
    return isPaused ? {} : hasMore ? unlessMore({}) : doorsParts(hall, plan.footHeight - taken);
  }
  if (phase === 'threshold' && door) return unlessMore(thresholdParts(hall, door));
  if (phase === 'settling' && visit) {
    const parts = { ...settlingParts(hall, visit, !isPaused && !hasMore), areTogether: true };
    return isPaused ? parts : unlessMore(parts);
  }
  if (!ending || (!isPaused && !speech.line)) return {};
  const end = { label: 'Go On', move: true, onPress: () => turnTo(hall, speech.count) };
  return { first: endingTitle(hall, ending), second: !isPaused && speechButtons(hall, speech, end) };
}

function stacked(hall: HallUi, said: Child, { first, second, areEquals }: Parts): Widget {
  const { gap, panelWidth, footHeight, scale } = hall.plan;
  const minHeight = (FRAMING.below + CLEAR_OF_CAPTION) * scale + footHeight;
  const feet = [first, second].filter((part) => !!part);
  const foot = areEquals
    ? [
        row(
          { gap },
          feet.map((part) => ({ ...part, flex: 1 })),
        ),
      ]
    : feet.map((part) => ({ ...part, grow: 0 }));
  return column({ width: panelWidth, flex: 1, gap }, [
    row({ gap }, [stepPanel(hall), pursePanel(hall), { ...hall.ui.menuButton, alignSelf: 'center' }]),
    { grow: 1 },
    said,
    // The caption stands on the host's head, and the foot grows up over the felt.
    column(
      { height: (FRAMING.above + FRAMING.below) * scale + footHeight - gap, minHeight, shrink: 1, gap, justify: 'end' },
      [column({ maxHeight: tallestFoot(hall.plan), gap, shrink: 1, justify: 'end' }, foot)],
    ),
  ]);
}

function flanked(hall: HallUi, said: Child, { first, second, areTogether }: Parts): Widget {
  const { gap, panelWidth, scale, isRoomy } = hall.plan;
  const side = (head: readonly Widget[], middle: Child, foot: readonly Child[]): Widget =>
    column({ width: panelWidth, gap }, [
      row({ gap }, head),
      middle,
      { grow: 1 },
      ...foot.map((part) => part && { ...part, grow: 0 }),
      isRoomy && { height: scale * 0.2, shrink: 4 },
    ]);
  const isOnRight = areTogether && isRoomy;
  return row({ flex: 1, gap: FRAMING.width * scale }, [
    side([stepPanel(hall)], false, [!isOnRight && first]),
    side([pursePanel(hall), { ...hall.ui.menuButton, alignSelf: 'center' }], said, [isOnRight && first, second]),
  ]);
}

export function screen(hall: HallUi, log: readonly string[]): Screen {
  const { viewState, view, ui, plan } = hall;
  const speech = speechIn(viewState, ui.selection);
  const said = caption(hall, speech);
  const parts = partsOf(hall, speech, said);
  const panels = (plan.isStacked ? stacked : flanked)(hall, said, parts);
  // The log is a live region, and so has a screen reader say each caption as it comes.
  const heard = speech.line ? [...log, `${speech.line.who.name}: ${speech.line.says}`] : log;
  const edges = { left: plan.margin, right: plan.margin };
  const base = column({ align: 'center', padding: plan.margin }, [
    sceneArea(plan),
    ...(parts.onFelt ?? []),
    panels,
    column({ pin: { ...edges, top: plan.headHeight + 2 * plan.margin }, align: 'center', motion: {} }, ui.notices),
    // The screen shows each event as it happens, so the log is drawn only in the menu.
    {
      key: 'log',
      pin: { top: 0, left: 0 },
      width: 1,
      height: 1,
      semantics: { role: 'log', label: 'Match log', lines: heard },
    },
  ]);
  if (ui.selection.page === 'startOver') return { base, ...startOverPage(hall) };
  if (ui.selection.page === 'schedule') return { base, ...schedulePage(hall) };
  const isTold = viewState.tags.includes('over') && !speech.line;
  return { base, dialog: view.ending && isTold ? story(hall, view.ending) : undefined };
}
