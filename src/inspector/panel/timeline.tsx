import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { duration } from '../diagnosis.ts';
import type { History } from '../history.ts';
import { eventWords, outcomeWords } from '../wording.ts';
import type { Desk } from './desk.ts';
import { useSize } from './hooks.ts';
import { Tool } from './icons.tsx';

/** Two lines of text, which follows the browser's font size. */
const ROW = 2.75 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
const SPARE_ROWS = 3;

/** The steps whose words hold the filter. Only steps that are new since the last call are read. */
function useMatches(history: History, filter: string): readonly number[] {
  const wanted = filter.trim().toLowerCase();
  // The first step changes when the recorder is full, and every index with it.
  const found = useMemo(() => ({ read: 0, indices: [] as number[] }), [history, wanted, wanted && history.step(0).at]);
  for (; found.read < history.length(); found.read++) {
    const words = wanted && `${eventWords(history.step(found.read).event)} ${outcomeWords(history, found.read)}`;
    if (words.toLowerCase().includes(wanted)) found.indices.push(found.read);
  }
  return found.indices;
}

function gapBefore(history: History, index: number): string {
  const [before, now] = [index > 0 ? history.step(index - 1).at : null, history.step(index).at];
  return before === null || now === null ? '' : `+${duration(now - before)}`;
}

/** Only the rows in view exist, so its cost does not grow with the game. */
export function Timeline({ desk }: { desk: Desk }): JSX.Element {
  const { track, index, isLatest, pick } = desk;
  const { history } = track;
  const [filter, setFilter] = useState('');
  const [scrollTop, setScrollTop] = useState(0);
  const [{ height }, sizeRef] = useSize();
  const list = useRef<HTMLDivElement>(null);
  const matches = useMatches(history, filter);
  const position = matches.findLastIndex((each) => each <= index);
  const first = Math.max(0, Math.floor(scrollTop / ROW) - SPARE_ROWS);
  const rows = matches.slice(first, first + Math.ceil(height / ROW) + 2 * SPARE_ROWS);

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const top = position * ROW;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + ROW - element.clientHeight));
    setScrollTop(element.scrollTop);
  }, [position, height, matches]);

  function onKeyDown(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(height / ROW));
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -matches.length }[event.key];
    if (by === undefined && event.key !== 'End') return;
    event.preventDefault();
    pick(by === undefined ? undefined : matches[Math.min(matches.length - 1, Math.max(0, position + by))]);
  }

  function row(step: number, offset: number): JSX.Element {
    const { event, ignored, fault } = history.step(step);
    return (
      // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: The list holds focus and takes the keys.
      <div
        key={step}
        id={`step-${step}`}
        role="option"
        aria-selected={step === index}
        aria-posinset={first + offset + 1}
        aria-setsize={matches.length}
        data-kind={fault ? 'crashed' : ignored && 'ignored'}
        style={`top:${(first + offset) * ROW}px;height:${ROW}px`}
        onClick={() => pick(step)}
      >
        <span class="number">{step + 1}</span>
        <b>{eventWords(event)}</b>
        <time>{gapBefore(history, step)}</time>
        <span class="outcome">{outcomeWords(history, step)}</span>
      </div>
    );
  }

  return (
    <div class="timeline">
      <div class="bar">
        <input
          type="search"
          aria-label="Filter steps"
          placeholder={`Filter ${history.length().toLocaleString('en')} steps`}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <Tool
          icon="ignored"
          label="Ignored Only"
          pressed={filter === 'ignored'}
          onClick={() => setFilter(filter === 'ignored' ? '' : 'ignored')}
        />
        <Tool icon="latest" label="Latest Step" pressed={isLatest} onClick={() => pick(undefined)} />
      </div>
      <div class="rows" ref={sizeRef}>
        {matches.length === 0 ? (
          <p class="hint">No step matches.</p>
        ) : (
          <div
            ref={list}
            role="listbox"
            aria-label="Timeline"
            aria-activedescendant={rows.includes(index) ? `step-${index}` : undefined}
            tabIndex={0}
            onKeyDown={onKeyDown}
            onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
          >
            <div style={`height:${matches.length * ROW}px`}>{rows.map(row)}</div>
          </div>
        )}
      </div>
      <input
        type="range"
        aria-label="Step shown"
        min={1}
        max={history.length()}
        value={index + 1}
        onInput={(event) => pick(event.currentTarget.valueAsNumber - 1)}
      />
    </div>
  );
}
