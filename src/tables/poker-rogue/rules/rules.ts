import type { Chance } from '../../../play/chance.ts';
import { includesMove, type Result, type Rules, type Step } from '../../../play/rules.ts';
import { EVENTS } from '../content/events.ts';
import { LADDER, RUN } from '../content/numbers.ts';
import { LOADOUTS } from '../content/starts.ts';
import { choose, refuseChoice } from './choices.ts';
import { editableCards, pickCard } from './deck.ts';
import { draftOf } from './draft.ts';
import type { Rogue } from './game-types.ts';
import { goOn, shiftRelic, stay, take, travel } from './journey.ts';
import { drawMap, openLanes } from './map.ts';
import { offersOf } from './offers.ts';
import { legalPlays, makePlay } from './plays.ts';
import type { RogueMove, RogueSetup, Run } from './types.ts';
import { view } from './view.ts';
import type { RogueView } from './view-types.ts';

export const CONTINUE: RogueMove = { type: 'continue' };

function start({ loadout, difficulty, unlocked }: RogueSetup, chance: Chance): Step<Rogue> {
  const { hp, skills, relics, deck, marks } = LOADOUTS[loadout];
  const state: Run = {
    loadout,
    difficulty,
    unlocked,
    hp,
    maxHp: hp,
    gold: RUN.gold,
    skills: skills.map((id) => ({ id, upgraded: false })),
    relics,
    growth: {},
    deck,
    marks,
    levels: LADDER.map(() => 0),
    edit: null,
    notebook: {},
    endless: 'open',
    omens: [],
    floors: drawMap(chance, unlocked),
    path: [],
    seenEvents: [],
    stats: { hands: 0, fights: 0, elites: 0, bosses: 0, bestHit: 0 },
    scene: { kind: 'map' },
  };
  return { state, events: [] };
}

function listMoves(run: Run): readonly RogueMove[] {
  const { scene, edit } = run;
  if (edit) return [...editableCards(run, edit).map((card): RogueMove => ({ type: 'edit', card })), CONTINUE];
  const shifts = run.relics.slice(1).map((relic): RogueMove => ({ type: 'shift', relic }));
  switch (scene.kind) {
    case 'map':
      return [...openLanes(run).map((lane): RogueMove => ({ type: 'travel', lane })), ...shifts];
    case 'fight':
      return scene.hand.outcome ? [CONTINUE] : legalPlays(run);
    case 'reward':
    case 'shop':
      return [...offersOf(run).flatMap(({ moves }) => moves), CONTINUE, ...shifts];
    case 'event':
      if (scene.chosen) return [CONTINUE];
      return EVENTS[scene.id].choices.flatMap((each, choice) =>
        refuseChoice(run, each) ? [] : { type: 'choose', choice },
      );
    case 'victory':
      return [CONTINUE, { type: 'stay' }];
    case 'over':
      return [];
  }
}

/** Listing a fight's moves rehearses each skill, and a state is asked for them several times. */
const listed = new WeakMap<Run, readonly RogueMove[]>();

function legalMoves(run: Run): readonly RogueMove[] {
  const moves = listed.get(run) ?? listMoves(run);
  listed.set(run, moves);
  return moves;
}

function apply(state: Run, asked: RogueMove, chance: Chance): Step<Rogue> {
  // The listed move is the one played, so a stray field on the asked one has no effect.
  const move = legalMoves(state).find((each) => includesMove([each], asked));
  if (!move) return { state, events: [] };
  const draft = draftOf(state, chance);
  if (move.type === 'travel') travel(draft, move.lane);
  else if (move.type === 'take') take(draft, move);
  else if (move.type === 'continue') goOn(draft);
  else if (move.type === 'stay') stay(draft);
  else if (move.type === 'shift') shiftRelic(draft, move);
  else if (move.type === 'edit') state.edit && pickCard(draft, state.edit, move.card);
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
