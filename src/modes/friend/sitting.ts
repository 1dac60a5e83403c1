import { MASK_NAMES } from '../../friend/masks.ts';
import { fromSeat } from '../../friend/replays.ts';
import { otherSide, seenFrom } from '../../play/rules.ts';
import type { MatchInput } from '../match.ts';
import type { TableOffer } from '../mode.ts';
import type { Duel, Sitting } from './duel.ts';
import { friendScreens } from './screens.ts';

/** The match that shows a sitting. Its dealer keeps nothing, so the player's own save and record are out of reach. */
export function matchFor(duel: Duel, sitting: Sitting, offer: TableOffer, leave: () => void): MatchInput {
  const { table, game, side, isNew } = sitting;
  const { view } = offer.loaded;
  const mask = duel.standing().masks[otherSide(side)];
  return {
    ...{ ...offer, mode: 'friend', view, recorded: table, side },
    dealer: { deal: async () => ({ game, isNew }), save() {}, profile: () => undefined },
    screens: friendScreens(view, duel, side, leave),
    rival: { opponentName: MASK_NAMES[mask], mask, isShared: duel.isShared },
    referee: {
      send(move): void {
        const { isBusy, conceded } = duel.standing();
        if (!isBusy && !conceded) duel.move(seenFrom(side, move));
      },
      replay(): string | undefined {
        const { replay } = duel.standing();
        return replay && fromSeat(replay, { side, mask });
      },
    },
  };
}
