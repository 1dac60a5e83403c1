import type { Chance } from '../../../play/chance.ts';
import { includesMove, type Result, type Rules, type Step } from '../../../play/rules.ts';
import { EVENTS } from '../content/events.ts';
import { RUN } from '../content/numbers.ts';
import { LOADOUTS } from '../content/starts.ts';
import { choose, refuseChoice } from './choices.ts';
import { draftOf } from './draft.ts';
import type { Rogue } from './game-types.ts';
import { goOn, take, travel } from './journey.ts';
import { drawMap, openLanes } from './map.ts';
import { offersOf } from './offers.ts';
import { legalPlays, makePlay } from './plays.ts';
import type { RogueMove, RogueSetup, Run } from './types.ts';
import { view } from './view.ts';
import type { RogueView } from './view-types.ts';

export const CONTINUE: RogueMove = { type: 'continue' };

function start({ loadout, difficulty, unlocked }: RogueSetup, chance: Chance): Step<Rogue> {
  const { hp, skills, relics } = LOADOUTS[loadout];
  const state: Run = {
    loadout,
    difficulty,
    unlocked,
    hp,
    maxHp: hp,
    gold: RUN.gold,
    skills: skills.map((id) => ({ id, upgraded: false })),
    relics,
    omens: [],
    floors: drawMap(chance, unlocked),
    path: [],
    seenEvents: [],
    stats: { hands: 0, fights: 0, elites: 0, bosses: 0, bestHit: 0 },
    scene: { kind: 'map' },
  };
  return { state, events: [] };
}

function legalMoves(run: Run): readonly RogueMove[] {
  const { scene } = run;
  switch (scene.kind) {
    case 'map':
      return openLanes(run).map((lane) => ({ type: 'travel', lane }));
    case 'fight':
      return scene.hand.outcome ? [CONTINUE] : legalPlays(run);
    case 'reward':
    case 'shop':
      return [...offersOf(run).flatMap(({ moves }) => moves), CONTINUE];
    case 'event':
      if (scene.chosen) return [CONTINUE];
      return EVENTS[scene.id].choices.flatMap((each, choice) =>
        refuseChoice(run, each) ? [] : { type: 'choose', choice },
      );
    case 'over':
      return [];
  }
}

function apply(state: Run, asked: RogueMove, chance: Chance): Step<Rogue> {
  // The listed move is the one played, so a stray field on the asked one has no effect.
  const move = legalMoves(state).find((listed) => includesMove([listed], asked));
  if (!move) return { state, events: [] };
  const draft = draftOf(state, chance);
  if (move.type === 'travel') travel(draft, move.lane);
  else if (move.type === 'take') take(draft, move);
  else if (move.type === 'continue') goOn(draft);
  else if (move.type !== 'choose') makePlay(draft, move);
  else if (state.scene.kind === 'event') choose(draft, state.scene, move.choice);
  return { state: draft.run, events: draft.events };
}

export function resultOf({ scene }: Run | RogueView): Result | null {
  if (scene.kind !== 'over') return null;
  return scene.end === 'won' ? 'player' : 'opponent';
}

export const rogueRules: Rules<Rogue> = {
  start,
  toMove: (run) => (run.scene.kind === 'over' ? null : 'player'),
  legalMoves,
  apply,
  result: resultOf,
  view,
  eventFor: (event) => event,
};
