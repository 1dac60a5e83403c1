import { centred } from '../../../../ui/kit.ts';
import { COLOR, TYPE } from '../../../../ui/theme.ts';
import { text, type Widget } from '../../../../ui/widget.ts';
import { ENEMY_HP } from '../../content/numbers.ts';
import { figure } from '../../rules/describe.ts';
import { CONTINUE } from '../../rules/rules.ts';
import type { RogueMove } from '../../rules/types.ts';
import { counted } from '../entries.ts';
import { small, VIOLET } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { choicePane, choiceWords, storySize } from './choices.ts';
import { caption, talk } from './layout.ts';

const CHOICES: readonly { move: RogueMove; label: string; terms: string; hue: string }[] = [
  { move: CONTINUE, label: 'Cash Out', terms: 'End the run here, and collect your Markers.', hue: COLOR.gold },
  {
    move: { type: 'stay' },
    label: 'Stay at the Table',
    terms: `Play on until you fall. Enemy HP doubles every ${counted(ENEMY_HP.floorsToDouble, 'floor')}. The win is yours either way.`,
    hue: VIOLET,
  },
];

export function victoryScreen(rogue: RogueUi): Widget {
  const { hands, bestHit } = rogue.view.stats;
  const size = storySize(rogue);
  const banner = caption(rogue, [
    text('The House Is Beaten', centred({ ...TYPE.banner, size: size * 1.5, spacing: 0.5 }), {
      semantics: { role: 'heading' },
    }),
    text(`${counted(hands, 'hand')}, and a best hit of ${figure(bestHit)}.`, centred(small(COLOR.ink, size))),
  ]);
  const panes = CHOICES.map(({ move, label, terms, hue }, index) => {
    const control = { ...moveControl(rogue, move), label: `${label}. ${terms}` };
    return choicePane(rogue, index, hue, control, choiceWords(rogue, label, terms));
  });
  return talk(rogue, 'Victory', [banner, ...panes], 0.48, 440);
}
