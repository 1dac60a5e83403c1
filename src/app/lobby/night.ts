// How the Night is offered: in the lobby, and at the end of a match.
import { BUILT_IN_LEVELS } from '../../levels/built-in.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { centred } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, glassOf, RADIUS, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { column, row, text, type Widget } from '../../ui/widget.ts';
import { type LevelProgress, levelProgress } from '../progress/level-saves.ts';
import type { Tell } from '../state.ts';
import { banner } from './banner.ts';
import { NIGHT_POSTER } from './night-poster.ts';

const LEVEL = 'night';
const PITCH = 'Three lives, one debt, and until dawn to pay it';

type Titled = { readonly title: string };
/** Only its titles are wanted, which need none of the tables that reading a level loads. */
const NIGHT: Titled & Record<'steps' | 'endings', readonly Titled[]> = JSON.parse(BUILT_IN_LEVELS[LEVEL] ?? '');

const play = (tell: Tell) => (): void => tell({ type: 'playLevel', level: LEVEL });

export const nightProgress = (localStore: LocalStore): LevelProgress => levelProgress(localStore, LEVEL);

/** Absent once the Night has been tried. */
export function invitation(shape: Shape, localStore: LocalStore, tell: Tell): Widget | undefined {
  const { plays, underWay } = nightProgress(localStore);
  if (plays > 0 || underWay) return undefined;
  const offer = { art: NIGHT_POSTER, title: 'Stay for the Night', note: PITCH, isGold: true };
  return banner(shape, { ...offer, hotkey: 'G', needsFreshPress: true, onPress: play(tell) });
}

function standing({ best, endings, plays }: LevelProgress): string {
  if (plays === 0) return 'A story across all three tables';
  const found = NIGHT.endings.filter(({ title }) => endings.includes(title));
  return `Best score ${(best ?? 0).toLocaleString('en')} · ${found.length} of ${NIGHT.endings.length} endings found`;
}

export function nightTile(shape: Shape, progress: LevelProgress, tell: Tell, props: Widget): Widget {
  const { form, tight } = shape;
  const { underWay } = progress;
  const isWide = form === 'wide';
  const hour = underWay && NIGHT.steps[underWay.step]?.title;
  const action = underWay ? `Continue${hour ? ` at ${hour}` : ''}` : 'Begin the Night';
  const pitch = underWay
    ? `${underWay.lives === 1 ? 'One life' : `${underWay.lives} lives`} left, and ${underWay.purse} in your purse`
    : PITCH;
  const detail = centred(isWide ? TYPE.detail : TYPE.small);
  const titleSize = isWide && !tight ? 25 : form === 'flat' || tight ? 15 : 20;
  return column(
    {
      key: LEVEL,
      control: { label: `${NIGHT.title}. ${pitch}. ${standing(progress)}. ${action}`, onPress: play(tell) },
      skin: { ...glassOf(COLOR.gold, 0.6), radius: RADIUS.control },
      padding: 3,
      ...props,
    },
    [
      column({ art: NIGHT_POSTER, grow: 1, height: form === 'tall' ? (tight ? 96 : 150) : undefined }),
      column({ padding: isWide ? SPACE.l : SPACE.s, gap: isWide ? SPACE.m : SPACE.xs }, [
        column({ gap: isWide ? SPACE.xs : 0 }, [
          text(NIGHT.title, centred({ ...TYPE.title, size: titleSize, spacing: 0.5 })),
          text(pitch, isWide ? centred(TYPE.body) : { ...detail, color: COLOR.ink }),
          text(standing(progress), detail),
        ]),
        row({ skin: SKIN.primary, minHeight: isWide ? 48 : 36, align: 'center', justify: 'center' }, [
          text(action, centred({ ...TYPE.label, size: isWide && !tight ? 17 : 13, color: COLOR.onGold }), {
            shrink: 1,
          }),
        ]),
      ]),
    ],
  );
}
