import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Tool } from '../../dock/tool.tsx';
import { times } from '../../play/lists.ts';
import { useSize } from './hooks.ts';

/** Rows are sized in rem, to follow the browser's font size. */
export const REM = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** The rows that are in view, from `first` up to but not including `end`. */
export interface RowWindow {
  readonly first: number;
  readonly end: number;
  readonly width: number;
}

export interface RowContent {
  readonly content: ComponentChildren;
  readonly kind?: string;
  /** For a row whose text does not say it all. */
  readonly label?: string;
}

export interface RowListProps {
  readonly name: 'Timeline' | 'Sequence';
  readonly noun: 'Step' | 'Message';
  readonly rowHeight: number;
  /** Of the rows that pass the filter, and of all. */
  readonly count: number;
  readonly total: number;
  readonly selected: number;
  readonly isFollowing: boolean;
  readonly filter: string;
  readonly setFilter: (text: string) => void;
  /** Given nothing, it follows the newest row. */
  readonly pick: (row: number | undefined) => void;
  readonly tools: ComponentChildren;
  readonly draw: (window: RowWindow) => {
    readonly header?: ComponentChildren;
    readonly backdrop?: ComponentChildren;
    row(row: number): RowContent;
  };
}

/** A list with a filter, in which only the rows in view exist, so that its cost does not grow with its length. */
export function RowList(props: RowListProps): JSX.Element {
  const { name, noun, rowHeight, count, total, selected, isFollowing, filter, pick } = props;
  const [scrollTop, setScrollTop] = useState(0);
  // A reader who has scrolled back is not pulled away by each new row.
  const [isScrolledBack, setScrolledBack] = useState(false);
  const [{ width, height }, sizeRef] = useSize();
  const list = useRef<HTMLDivElement>(null);
  const lowest = Math.max(0, count * rowHeight - height);
  const top = isFollowing && !isScrolledBack ? lowest : Math.min(scrollTop, lowest);
  const [first, end] = [Math.floor(top / rowHeight), Math.min(count, Math.ceil((top + height) / rowHeight))];
  const { header, backdrop, row } = props.draw({ first, end, width });
  const nouns = `${noun.toLowerCase()}s`;

  useLayoutEffect(() => setScrolledBack(false), [isFollowing, filter]);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || (isFollowing && isScrolledBack)) return;
    const rowTop = selected * rowHeight;
    const nearest = Math.min(rowTop, Math.max(element.scrollTop, rowTop + rowHeight - element.clientHeight));
    element.scrollTop = isFollowing ? lowest : nearest;
    setScrollTop(element.scrollTop);
  }, [selected, height, filter, isFollowing, isScrolledBack]);

  function onScroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { scrollTop: now, scrollHeight, clientHeight } = currentTarget;
    // A scroll that this component asked for is heard a frame later, when there may be more rows.
    if (now !== scrollTop) setScrolledBack(now < scrollHeight - clientHeight - 1);
    setScrollTop(now);
  }

  function follow(): void {
    setScrolledBack(false);
    pick(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(height / rowHeight));
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -count }[event.key];
    if (by === undefined && event.key !== 'End') return;
    event.preventDefault();
    if (by === undefined) follow();
    else pick(Math.min(count - 1, Math.max(0, selected + by)));
  }

  function option(position: number): JSX.Element {
    const { content, kind, label } = row(position);
    return (
      // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: The list holds focus and takes the keys.
      <div
        key={position}
        id={`${name}-${position}`}
        role="option"
        aria-label={label}
        title={label}
        aria-selected={position === selected}
        aria-posinset={position + 1}
        aria-setsize={count}
        data-kind={kind}
        style={`top:${position * rowHeight}px;height:${rowHeight}px`}
        onClick={() => pick(position)}
      >
        {content}
      </div>
    );
  }

  return (
    <>
      <div class="bar">
        <input
          type="search"
          aria-label={`Filter ${nouns}`}
          placeholder={`Filter ${total.toLocaleString('en')} ${total === 1 ? noun.toLowerCase() : nouns}`}
          value={filter}
          onInput={(event) => props.setFilter(event.currentTarget.value)}
        />
        {props.tools}
        <Tool icon="latest" label={`Latest ${noun}`} pressed={isFollowing && !isScrolledBack} onClick={follow} />
      </div>
      {header}
      <div class="rows" ref={sizeRef}>
        {end <= first ? (
          count === 0 && <p class="hint">{filter ? `No ${noun.toLowerCase()} matches.` : `There are no ${nouns}.`}</p>
        ) : (
          <div
            ref={list}
            role="listbox"
            aria-label={name}
            aria-activedescendant={selected >= first && selected < end ? `${name}-${selected}` : undefined}
            tabIndex={0}
            onKeyDown={onKeyDown}
            onScroll={onScroll}
          >
            <div style={`height:${count * rowHeight}px`}>
              {backdrop}
              {times(end - first, (offset) => option(first + offset))}
            </div>
          </div>
        )}
      </div>
    </>
  );
}
