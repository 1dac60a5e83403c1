import { radiance } from '../../../../ui/art.ts';
import { playAgainRow } from '../../../../ui/duel-screen.ts';
import { isCramped, verdictPanel } from '../../../../ui/duel-verdict.ts';
import { centred } from '../../../../ui/kit.ts';
import { COLOR, SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, text, type Widget } from '../../../../ui/widget.ts';
import { figure } from '../../rules/describe.ts';
import type { SceneOf } from '../../rules/types.ts';
import { counted } from '../entries.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { fateOf } from './words.ts';

/** The end of a level's fight, which has no run to sum up and earns no Markers. */
export function fightOver({ shape, ui, view: { stats } }: RogueUi, over: SceneOf<'over'>): Widget {
  const [title, color] = over.end === 'won' ? ['You Win', COLOR.gold] : ['You Lost', COLOR.red];
  const small = isCramped(shape);
  const facts = `${counted(stats.hands, 'hand')}, and a best hit of ${figure(stats.bestHit)}.`;
  const verdict = column({ art: radiance(color), gap: SPACE.xs }, [
    text(title, centred({ ...TYPE.banner, size: small ? 24 : 34, color }), { semantics: { role: 'heading' } }),
    text(over.end === 'won' ? facts : `${fateOf(over)}. ${facts}`, centred(small ? TYPE.detail : TYPE.body)),
  ]);
  return verdictPanel(shape, title, { verdict, next: [playAgainRow(ui)] });
}
