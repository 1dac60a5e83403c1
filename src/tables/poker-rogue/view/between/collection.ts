import { button, section } from '../../../../ui/kit.ts';
import { COLOR, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import {
  BOSS_IDS,
  BUILD_IDS,
  ENEMY_IDS,
  LOADOUT_IDS,
  MARK_IDS,
  RELIC_IDS_BY_BUILD,
  SKILL_IDS,
  type UnlockId,
} from '../../content/ids.ts';
import { BUILD_NAMES } from '../../content/relics.ts';
import { isAvailable, LOCKED_IDS, UNLOCK_PRICES } from '../../content/unlocks.ts';
import { buyUnlock, refuseUnlock, unlocksOf } from '../../meta/profile.ts';
import { counted, entry, type Face, foeFace, loadoutFace, markFace, relicFace, skillFace } from '../entries.ts';
import { tabRow } from '../pages/tabs.ts';
import { EMBLEMS, icon, small, VIOLET } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';

interface Exhibit {
  readonly id?: UnlockId;
  readonly face: Face;
}

/** Each tab's exhibits, under their headings. */
const TABS: Readonly<Record<string, () => Readonly<Record<string, readonly Exhibit[]>>>> = {
  Skills: () => ({ Skills: SKILL_IDS.map((id) => ({ id, face: skillFace({ id, upgraded: false }) })) }),
  Relics: () =>
    Object.fromEntries(
      BUILD_IDS.map((build) => [
        BUILD_NAMES[build],
        RELIC_IDS_BY_BUILD[build].map((id) => ({ id, face: relicFace(id) })),
      ]),
    ),
  Marks: () => ({ Marks: MARK_IDS.map((id) => ({ face: markFace(id) })) }),
  Foes: () => ({
    Enemies: ENEMY_IDS.map((id) => ({ id, face: foeFace(id) })),
    Bosses: BOSS_IDS.map((id) => ({ face: foeFace(id) })),
  }),
  Loadouts: () => ({ Loadouts: LOADOUT_IDS.map((id) => ({ id, face: loadoutFace(id) })) }),
};

const tabOf = ({ ui }: RogueUi): string => ui.selection.tab ?? 'Skills';
const priceOf = ({ id }: Exhibit): number => (id && UNLOCK_PRICES[id]) ?? 0;

function exhibit({ shape, profile, ui }: RogueUi, { id, face }: Exhibit): Widget {
  const price = id && UNLOCK_PRICES[id];
  if (!id || !price) return entry(face);
  if (isAvailable(id, unlocksOf(profile))) return entry(face, 40, text('Unlocked', small(COLOR.green)));
  const unlock = {
    label: `Unlock for ${price}`,
    disabled: refuseUnlock(profile, id) ?? undefined,
    onPress: () => void ui.profile?.change((latest) => buyUnlock(latest, id)),
  };
  const control = { ...unlock, label: `${unlock.label} Markers: ${face.name}` };
  return row({ key: id, gap: SPACE.s, align: 'center' }, [
    entry({ ...face, hue: EMBLEMS.locked.hue }, 40, icon(EMBLEMS.locked, COLOR.muted, 16), { flex: 1 }),
    button(shape, { ...unlock, tone: 'primary' }, { control, width: shape.form === 'wide' ? 96 : 72 }),
  ]);
}

/** Under each heading, what can be bought comes first. */
export function collectionPage(rogue: RogueUi): Child[] {
  const groups = Object.entries(TABS[tabOf(rogue)]?.() ?? {});
  return [
    text('What you unlock can turn up from your next run.', small()),
    ...groups.map(([heading, exhibits]) => {
      const sorted = exhibits.toSorted((a, b) => Math.sign(priceOf(b)) - Math.sign(priceOf(a)));
      return section(heading, ...sorted.map((each) => exhibit(rogue, each)));
    }),
  ];
}

export function collectionTabs(rogue: RogueUi): Widget {
  const { profile } = rogue;
  const tabs = Object.keys(TABS).map((tab) => ({ label: tab, selection: { page: 'collection', tab } }));
  return column({ gap: SPACE.s, padding: [0, SPACE.m] }, [
    row({ gap: SPACE.s, align: 'center' }, [
      icon(EMBLEMS.markers, VIOLET, 18),
      text(counted(profile.markers, 'Marker'), { ...TYPE.label, color: VIOLET }, { flex: 1 }),
      text(`${unlocksOf(profile).length} of ${LOCKED_IDS.length} unlocked`, small()),
    ]),
    tabRow(rogue, tabs, tabOf(rogue)),
  ]);
}
