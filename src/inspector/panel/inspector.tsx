import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { AnyActorRef } from 'xstate';
import { useDock } from '../../dock/dock.tsx';
import { useRedraw } from '../../dock/redraw.ts';
import type { Message } from '../../play/recorder.ts';
import type { MachineNode } from '../actor-node.ts';
import { pathsOf } from '../chart.ts';
import { type History, statesEntered } from '../history.ts';
import { stepOfMessage } from '../sequence.ts';
import type { Subject } from '../subject.ts';
import { systemOf } from '../system.ts';
import type { Panel } from './panel.ts';
import { Panes } from './panes.tsx';
import { Banner, StatusLine, Toolbar } from './toolbar.tsx';

export interface InspectorProps {
  readonly subject: Subject;
  readonly game: HTMLElement;
  readonly isOpen: boolean;
  readonly withStately: boolean;
  readonly setOpen: (open: boolean) => void;
}

/** Pauses the game when any machine enters one of `breakpoints`. Returns the state at which it has paused. */
function useBreakpoints(subject: Subject, breakpoints: ReadonlySet<string>): string | undefined {
  const [stoppedAt, setStoppedAt] = useState<string>();
  // This runs within the step itself, so that not even an instant pause can slip past a breakpoint.
  useLayoutEffect(() => {
    function check(history: History | undefined): void {
      const hit = history && statesEntered(history).find((id) => breakpoints.has(id));
      if (!hit) return;
      subject.setPaused(true);
      setStoppedAt(pathsOf(history.chart).get(hit));
    }
    function onStep(actor: AnyActorRef): void {
      const { info } = subject.recorder.recordingOf(actor);
      if (breakpoints.size > 0 && info.kind === 'machine' && !subject.situation().trace)
        check(systemOf(subject).actors.find(({ path }) => path === info.path)?.track?.history);
    }
    subject.recorder.listeners.add(onStep);
    const unsubscribe = subject.subscribe((hasGameStepped) => {
      const { isPaused, game } = subject.situation();
      if (!isPaused || hasGameStepped) setStoppedAt(undefined);
      if (breakpoints.size > 0 && hasGameStepped && game?.running) check(game.history);
    });
    return () => {
      subject.recorder.listeners.delete(onStep);
      unsubscribe();
    };
  }, [subject, breakpoints]);
  return stoppedAt;
}

const NONE: ReadonlySet<string> = new Set();

/** What is being looked at. With no path it is the game, whose step is `situation.visiting`. */
interface Selection {
  readonly path?: string;
  readonly step?: number;
  readonly message?: number;
  /** The message is from an earlier game, or so old that its step has been dropped. */
  readonly isStepLost?: boolean;
}

export function Inspector({ subject, game, isOpen, withStately, setOpen }: InspectorProps): JSX.Element {
  const redraw = useRedraw();
  const [selection, select] = useState<Selection>({});
  const [breakpoints, setBreakpoints] = useState(NONE);
  const [problem, setProblem] = useState<string>();
  const stoppedAt = useBreakpoints(subject, isOpen ? breakpoints : NONE);
  const situation = subject.situation();
  const dock = useDock(game, {
    name: 'inspector',
    isOpen,
    hasBanner: situation.isSandbox || situation.visiting !== undefined,
    usualShare: () => (innerWidth >= 1000 ? 0.55 : 0.48),
  });

  useLayoutEffect(() => subject.subscribe(() => redraw()), [subject]);
  useLayoutEffect(() => {
    const onStep = (): void => redraw();
    if (isOpen) subject.recorder.listeners.add(onStep);
    return () => subject.recorder.listeners.delete(onStep);
  }, [subject, isOpen]);
  // Steps and messages are numbered anew in a trace, and closing the panel returns to the present.
  useLayoutEffect(() => select(({ path }) => ({ path })), [situation.trace, isOpen]);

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

  const system = systemOf(subject);
  const machineAt = (path?: string): MachineNode =>
    system.actors.find((node): node is MachineNode => node.path === path && !!node.track) ?? system.game ?? system.root;
  const machine = machineAt(selection.path);
  const picked = machine === system.game ? situation.visiting : selection.step;
  const last = machine.track.history.length() - 1;

  function show(node: MachineNode, step: number | undefined, message?: number): void {
    if (node !== system.game) select({ path: node.path, step, message });
    else {
      select({ message });
      attempt(() => subject.visit(step));
    }
  }

  const panel: Panel = {
    subject,
    situation,
    system,
    machine,
    track: machine.track,
    index: Math.min(picked ?? last, last),
    isLatest: picked === undefined,
    // Back to Now, or a branch, also leaves the message that was picked.
    pickedMessage: picked === undefined && !selection.isStepLost ? undefined : selection.message,
    breakpoints,
    attempt,
    choose: (path) => select(path === system.game?.path ? {} : { path }),
    pick: (index) => show(machine, index),
    pickMessage(message: Message | undefined): void {
      const found = message && stepOfMessage(system, message);
      if (found) show(found.node, found.index, message.serial);
      else select({ path: selection.path, message: message?.serial, isStepLost: !!message });
      if (found?.node !== system.game && situation.visiting !== undefined) attempt(() => subject.visit(undefined));
    },
    toggleBreakpoint(id: string): void {
      const next = new Set(breakpoints);
      if (!next.delete(id)) next.add(id);
      setBreakpoints(next);
    },
  };

  return (
    <>
      <Banner panel={panel} style={dock.bannerStyle} />
      {isOpen && (
        <aside aria-label="Inspector" tabIndex={-1} data-side={dock.side} style={dock.panelStyle}>
          {dock.splitter}
          <Toolbar panel={panel} close={() => setOpen(false)} />
          <StatusLine panel={panel} stoppedAt={stoppedAt} />
          {problem && (
            <div class="problem">
              <p role="alert">{problem}</p>
              <button type="button" onClick={() => setProblem(undefined)}>
                Dismiss
              </button>
            </div>
          )}
          <Panes panel={panel} isRoomy={dock.isRoomy} withStately={withStately} />
        </aside>
      )}
    </>
  );
}
