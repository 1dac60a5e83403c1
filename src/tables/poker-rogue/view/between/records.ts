import { cannotOpen } from '../../../../play/file-problem.ts';
import { downloadText, pickFiles, readText } from '../../../../ui/files.ts';
import { button } from '../../../../ui/kit.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { knownRun, type RunRecord } from '../../meta/profile.ts';
import { exportProfile, importProfile, MOST_PROFILE_BYTES } from '../../meta/transfer.ts';
import { figure } from '../../rules/describe.ts';
import { buildFaces, counted } from '../entries.ts';
import { icon, plate, small, VIOLET } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';
import { emblemOf, fateOf, figuresRow, startOf, worthOf } from './words.ts';

function pastRun(record: RunRecord): Widget {
  const { end, floors, stats, endedAt, markers, seed } = record;
  const run = knownRun(record);
  const emblem = emblemOf(run);
  const build = buildFaces(run);
  return column({ skin: washOf(end === 'won' ? COLOR.gold : COLOR.muted), padding: SPACE.m, gap: SPACE.s }, [
    row({ gap: SPACE.m, align: 'center' }, [
      plate(emblem, emblem.hue, 40),
      column({ flex: 1 }, [
        text(fateOf(run), { ...TYPE.label, color: end === 'won' ? COLOR.gold : COLOR.ink }),
        text(
          `${startOf(run)}. ${counted(floors, 'floor')}, ${counted(stats.hands, 'hand')}. Best hit ${figure(stats.bestHit)}.`,
          small(COLOR.ink, 13),
        ),
      ]),
      text(`+${markers}`, { ...TYPE.label, color: VIOLET }),
    ]),
    row(
      {
        wrap: true,
        gap: SPACE.xs,
        semantics: { role: 'img', label: `Build: ${build.map(({ name }) => name).join(', ')}` },
      },
      build.map((face) => icon(face, face.hue, 22)),
    ),
    text(`${new Date(endedAt).toLocaleDateString()} · Seed: ${seed.slice(0, 80)}`, small()),
  ]);
}

export function historyPage({ profile: { history, best, wins, credited } }: RogueUi): Child[] {
  if (history.length === 0) return [text('Runs appear here once they end.', TYPE.body)];
  const records = figuresRow([
    ['Runs', figure(credited.length)],
    ['Wins', figure(wins)],
    ['Deepest floor', figure(best.floor)],
    ['Best hit', figure(best.hit)],
  ]);
  return [records, ...history.map(pastRun)];
}

/** A file replaces nothing until the player has seen what it holds. */
export function profilePage({ ui, shape, profile }: RogueUi): Child[] {
  const { file, message } = ui.selection;
  const say = (words: string): void => ui.select({ page: 'profile', message: words });
  const read = (picked: File): Promise<void> =>
    readText(picked, MOST_PROFILE_BYTES)
      .then((content) => ui.select({ page: 'profile', file: exportProfile(importProfile(content)) }))
      .catch((error) => say(`${cannotOpen(picked.name, error)} Nothing was changed.`));
  const alert = (words: string): Widget =>
    text(words, { ...TYPE.body, color: COLOR.gold }, { key: words, semantics: { role: 'alert' } });
  const yours = text(`Your profile has ${worthOf(profile)}. It is kept in this browser.`, TYPE.body);
  if (file) {
    const imported = importProfile(file);
    const replace = (): void => {
      void ui.profile?.change(() => imported);
      say('Profile imported.');
    };
    return [
      yours,
      alert(`The file has ${worthOf(imported)}. Replace yours with it?`),
      row({ gap: SPACE.s }, [
        button(shape, { label: 'Cancel', onPress: () => say('Nothing was changed.') }, { flex: 1 }),
        button(shape, { label: 'Replace', tone: 'danger', onPress: replace }, { flex: 1 }),
      ]),
    ];
  }
  return [
    yours,
    !!message && alert(message),
    row({ gap: SPACE.s }, [
      button(
        shape,
        { label: 'Export', onPress: () => downloadText('poker-rogue-profile.json', exportProfile(profile)) },
        { flex: 1 },
      ),
      button(
        shape,
        { label: 'Import', onPress: () => pickFiles({ accept: '.json,application/json' }, ([picked]) => read(picked)) },
        { flex: 1 },
      ),
    ]),
  ];
}
