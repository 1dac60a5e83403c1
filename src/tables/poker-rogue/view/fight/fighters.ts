import type { Side } from '../../../../play/rules.ts';
import { COLOR, glassOf, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { FOES } from '../../content/foes.ts';
import { RESOURCES } from '../../content/numbers.ts';
import { LOADOUTS } from '../../content/starts.ts';
import { nameOf } from '../../rules/describe.ts';
import type { StatusView } from '../../rules/view-types.ts';
import { entry, type Face, foeFace, statusFace } from '../entries.ts';
import { sinceCommitting } from '../log.ts';
import { EMBLEMS, hpBar, icon, NODE_HUES, pips, plate, small } from '../pictures.ts';
import { type PageId, pageOpener } from '../rogue-ui.ts';
import type { FightUi } from './fight-ui.ts';
import { notebookLine } from './reads.ts';

const LONG_NAME = 15;

interface Fighter {
  readonly face: Face;
  readonly hp: number;
  readonly maxHp: number;
  readonly lost: number;
  readonly hue: string;
  readonly statuses: readonly StatusView[];
  readonly shield?: number;
  /** The line under the HP, and the same in words. */
  readonly extras: readonly Child[];
  readonly said: string;
  readonly page: PageId;
  readonly hotkey: string;
}

/** The HP that a side has lost since the player committed to this hand. */
function lostBy({ viewState: { events }, fight: { committed } }: FightUi, side: Side): number {
  const since = committed ? sinceCommitting(events) : [];
  return -since.reduce((sum, event) => sum + (event.type === 'hp' && event.side === side ? event.amount : 0), 0);
}

function panel(
  rogue: FightUi,
  { face, hp, maxHp, lost, hue, statuses, shield, extras, said, page, hotkey }: Fighter,
  props: Widget,
): Widget {
  const { roomy } = rogue;
  const amountOf = ({ id, hands }: StatusView): number => (id === 'shield' ? (shield ?? 0) : hands);
  const crowded = !roomy && statuses.length > 3;
  const badges = statuses.map((status) => {
    const { hue: tint } = statusFace(status);
    return row({ align: 'center', gap: 1 }, [
      icon(statusFace(status), tint, roomy ? 20 : crowded ? 12 : 15),
      (!crowded || status.id === 'shield') && text(`${amountOf(status)}`, small(tint, roomy ? 14 : 12)),
    ]);
  });
  const held = statuses.map(
    (status) => `${nameOf(status.id)} ${status.id === 'shield' ? shield : `for ${statusFace(status).tag}`}`,
  );
  const control = {
    label: [face.name, `${hp} of ${maxHp} HP`, said, ...held].filter(Boolean).join('. '),
    hotkey,
    tooltip: column(
      { gap: SPACE.s },
      (statuses.length > 0 ? statuses.map(statusFace) : [face]).map((each) => entry(each, 32)),
    ),
    onPress: pageOpener(rogue, page),
  };
  const long = face.name.length > LONG_NAME;
  const name = text(face.name, { ...TYPE.heading, spacing: 0, size: roomy ? (long ? 15 : 18) : long ? 12 : 14 });
  const marks = row({ gap: roomy ? SPACE.s : crowded ? 1 : 3 }, badges);
  const isPlayer = page === 'build';
  return row(
    {
      key: page,
      control,
      skin: glassOf(hue, 0.3),
      padding: [0, roomy ? SPACE.m : SPACE.s + 1],
      gap: SPACE.m,
      align: 'center',
      ...props,
    },
    [
      roomy && plate(face, hue, 54, 68),
      column({ flex: 1, gap: roomy ? 3 : 2 }, [
        row({ align: 'center', justify: 'between' }, [name, isPlayer && marks]),
        hpBar({ hp, maxHp, lost }, hue, roomy),
        row({ align: 'center', justify: 'between' }, [...extras, !isPlayer && marks]),
      ]),
    ],
  );
}

export function playerPanel(rogue: FightUi, props: Widget): Widget {
  const { view, roomy, shape, fight, knows } = rogue;
  const resource = (id: 'focus' | 'grit'): Widget =>
    row({ gap: 3, align: 'center' }, [
      text(`${RESOURCES[id].name} ${fight[id]}`, small(EMBLEMS[id].hue, roomy ? 14 : 12)),
      (roomy || !shape.tight) && pips(fight[id], RESOURCES[id].cap, EMBLEMS[id].hue, roomy ? 11 : 8),
    ]);
  const about = 'Skills cost Focus or Grit. GUARD and DODGE give Focus; a STRIKE or a lost showdown gives Grit.';
  return panel(
    rogue,
    {
      face: { ...LOADOUTS[view.loadout], name: 'You', text: about, tag: LOADOUTS[view.loadout].name, hue: COLOR.green },
      hp: view.hp,
      maxHp: view.maxHp,
      lost: lostBy(rogue, 'player'),
      hue: COLOR.green,
      statuses: fight.statuses.player.filter(({ id }) => id !== 'shield' || knows('shield')),
      shield: fight.shield,
      extras: knows('skills') ? [resource('focus'), resource('grit')] : [],
      said: knows('skills') ? `Focus ${fight.focus}. Grit ${fight.grit}` : '',
      page: 'build',
      hotkey: 'Y',
    },
    props,
  );
}

export function enemyPanel(rogue: FightUi, props: Widget): Widget {
  const { fight } = rogue;
  const { enemy, rank, intent, enemyHp, end, committed } = fight;
  const { name } = FOES[enemy];
  // The panel's colour still says so when a long name leaves no room.
  const isElite = rank === 'elite' && (name.length <= LONG_NAME || !rogue.shape.tight);
  const notes = notebookLine(rogue);
  const isDown = enemyHp === 0 && (fight.onCredit && !end ? 'On credit' : 'Knocked out');
  const bet = !end && `${committed ? 'Chose' : 'Will'} ${intent.toUpperCase()}`;
  const said = [isDown, bet, notes?.said].filter(Boolean).join('. ');
  const standing = isDown || (rogue.plan === 'grand' && rank === 'boss' && `Phase ${fight.phase} of 2`);
  const badge = standing
    ? text(standing, small(COLOR.gold, rogue.roomy ? 14 : 12))
    : rogue.plan !== 'grand' && notes?.widget;
  return panel(
    rogue,
    {
      face: { ...foeFace(enemy), name: isElite ? `Elite ${name}` : name },
      hp: enemyHp,
      maxHp: fight.enemyMaxHp,
      lost: lostBy(rogue, 'opponent'),
      hue: rank === 'elite' ? NODE_HUES.elite : COLOR.red,
      statuses: fight.statuses.opponent,
      extras: [badge || {}],
      said,
      page: 'notebook',
      hotkey: 'F',
    },
    props,
  );
}
