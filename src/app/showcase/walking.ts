import { waitFor } from 'xstate';
import type { WalkActor } from '../../modes/walk/machine.ts';
import { notLoaded } from '../../play/file-problem.ts';
import type { RoomSwitcher } from '../../rooms/room-switcher.ts';
import type { Signs } from '../../rooms/walk/signs.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Screen } from '../../ui/widget.ts';
import type { RoomTables } from '../level/scenery.ts';
import type { System } from '../system.ts';
import { toast } from '../toast.ts';
import { withStandUp } from './stand-up.ts';

const loadWalking = (): Promise<typeof import('../../modes/walk/start.ts')> => import('../../modes/walk/start.ts');

export interface Walking extends RoomTables {
  /** From the room's spawn point. On the tour it takes over first. Resolves once the walker is up, or could not be. */
  start(): Promise<void>;
  /** The screen on foot. For a player who has sat down since, the table's, with a way to get up again. */
  screenOver(shape: Shape, screen: Screen): Screen;
}

/** Joins walking to the app, the room on show and a level's tables. */
export function createWalking(system: System, switcher: RoomSwitcher, complain: (text: string) => void): Walking {
  const { app, stage, presenter } = system;
  const actor = (): WalkActor | undefined => (app.getSnapshot().children as { walk?: WalkActor }).walk;
  const isCovered = app.select(({ value }) => value.menu !== 'closed');
  const isInLevel = (): boolean => app.getSnapshot().context.modes.some(({ name }) => name === 'level');
  const inUse = (): number => switcher.room().arrangement?.tableIndex ?? 0;
  const wrapped = (index: number): number => index % (switcher.room().arrangement?.layout.tables.length ?? 1);
  const canStandUp = (): boolean =>
    !presenter.frozen() && !app.system.get('tour') && !switcher.room().arrangement?.layout.isBackdrop;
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
    app.send({ type: 'walk', deps: { machine: code.walkMachine, input: { walk } } });
    const started = actor();
    if (!started) return;
    // A scenario's briefing has waited for the player to sit down.
    const brief = (): unknown => started.getSnapshot().status === 'done' && app.send({ type: 'briefing' });
    if (hadBriefing) started.subscribe({ complete: brief, error() {} });
    // It rejects if the walk ends first, which the app has then seen to.
    await waitFor(started, (snapshot) => !snapshot.matches('findingFloor')).catch(() => {});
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
      if (wrapped(index) === from) return;
      await switcher.rearrange({ tableIndex: index });
      if (onFoot && app.getSnapshot().matches({ camera: 'seated' })) await begin(from);
    },
    screenOver(shape, screen): Screen {
      const [walk, { dialog, onDismiss }] = [actor(), screen];
      if (!last) return screen;
      if (!walk) return canStandUp() ? withStandUp(shape, screen, () => void begin(inUse())) : screen;
      const [snapshot, isLed] = [walk.getSnapshot(), last.from !== 'spawn' && last.from !== inUse()];
      // The seat's view is framed by the table's own screen, so a glide to it or from it has that one.
      const isRising = last.from === inUse() && !snapshot.hasTag('onFoot');
      if (isRising || snapshot.hasTag('sitting') || snapshot.status !== 'active') return screen;
      const notice = app.getSnapshot().context.notices.at(-1);
      const base = last.walkScreen(shape, {
        ...{ walk, isLed, signs: last.signs, density: stage.viewport().density },
        device: hasPad ? 'pad' : shape.showsKeys ? 'keys' : 'touch',
        hasTouch: navigator.maxTouchPoints > 0,
        notice: notice && !isCovered.get() ? toast(shape, notice, presenter.tell) : undefined,
        openMenu: () => app.send({ type: 'menu' }),
      });
      return isCovered.get() ? { base, dialog, onDismiss } : { base };
    },
  };
}
