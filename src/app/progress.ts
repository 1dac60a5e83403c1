import type { Game } from '../play/game.ts';
import type { KeptProfile } from '../play/profile.ts';
import type { GameTypes } from '../play/rules.ts';
import type { LinkOptions, Saved } from '../storage/saves.ts';
import type { TableView } from '../ui/table-view.ts';
import { chooseGame, type Deal, type Opening } from './deal.ts';
import type { StandIn } from './stand-ins.ts';

/** All that outlasts a game at one table, and the only thing that a running game writes to. */
export interface Progress {
  deal(opening: Opening): Promise<Deal>;
  save(saved: Saved<GameTypes>): void;
  /** Present once a game has been dealt, if the view has `profile`. */
  profile(): KeptProfile<unknown> | undefined;
  /** The player has been shown the game's end. */
  ended?(game: Game<GameTypes>): void;
  /** The game has left the table. */
  closed?(game: Game<GameTypes>): void;
  /** Takes up what other tabs have done. */
  catchUp?(): void;
}

/** A stand-in's progress. It is a pair of variables, earns nothing, and goes when the stand-in does. */
export function scratchProgress(
  standIn: StandIn,
  view: TableView<GameTypes>,
  link: LinkOptions,
  onChange: () => void,
): Progress {
  let saved: Saved<GameTypes> | null = null;
  let profile = standIn.profile ?? view.profile?.blank();
  async function change(changed: (before: unknown) => unknown): Promise<void> {
    profile = changed(profile);
    onChange();
  }
  return {
    deal: async (opening) => (standIn.deal ?? chooseGame)({ view, opening, saved, link }),
    profile: () => view.profile && { current: () => profile, change },
    save(next: Saved<GameTypes>): void {
      saved = next;
      if (view.table.rules.result(next.state)) standIn.autoplay?.onOver();
    },
  };
}
