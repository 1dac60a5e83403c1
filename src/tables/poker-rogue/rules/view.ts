import { EVENTS } from '../content/events.ts';
import { outcomeOf, refuseChoice } from './choices.ts';
import { editOf } from './deck.ts';
import { describeChoice } from './describe.ts';
import { fightView } from './fight-view.ts';
import { payOf } from './ladder.ts';
import { actOf, openLanes } from './map.ts';
import { offersOf } from './offers.ts';
import type { Edit, Run } from './types.ts';
import type { ChoiceView, EditView, RogueView, SceneView } from './view-types.ts';

function editView(run: Run, edit: Edit): EditView {
  const cards = run.deck.map((card): EditView['cards'][number] => {
    const edited = editOf(run, edit, card);
    const move = { type: 'edit', card } as const;
    return typeof edited === 'string'
      ? { move, refusal: edited, becomes: null }
      : { move, refusal: null, becomes: edited };
  });
  return { kind: 'edit', edit, cards, isAtShop: run.scene.kind === 'shop' };
}

function sceneView(run: Run): SceneView {
  const { scene } = run;
  if (run.edit) return editView(run, run.edit);
  switch (scene.kind) {
    case 'map':
      return { kind: 'map', lanes: openLanes(run) };
    case 'fight':
      return fightView(run);
    case 'reward':
      return {
        kind: 'reward',
        gold: scene.gold,
        relic: scene.relic,
        offers: offersOf(run),
        hasMore: scene.later.length > 0,
      };
    case 'shop':
      return { kind: 'shop', offers: offersOf(run) };
    case 'event': {
      const choices = (scene.chosen ? [] : EVENTS[scene.id].choices).map(
        (each, choice): ChoiceView => ({
          move: { type: 'choose', choice },
          label: each.label,
          text: describeChoice(each, run),
          refusal: refuseChoice(run, each),
        }),
      );
      return { kind: 'event', id: scene.id, choices, result: outcomeOf(scene)?.result ?? null };
    }
    case 'victory':
    case 'over':
      return scene;
  }
}

export function view(run: Run): RogueView {
  const { scene, unlocked: _unlocked, seenEvents: _seenEvents, edit: _edit, ...shown } = run;
  return {
    ...shown,
    act: actOf(run, scene.kind === 'map' && !run.edit ? 1 : 0),
    ladder: run.levels.map((_level, rank) => payOf(run.levels, rank)),
    scene: sceneView(run),
  };
}
