import { COLOR, SPACE, TYPE, washOf } from '../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../ui/widget.ts';
import { FOES, foeIn } from '../content/foes.ts';
import {
  BOSS_IDS,
  type Cause,
  type FoeId,
  type LoadoutId,
  MARK_IDS,
  type MarkId,
  type NodeKind,
  RELIC_IDS,
  type RelicId,
  SKILL_IDS,
  type SkillId,
  type StatusId,
} from '../content/ids.ts';
import type { Entry } from '../content/kit.ts';
import { MARKS } from '../content/marks.ts';
import { NODES } from '../content/nodes.ts';
import { BUILD_NAMES, BUILD_OF, RELICS } from '../content/relics.ts';
import { skillOf } from '../content/skills.ts';
import { LOADOUTS } from '../content/starts.ts';
import { STATUSES } from '../content/statuses.ts';
import type { Card } from '../poker/cards.ts';
import { cardName } from '../poker/hands.ts';
import { describeOffer, nameOf } from '../rules/describe.ts';
import type { Offer, OwnedSkill, Run } from '../rules/types.ts';
import type { StatusView } from '../rules/view-types.ts';
import { MARK_HUES } from './card-art.ts';
import { EMBLEMS, icon, NODE_HUES, plate, RARITY_HUES, STATUS_HUES, small } from './pictures.ts';

/** An entry of content as the screens show it. */
export interface Face extends Entry {
  readonly hue: string;
  /** What sort of thing it is. */
  readonly tag: string;
  /** What it means for this run, now. */
  readonly note?: string;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function relicFace(id: RelicId): Face {
  const { rarity } = RELICS[id];
  return { ...RELICS[id], hue: RARITY_HUES[rarity], tag: `${rarity.charAt(0).toUpperCase()}${rarity.slice(1)} relic` };
}

export const buildNameOf = (id: RelicId): string => BUILD_NAMES[BUILD_OF[id]];

export const markFace = (id: MarkId): Face => ({ ...MARKS[id], hue: MARK_HUES[id], tag: 'Mark' });

export const markedName = (card: Card, mark?: MarkId | null): string =>
  `${cardName(card)}${mark ? `, ${MARKS[mark].name}` : ''}`;

export function skillFace(owned: OwnedSkill): Face {
  const entry = describeOffer(owned.upgraded ? { kind: 'upgrade', id: owned.id } : { kind: 'skill', id: owned.id });
  return { ...entry, hue: EMBLEMS[skillOf(owned).cost[1]].hue, tag: 'Skill' };
}

const NUMBER = /\d+(\.\d+)?%?/g;

/** Each number that has changed is followed by what it was. Where the numbers do not pair off, nothing is claimed. */
function withOldNumbers(now: string, before: string): string {
  const olds = before.match(NUMBER) ?? [];
  if (olds.length !== (now.match(NUMBER) ?? []).length) return now;
  return now.replace(NUMBER, (number) => {
    const old = olds.shift();
    return old === number ? number : `${number} (was ${old})`;
  });
}

function upgradeFace(id: SkillId): Face {
  const [before, after] = [skillFace({ id, upgraded: false }), skillFace({ id, upgraded: true })];
  const marked = withOldNumbers(after.text, before.text);
  return {
    ...after,
    text: marked === after.text ? `${marked} Was: ${differing(before.text, marked)}` : marked,
    tag: 'Upgrade',
  };
}

function differing(words: string, from: string): string {
  const sentences = words.split(/(?<=\.) /);
  return sentences.filter((sentence) => !from.includes(sentence)).join(' ');
}

export function offerFace(offer: Offer): Face {
  const described = describeOffer(offer);
  switch (offer.kind) {
    case 'relic':
      return relicFace(offer.id);
    case 'skill':
      return skillFace({ id: offer.id, upgraded: false });
    case 'upgrade':
      return upgradeFace(offer.id);
    case 'heal':
      return { ...described, hue: COLOR.green, tag: 'Healing' };
    case 'gold':
      return { ...described, hue: COLOR.gold, tag: 'Gold' };
    case 'level':
      return { ...described, hue: COLOR.gold, tag: 'Ranks' };
    case 'cards':
      return { ...described, hue: MARK_HUES[offer.mark], tag: 'Deck' };
    case 'edit':
      return { ...described, hue: offer.edit.kind === 'mark' ? MARK_HUES[offer.edit.mark] : COLOR.blue, tag: 'Deck' };
  }
}

/** The relic, skill or mark behind a change, if it was one. */
export function causeFace(cause: Cause): Face | undefined {
  const among = <Id extends Cause>(ids: readonly Id[]): Id | undefined => ids.find((id) => id === cause);
  const [relic, skill, mark] = [among(RELIC_IDS), among(SKILL_IDS), among(MARK_IDS)];
  if (relic) return relicFace(relic);
  return mark ? markFace(mark) : skill && skillFace({ id: skill, upgraded: false });
}

export function statusFace({ id, hands }: StatusView): Face {
  return { ...STATUSES[id], hue: STATUS_HUES[id], tag: counted(hands, 'hand') };
}

/** A status that waits for the next fight. */
export const omenFace = (id: StatusId): Face => ({ ...statusFace({ id, hands: 0 }), tag: 'Next fight' });

export function foeFace(id: FoeId, phase: 1 | 2 = 1): Face {
  const { text: about, trick, mirrors, aggression, cowardice } = foeIn({ enemy: id, phase });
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
      !!face.note && text(face.note, small(COLOR.gold, fine ? 12 : 13)),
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
