import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { statesEntered } from '../breakpoints.ts';
import { pathsOf } from '../chart.ts';
import type { Role, Subject } from '../subject.ts';
import { Banner } from './banner.tsx';
import type { Desk } from './desk.ts';
import { useDock } from './dock.tsx';
import { useRedraw } from './hooks.ts';
import { Panes } from './panes.tsx';
import { StatusLine, Toolbar } from './toolbar.tsx';

export interface InspectorProps {
  readonly subject: Subject;
  readonly game: HTMLElement;
  readonly isOpen: boolean;
  readonly withStately: boolean;
  readonly setOpen: (open: boolean) => void;
}

export function Inspector({ subject, game, isOpen, withStately, setOpen }: InspectorProps): JSX.Element {
  const redraw = useRedraw();
  const [role, setRole] = useState<Role>('game');
  const [appStep, setAppStep] = useState<number>();
  const [breakpoints, setBreakpoints] = useState<ReadonlySet<string>>(new Set());
  const [stoppedAt, setStoppedAt] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const situation = subject.situation();
  const dock = useDock(game, isOpen, situation.isSandbox || situation.visiting !== undefined);

  // This runs within the step itself, so that not even an instant pause can slip past a breakpoint.
  const onChange = useRef<(stepped?: Role) => void>(redraw);
  onChange.current = (stepped) => {
    redraw();
    const now = subject.situation();
    if (!now.isPaused || stepped === 'game') setStoppedAt(undefined);
    const stepping = isOpen && stepped && breakpoints.size > 0 ? now[stepped] : undefined;
    const hit = stepping?.running && statesEntered(stepping.history).find((id) => breakpoints.has(id));
    if (!hit) return;
    subject.setPaused(true);
    setStoppedAt(pathsOf(stepping.history.chart).get(hit));
  };
  useLayoutEffect(() => subject.subscribe((stepped) => onChange.current(stepped)), [subject]);

  async function attempt(action: () => unknown): Promise<void> {
    setProblem(undefined);
    try {
      await action();
    } catch (error) {
      setProblem((error as Error).message);
      // The banner's buttons work while the panel is closed, and have nowhere else to say this.
      if (!isOpen) setOpen(true);
    }
  }

  const track = situation[role] ?? situation.app;
  const picked = track.role === 'game' ? situation.visiting : appStep;
  const last = track.history.length() - 1;
  const desk: Desk = {
    subject,
    situation,
    track,
    index: Math.min(picked ?? last, last),
    isLatest: picked === undefined,
    breakpoints,
    attempt,
    choose: setRole,
    pick: (index) => (track.role === 'game' ? attempt(() => subject.visit(index)) : setAppStep(index)),
    toggleBreakpoint(id: string): void {
      const next = new Set(breakpoints);
      if (!next.delete(id)) next.add(id);
      setBreakpoints(next);
    },
  };

  return (
    <>
      <Banner desk={desk} style={dock.bannerStyle} />
      {isOpen && (
        <aside aria-label="Inspector" tabIndex={-1} data-side={dock.side} style={dock.panelStyle}>
          {dock.splitter}
          <Toolbar desk={desk} close={() => setOpen(false)} />
          <StatusLine desk={desk} stoppedAt={stoppedAt} />
          {problem && (
            <div class="problem">
              <p role="alert">{problem}</p>
              <button type="button" onClick={() => setProblem(undefined)}>
                Dismiss
              </button>
            </div>
          )}
          <Panes desk={desk} isRoomy={dock.isRoomy} withStately={withStately} />
        </aside>
      )}
    </>
  );
}
