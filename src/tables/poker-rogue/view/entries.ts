import { COLOR, SPACE, TYPE, washOf } from '../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../ui/widget.ts';
import { FOES } from '../content/foes.ts';
import {
  BOSS_IDS,
  type Cause,
  type FoeId,
  type LoadoutId,
  type NodeKind,
  RELIC_IDS,
  type RelicId,
  SKILL_IDS,
  type SkillId,
  type StatusId,
} from '../content/ids.ts';
import type { Entry } from '../content/kit.ts';
import { NODES } from '../content/nodes.ts';
import { RELICS } from '../content/relics.ts';
import { skillOf } from '../content/skills.ts';
import { LOADOUTS } from '../content/starts.ts';
import { STATUSES } from '../content/statuses.ts';
import { describeOffer, nameOf } from '../rules/describe.ts';
import type { Offer, OwnedSkill, Run } from '../rules/types.ts';
import type { StatusView } from '../rules/view-types.ts';
import { EMBLEMS, icon, NODE_HUES, plate, RARITY_HUES, STATUS_HUES, small } from './pictures.ts';

/** An entry of content as the screens show it. */
export interface Face extends Entry {
  readonly hue: string;
  /** What sort of thing it is. */
  readonly tag: string;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function relicFace(id: RelicId): Face {
  const { rarity } = RELICS[id];
  return { ...RELICS[id], hue: RARITY_HUES[rarity], tag: `${rarity.charAt(0).toUpperCase()}${rarity.slice(1)} relic` };
}

export function skillFace(owned: OwnedSkill): Face {
  const entry = describeOffer(owned.upgraded ? { kind: 'upgrade', id: owned.id } : { kind: 'skill', id: owned.id });
  return { ...entry, hue: EMBLEMS[skillOf(owned).cost[1]].hue, tag: 'Skill' };
}

/** Each number that the upgrade changes is followed by what it was. */
function upgradeFace(id: SkillId): Face {
  const NUMBER = /\d+(\.\d+)?%?/g;
  const [before, after] = [skillFace({ id, upgraded: false }), skillFace({ id, upgraded: true })];
  const olds = before.text.match(NUMBER) ?? [];
  const marked = after.text.replace(NUMBER, (now) => {
    const old = olds.shift();
    return old === now ? now : `${now} (was ${old})`;
  });
  return { ...after, text: marked, tag: 'Upgrade' };
}

export function offerFace(offer: Offer): Face {
  if (offer.kind === 'relic') return relicFace(offer.id);
  if (offer.kind === 'skill') return skillFace({ id: offer.id, upgraded: false });
  if (offer.kind === 'upgrade') return upgradeFace(offer.id);
  const [hue, tag] = offer.kind === 'heal' ? [COLOR.green, 'Healing'] : [COLOR.gold, 'Gold'];
  return { ...describeOffer(offer), hue, tag };
}

/** The relic or skill behind a change, if it was one. */
export function causeFace(cause: Cause): Face | undefined {
  const [relic, skill] = [RELIC_IDS.find((id) => id === cause), SKILL_IDS.find((id) => id === cause)];
  return relic ? relicFace(relic) : skill && skillFace({ id: skill, upgraded: false });
}

export function statusFace({ id, hands }: StatusView): Face {
  return { ...STATUSES[id], hue: STATUS_HUES[id], tag: counted(hands, 'hand') };
}

/** A status that waits for the next fight. */
export const omenFace = (id: StatusId): Face => ({ ...statusFace({ id, hands: 0 }), tag: 'Next fight' });

export function foeFace(id: FoeId): Face {
  const { text: about, trick, mirrors, aggression, cowardice } = FOES[id];
  const isBoss = BOSS_IDS.some((boss) => boss === id);
  const habits = `${mirrors || trick?.intent ? 'Otherwise ' : ''}STRIKEs ${aggression}% of hands and DODGEs ${cowardice}%.`;
  return {
    ...FOES[id],
    text: `${about} ${habits}${trick && !isBoss ? ` Trick: ${trick.text}` : ''}`,
    hue: isBoss ? NODE_HUES.boss : NODE_HUES.elite,
    tag: isBoss ? 'Boss' : 'Enemy',
  };
}

export const nodeFace = (kind: NodeKind): Face => ({ ...NODES[kind], hue: NODE_HUES[kind], tag: '' });

export const buildFaces = ({ skills, relics }: Pick<Run, 'skills' | 'relics'>): Face[] => [
  ...skills.map(skillFace),
  ...relics.map(relicFace),
];

export function loadoutFace(id: LoadoutId): Face {
  const { text: about, hp, skills, relics } = LOADOUTS[id];
  const kit = [...skills, ...relics].map(nameOf).join(', ');
  return { ...LOADOUTS[id], text: `${about} ${kit}.`, hue: COLOR.gold, tag: `${hp} HP` };
}

/** A picture beside its name and rules. `aside` takes the tag's place. */
export function entry(
  face: Face,
  size = 40,
  aside: Child = !!face.tag && text(face.tag, small(face.hue)),
  props: Widget = {},
): Widget {
  const fine = size < 40;
  return row({ gap: fine ? SPACE.s : SPACE.m, align: 'center', ...props }, [
    plate(face, face.hue, size),
    column({ shrink: 1, grow: 1 }, [
      row({ gap: SPACE.m, align: 'center', justify: 'between' }, [
        text(face.name, { ...TYPE.label, size: fine ? 13 : size > 56 ? 17 : 14 }, { shrink: 1 }),
        aside,
      ]),
      text(face.text, small(COLOR.muted, fine ? 12 : size > 56 ? 14.5 : 13)),
    ]),
  ]);
}

/** A few words in a capsule, after the icon of what they tell of. */
export function chip(words: string, face: Face | undefined, size = 12): Widget {
  return row({ skin: washOf(face?.hue ?? COLOR.muted), padding: [3, SPACE.s], gap: SPACE.xs, align: 'center' }, [
    face && icon(face, face.hue, size + 3),
    text(words, small(COLOR.ink, size)),
  ]);
}

export const spoken = ({ name, tag, text: rules }: Face): string => `${name}. ${tag}. ${rules}`;
