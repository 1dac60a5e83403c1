import { EVENTS } from '../content/events.ts';
import { outcomeOf, refuseChoice } from './choices.ts';
import { describeChoice } from './describe.ts';
import { fightView } from './fight-view.ts';
import { actOf, openLanes } from './map.ts';
import { offersOf } from './offers.ts';
import type { Run } from './types.ts';
import type { ChoiceView, RogueView, SceneView } from './view-types.ts';

function sceneView(run: Run): SceneView {
  const { scene } = run;
  switch (scene.kind) {
    case 'map':
      return { kind: 'map', lanes: openLanes(run) };
    case 'fight':
      return fightView(run);
    case 'reward':
      return { ...scene, offers: offersOf(run) };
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
    case 'over':
      return scene;
  }
}

export function view(run: Run): RogueView {
  const { loadout, difficulty, hp, maxHp, gold, skills, relics, omens, floors, path, stats } = run;
  return {
    loadout,
    difficulty,
    hp,
    maxHp,
    gold,
    skills,
    relics,
    omens,
    floors,
    path,
    stats,
    act: actOf(run, run.scene.kind === 'map' ? 1 : 0),
    scene: sceneView(run),
  };
}
