import { at } from '../play/lists.ts';
import { type Bout, boutOf, endingOf, type Level, type Scene, stopOf } from './level.ts';
import type { Door, LevelState, LevelView, Line } from './types.ts';

export function doubleOnOffer(level: Level, { phase, stop, isDouble, past }: LevelState): Door | undefined {
  const hasJustWon = phase === 'settling' && !isDouble && past.at(-1)?.result === 'player';
  return hasJustWon ? stopOf(level, stop)?.double?.door : undefined;
}

/** The lines about whatever in this match no earlier one had. Double or nothing waits until it is offered. */
function introductions(level: Level, { past }: LevelState, bout: Bout): Line[] {
  const met = past.flatMap((visit) => Object.keys(boutOf(level, visit)?.introductions ?? {}));
  return Object.entries(bout.introductions).flatMap(([topic, lines]) =>
    topic === 'double' || met.includes(topic) ? [] : lines,
  );
}

function afterwards(level: Level, state: LevelState, bout: Bout): readonly Line[] {
  const result = state.past.at(-1)?.result;
  if (result !== 'player') return result === 'opponent' ? bout.lost : [];
  const offers = state.past.filter((visit) => visit.result === 'player' && stopOf(level, visit.stop)?.double);
  const isFirstOffer = offers.length === 1 && doubleOnOffer(level, state);
  return [...bout.won, ...((isFirstOffer && bout.introductions.double) || [])];
}

function sceneIn(level: Level, state: LevelState): Scene {
  const { phase, step, past } = state;
  if (phase === 'opening') return level.opening;
  if (phase === 'ending') return endingOf(level, state);
  const bout = boutOf(level, state);
  if (!bout) {
    const doors = at(level.steps, step);
    return past.at(-1)?.step === step ? { ...doors, lines: [] } : doors;
  }
  const { room, tableIndex = 0 } = stopOf(level, state.stop) ?? {};
  const { host } = bout.door;
  if (phase === 'settling') return { room, tableIndex, host, lines: afterwards(level, state, bout) };
  const lines = phase === 'threshold' ? [...bout.before, ...introductions(level, state, bout)] : [];
  return { room, tableIndex, host, lines };
}

export function levelView(level: Level, state: LevelState): LevelView {
  const { phase, step, lives, purse, isDouble } = state;
  const { room, tableIndex, host, lines } = sceneIn(level, state);
  const bout = boutOf(level, state);
  const doorOf = (place: Parameters<typeof boutOf>[1]): Door => (boutOf(level, place) as Bout).door;
  const ending = phase === 'ending' ? endingOf(level, state) : undefined;
  return {
    ...{ phase, step, lives, purse, isDouble, room, tableIndex, host, lines },
    title: level.title,
    steps: level.steps.map(({ title }) => title),
    mustWin: at(level.steps, step).mustWin,
    mostLives: level.lives,
    debt: level.debt,
    doors: phase === 'doors' ? state.doors.map((stop) => doorOf({ stop, isDouble: false })) : [],
    door: bout?.door,
    edges:
      bout && phase === 'threshold'
        ? bout.edges.map((edge) => ({ ...edge, isBought: state.edges.includes(edge.id) }))
        : [],
    double: doubleOnOffer(level, state),
    past: state.past.map((visit) => ({ ...visit, door: doorOf(visit) })),
    ending: ending && { title: ending.title, isWin: ending.isWin, score: purse },
  };
}
