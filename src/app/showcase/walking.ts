import { waitFor } from 'xstate';
import type { ModeName } from '../../modes/mode.ts';
import { notLoaded } from '../../play/file-problem.ts';
import type { RoomSwitcher } from '../../rooms/room-switcher.ts';
import type { Signs } from '../../rooms/walk/signs.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Screen } from '../../ui/widget.ts';
import type { RoomTables } from '../level/scenery.ts';
import { walkIn } from '../state.ts';
import type { System } from '../system.ts';
import { toast } from '../toast.ts';
import { withStandUp } from './stand-up.ts';

/** Nobody else is waiting for a move in these, and they have no controls of their own where the button goes. */
const MODES_TO_LEAVE: readonly unknown[] = ['solo', 'demo', 'scenario', 'level'] satisfies ModeName[];

const loadWalking = (): Promise<typeof import('../../modes/walk/start.ts')> => import('../../modes/walk/start.ts');

export interface Walking extends RoomTables {
  /** From the room's spawn point. On the tour it takes over first. Resolves once the walker is up, or could not be. */
  start(): Promise<void>;
  /** The screen on foot. Or else the table's, with a way to get up. */
  screenOver(shape: Shape, screen: Screen): Screen;
}

/** Joins walking to the app, the room on show and a level's tables. */
export function createWalking(system: System, switcher: RoomSwitcher, complain: (text: string) => void): Walking {
  const { app, stage, presenter } = system;
  const isCovered = app.select(({ value }) => value.menu !== 'closed');
  const isInLevel = (): boolean => app.getSnapshot().context.modes.some(({ name }) => name === 'level');
  const inUse = (): number => switcher.room().arrangement?.tableIndex ?? 0;
  const wrapped = (index: number): number => index % (switcher.room().arrangement?.layout.tables.length ?? 1);
  let last: (Awaited<ReturnType<typeof loadWalking>> & { signs: Signs; from: 'spawn' | number }) | undefined;
  let hasPad = false;
  addEventListener('gamepadconnected', () => (hasPad = true));

  async function begin(from: 'spawn' | number): Promise<void> {
    const code = await loadWalking().catch(() => complain(`Walking could not be used. ${notLoaded().message}`));
    // The tour may have come back meanwhile.
    if (!code || app.system.get('tour')) return;
    const walk = code.createWalk({
      ...system,
      switcher,
      from,
      isAnyTableAllowed: () => !isInLevel(),
      watchCover(listener) {
        listener(isCovered.get());
        return isCovered.subscribe(listener).unsubscribe;
      },
    });
    const hadBriefing = app.getSnapshot().matches({ menu: { open: { showcase: 'briefing' } } });
    last = { ...code, from, signs: walk };
    app.send({
      type: 'walk',
      deps: { machine: code.walkMachine, input: { walk, isLed: from !== 'spawn' && from !== inUse() } },
    });
    const started = walkIn(app);
    if (!started) return;
    // A scenario's briefing has waited for the player to sit down.
    const brief = (): unknown => started.getSnapshot().status === 'done' && app.send({ type: 'briefing' });
    if (hadBriefing) started.subscribe({ complete: brief, error() {} });
    // It rejects if the walk ends first, which the app has then seen to.
    await waitFor(started, (snapshot) => !snapshot.matches('findingFloor')).catch(() => {});
  }

  /** The way up is offered in a designer's room, and anywhere to a player who has been on foot. */
  function canStandUp(): boolean {
    const { arrangement } = switcher.room();
    const isWalkable = arrangement ? !arrangement.layout.isBackdrop : !!last;
    const isOwnGame = MODES_TO_LEAVE.includes(presenter.game()?.mode) && !presenter.frozen();
    return isWalkable && isOwnGame && !app.system.get('tour');
  }

  // Each visitor finds the table that the tour was made for.
  app
    .select(({ context }) => context.deps.game?.isAutoplayed)
    .subscribe((isTouring) => {
      if (isTouring && inUse() !== 0) void switcher.rearrange({ tableIndex: 0 });
    });

  return {
    start(): Promise<void> {
      app.getSnapshot().children.demo?.send({ type: 'takeover' });
      return begin('spawn');
    },
    isElsewhere: (index) => wrapped(index) !== inUse(),
    async moveTo(index, onFoot): Promise<void> {
      const from = inUse();
      // Ahead of time, so that play does not go on at the next table while this loads.
      if (wrapped(1) === 1) loadWalking().catch(() => {});
      if (wrapped(index) === from) return;
      await switcher.rearrange({ tableIndex: index });
      if (onFoot && app.getSnapshot().matches({ camera: 'seated' })) await begin(from);
    },
    screenOver(shape, screen): Screen {
      const [walk, { dialog, onDismiss }] = [walkIn(app), screen];
      const notice = app.getSnapshot().context.notices.at(-1);
      if (!walk || !last)
        return canStandUp() ? withStandUp(shape, screen, !!notice, () => void begin(inUse())) : screen;
      const snapshot = walk.getSnapshot();
      // The seat's view is framed by the table's own screen, so a glide to it or from it has that one.
      const isRising = last.from !== 'spawn' && !snapshot.context.isLed && !snapshot.hasTag('onFoot');
      if (isRising || snapshot.hasTag('sitting') || snapshot.status !== 'active') return screen;
      const base = last.walkScreen(shape, {
        ...{ walk, signs: last.signs, density: stage.viewport().density },
        device: hasPad ? 'pad' : shape.showsKeys ? 'keys' : 'touch',
        hasTouch: navigator.maxTouchPoints > 0,
        notice: notice && !isCovered.get() ? toast(shape, notice, presenter.tell) : undefined,
        openMenu: () => app.send({ type: 'menu' }),
      });
      return isCovered.get() ? { base, dialog, onDismiss } : { base };
    },
  };
}
