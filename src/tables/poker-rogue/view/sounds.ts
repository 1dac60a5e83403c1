import { times } from '../../../play/lists.ts';
import type { ViewState } from '../../../play/view-state.ts';
import type { Cue, Music, TableSounds } from '../../../sound/sound.ts';
import { entranceOf, isFelling, isTold } from '../beats.ts';
import type { Action } from '../content/ids.ts';
import type { Rogue } from '../rules/game-types.ts';
import type { EventOf, RogueEvent, Winner } from '../rules/types.ts';
import type { FightView, RogueView } from '../rules/view-types.ts';

const ACTION_CUES: Readonly<Record<Action, readonly Cue[]>> = {
  strike: [{ effect: 'chips' }],
  guard: [{ effect: 'shield', strength: 0.5 }],
  dodge: [{ effect: 'swish', strength: 0.7 }],
};
const VERDICTS = { player: 'good', opponent: 'bad', tie: 'knock' } as const satisfies Record<Winner, string>;
/** The danger of a fight before anyone has been hurt. */
const OPENING_DANGER: Readonly<Record<FightView['rank'], number>> = { fight: 0.3, elite: 0.5, boss: 0.25 };

function hitCues({ side, amount }: EventOf<'hp'>, { maxHp }: RogueView, fight: FightView | undefined): Cue[] {
  if (amount >= 0) return amount > 0 ? [{ effect: 'heal' }] : [];
  const share = -amount / (side === 'opponent' && fight ? fight.enemyMaxHp : maxHp);
  const blow: Cue = { effect: share > 0.4 ? 'slam' : 'thud', strength: Math.min(1, 0.5 + 2 * share) };
  return [side === 'player' ? { ...blow, vibration: share > 0.15 ? 'heavy' : 'light' } : blow];
}

function changeCues({ what, amount }: EventOf<'changed'>): Cue[] {
  if (what === 'gold') return [{ effect: Math.abs(amount) > 3 ? 'coins' : 'coin', step: amount < 0 ? -3 : 0 }];
  if (what === 'maxHp') return [{ effect: amount < 0 ? 'curse' : 'heal' }];
  return what === 'shield' && amount > 0 ? [{ effect: 'brass', strength: 0.6 }] : [];
}

function cuesFor(event: RogueEvent, { view }: ViewState<Rogue>): readonly Cue[] {
  const fight = view.scene.kind === 'fight' ? view.scene : undefined;
  if (fight?.rank === 'boss' && isFelling(event, fight.onCredit)) return [{ effect: 'bossFalls', delay: 1500 }];
  switch (event.type) {
    case 'entered':
      return [{ effect: event.kind === 'boss' ? 'bossEnters' : event.enemy ? 'shuffle' : 'door' }];
    case 'dealt': {
      const start = entranceOf(fight?.rank ?? 'fight', event.hand) + 160;
      return times(event.hole.length + event.flop.length, (card) => ({ effect: 'deal', delay: start + card * 110 }));
    }
    case 'turned':
    case 'swapped':
      return [{ effect: 'flip' }];
    case 'skill':
      return [{ effect: 'charm' }];
    case 'read':
      return [{ effect: 'peer' }];
    case 'acted':
      return ACTION_CUES[event.action];
    case 'showdown':
      return [{ effect: 'flip' }, { effect: VERDICTS[event.winner], delay: 150 }];
    case 'counted':
      return isTold(event) ? [{ effect: 'count', step: (fight?.tally.filter(isTold).length ?? 1) - 1 }] : [];
    case 'hp':
      return hitCues(event, view, fight);
    case 'changed':
      return changeCues(event);
    case 'status':
      return [{ effect: 'curse', strength: 0.6 }];
    case 'gained':
    case 'levelled':
      return [{ effect: 'gain' }];
    case 'grew':
      return [{ effect: 'brass', step: 7, strength: 0.5 }];
    case 'edited':
      return [{ effect: event.to === null ? 'tear' : 'place' }];
    case 'lost':
      return [{ effect: 'snuff' }];
    case 'secondPhase':
      return [{ effect: 'bossEnters' }];
    case 'broken':
      return [{ effect: 'glass' }];
    case 'fightEnded':
      return event.end === 'knockout' ? [{ effect: 'collapse' }] : [];
    case 'ended':
      return [{ effect: event.end === 'won' ? 'triumph' : 'loss' }];
    case 'intent':
      return [];
  }
}

/** Wounds count most. In a fight, so do the last two hands and a boss's second phase. */
function musicFor({ view: { scene, hp, maxHp } }: ViewState<Rogue>): Music {
  if (scene.kind !== 'fight') return { theme: 'poker-rogue', danger: 0 };
  const pressure = 0.6 * (1 - hp / maxHp) + (scene.handsLeft <= 2 ? 0.2 : 0) + (scene.phase > 1 ? 0.3 : 0);
  return {
    theme: scene.rank === 'boss' ? 'boss' : 'poker-rogue',
    danger: Math.min(1, OPENING_DANGER[scene.rank] + pressure),
  };
}

export const sounds: TableSounds<Rogue> = { cuesFor, musicFor };
