import type { ComponentChildren, JSX } from 'preact';

interface TabbedProps<T extends string> {
  readonly label: string;
  readonly tabs: readonly T[];
  readonly current: T;
  readonly select: (tab: T) => void;
  readonly children: ComponentChildren;
}

export function Tabbed<T extends string>({ label, tabs, current, select, children }: TabbedProps<T>): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const index = tabs.indexOf(current);
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    select(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  }
  return (
    <div class="tabbed">
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab}
            id={`tab-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === current}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => select(tab)}
          >
            {tab}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must be able to reach it. */}
      <div role="tabpanel" aria-labelledby={`tab-${current}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
