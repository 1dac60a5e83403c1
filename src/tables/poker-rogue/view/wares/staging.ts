import type { ViewState } from '../../../../play/view-state.ts';
import { sound } from '../../../../sound/sound.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Selection } from '../../../../ui/table-view.ts';
import type { Screen } from '../../../../ui/widget.ts';
import type { Rogue } from '../../rules/game-types.ts';
import type { Offer } from '../../rules/types.ts';
import type { OfferView } from '../../rules/view-types.ts';
import { rogueUiOf } from '../rogue-ui.ts';
import { placeOf } from './measures.ts';

const HANDLING = {
  relic: 'brass',
  heal: 'glass',
  gold: 'coin',
  skill: 'flip',
  upgrade: 'flip',
  level: 'shuffle',
  cards: 'shuffle',
  edit: 'shuffle',
} as const satisfies Record<Offer['kind'], string>;

const offersIn = ({ view: { scene } }: ViewState<Rogue>): readonly OfferView[] =>
  'offers' in scene ? scene.offers : [];

/** The host lays out the wares and answers what is done with them, and each sounds like itself in the hand. */
export function createStaging({ figure }: StagingKit<Rogue>): Staging<Rogue> {
  let laidOut = '';
  let held: Selection = {};

  return {
    show(viewState, news): void {
      const { scene, path } = viewState.view;
      const spread = 'offers' in scene ? `${path.length} ${scene.kind} ${'hasMore' in scene && scene.hasMore}` : '';
      if (spread && spread !== laidOut) figure.play('present');
      else if (spread && news.some(({ type }) => type === 'gained')) figure.play('nod');
      laidOut = spread;
    },
    dress(screen, viewState, ui): Screen {
      const { selection } = ui;
      const [offers, index] = [offersIn(viewState), Number(selection.ware)];
      const lifted = offers[index];
      if (selection.ware !== held.ware)
        figure.direct({ gaze: lifted && placeOf(rogueUiOf(viewState, ui), offers.length, index) });
      if (lifted && selection.ware !== held.ware) {
        sound.play(HANDLING[lifted.offer.kind], { strength: 0.45 });
        if (lifted.refusal) figure.play('shrug');
      } else if (selection.cards && selection.cards !== held.cards) sound.play('flip', { strength: 0.5 });
      else if (selection.replacing && selection.replacing !== held.replacing) sound.play('flip', { strength: 0.5 });
      else if (selection.relic !== held.relic) sound.play(selection.relic ? 'brass' : 'cloth', { strength: 0.5 });
      held = selection;
      return screen;
    },
    reset(): void {
      laidOut = '';
    },
  };
}
