import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Tool } from '../../dock/tool.tsx';
import { at } from '../../play/lists.ts';
import type { ActorInfo } from '../../play/recorder.ts';
import { isStart, isStop, lifelineName, lifelinesOf, messageWords, senderOf, sequenceOf } from '../sequence.ts';
import { eventWords } from '../wording.ts';
import type { Panel } from './panel.ts';
import { REM, type RowContent, RowList, type RowListProps, type RowWindow } from './row-list.tsx';

const ROW = 2.25 * REM;
/** How far down its row an arrow is drawn. Its label is above it. */
const ARROW_Y = 0.75;
/** Lifelines that are closer than this have their names on two lines, in turn. */
const NAME_WIDTH = 5.5 * REM;
/** Of the labels' monospace font. */
const LETTER_WIDTH = 0.455 * REM;
const SCROLLBAR = 10;

/** The messages between actors. Only the actors in the rows in view get a lifeline, so that it fits a phone. */
export function SequencePane({ panel, children }: { panel: Panel; children?: JSX.Element }): JSX.Element {
  const { system, situation, track, index, isLatest, pickedMessage } = panel;
  const [text, setText] = useState('');
  const [withTimers, setWithTimers] = useState(false);
  const { rows, lifespans } = useMemo(
    () => sequenceOf(system, { text, withTimers }),
    [system.messages.at(-1), situation.isRevealed, text, withTimers],
  );
  const isFollowing = pickedMessage === undefined && isLatest;
  const serial = pickedMessage ?? track.history.step(index).serial ?? -1;

  function draw({ first, end, width: outerWidth }: RowWindow): ReturnType<RowListProps['draw']> {
    const width = outerWidth - SCROLLBAR;
    const lifelines = lifelinesOf(rows.slice(first, end));
    const gap = width / lifelines.length;
    const xs = new Map(lifelines.map(({ path }, column) => [path, (column + 0.5) * gap]));
    const xOf = ({ path }: ActorInfo): number => xs.get(path) ?? 0;
    const isCrowded = gap < NAME_WIDTH;

    /** Centres text on `x`, as far as the edges allow. */
    function centred(words: string, x: number, room: number): string {
      const size = Math.min(room, words.length * LETTER_WIDTH + 10);
      return `left:${Math.max(0, Math.min(width - size, x - size / 2))}px;width:${size}px`;
    }

    function row(position: number): RowContent {
      const message = at(rows, position);
      const [from, to] = [xOf(senderOf(message)), xOf(message.to)];
      const words = eventWords(system.eventOf(message));
      const direction = from === to ? 'self' : from < to ? 'right' : 'left';
      const isError = message.event.type.startsWith('xstate.error.');
      return {
        label: messageWords(system, message),
        kind: isStart(message) ? 'start' : isStop(message) ? 'stop' : isError ? 'error' : undefined,
        content: (
          <>
            <b style={centred(words, (from + to) / 2, width)}>{words}</b>
            {!isStop(message) && (
              <i data-direction={direction} style={`left:${Math.min(from, to)}px;width:${Math.abs(to - from)}px`} />
            )}
          </>
        ),
      };
    }

    const header = (
      <div class="lifeline-names" aria-hidden="true" data-crowded={isCrowded || undefined}>
        {lifelines.map((actor) => (
          <span
            key={actor.path}
            title={actor.path || 'The player, the page or the inspector'}
            data-actor={actor.path ? actor.kind : 'outside'}
            style={centred(lifelineName(actor), xOf(actor), (isCrowded ? 2 : 1) * gap - 2)}
          >
            {lifelineName(actor)}
          </span>
        ))}
      </div>
    );
    const inView = lifespans.filter((life) => xs.has(life.actor.path) && life.start < end && life.end > first - 1);
    const backdrop = (
      <div aria-hidden="true">
        {lifelines.map((actor) => (
          <div key={actor.path} class="lifeline" style={`left:${xOf(actor)}px;height:${rows.length * ROW}px`} />
        ))}
        {inView.map(({ actor, start, end: last }, key) => {
          const top = Math.max(first, start + ARROW_Y) * ROW;
          const bottom = Math.min(end, last + ARROW_Y) * ROW;
          return (
            <div
              key={key}
              class="lifespan"
              data-actor={actor.path ? actor.kind : 'outside'}
              data-ends={last < end || undefined}
              style={`left:${xOf(actor)}px;top:${top}px;height:${Math.max(0, bottom - top)}px`}
            />
          );
        })}
      </div>
    );
    return { header, backdrop, row };
  }

  return (
    <div class="sequence">
      <RowList
        name="Sequence"
        noun="Message"
        rowHeight={ROW}
        count={rows.length}
        total={text ? system.messages.length : rows.length}
        selected={isFollowing ? rows.length - 1 : rows.findLastIndex((message) => message.serial <= serial)}
        isFollowing={isFollowing}
        filter={text}
        setFilter={setText}
        pick={(position) => panel.pickMessage(position === undefined ? undefined : rows[position])}
        tools={
          <>
            {children}
            <Tool
              icon="timer"
              label="Timers"
              isWorded
              pressed={withTimers}
              onClick={() => setWithTimers(!withTimers)}
            />
          </>
        }
        draw={draw}
      />
      {pickedMessage !== undefined && isLatest && (
        <p class="hint" role="status">
          The step that took this message is no longer kept.
        </p>
      )}
    </div>
  );
}
