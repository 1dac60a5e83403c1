import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { describe, expect, it } from 'vitest';
import { EVENTS } from '../../../../src/tables/poker-rogue/content/events.ts';
import { FOES } from '../../../../src/tables/poker-rogue/content/foes.ts';
import {
  BOSS_IDS,
  CAUSES,
  ENEMY_IDS,
  EVENT_IDS,
  LOADOUT_IDS,
  MARK_IDS,
  RELIC_IDS,
  SKILL_IDS,
} from '../../../../src/tables/poker-rogue/content/ids.ts';
import { MARKS } from '../../../../src/tables/poker-rogue/content/marks.ts';
import { NODES } from '../../../../src/tables/poker-rogue/content/nodes.ts';
import { RELICS } from '../../../../src/tables/poker-rogue/content/relics.ts';
import { skillOf } from '../../../../src/tables/poker-rogue/content/skills.ts';
import { LOADOUTS } from '../../../../src/tables/poker-rogue/content/starts.ts';
import { STATUSES } from '../../../../src/tables/poker-rogue/content/statuses.ts';
import { describeOffer } from '../../../../src/tables/poker-rogue/rules/describe.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { newRun, sceneOf } from './position.ts';

const ENTRIES = [
  ...[EVENTS, FOES, MARKS, NODES, RELICS, LOADOUTS, STATUSES].flatMap(Object.values),
  ...SKILL_IDS.map((id) => skillOf({ id, upgraded: false })),
  ...['heal', 'gold'].map((kind) => describeOffer({ kind, amount: 1 })),
];

describe('content', () => {
  it('has 100 relics, 24 skills, 10 marks, 16 enemies, 12 bosses, 24 events and 6 loadouts, and no id twice', () => {
    expect(
      [RELIC_IDS, SKILL_IDS, MARK_IDS, ENEMY_IDS, BOSS_IDS, EVENT_IDS, LOADOUT_IDS].map(({ length }) => length),
    ).toEqual([100, 24, 10, 16, 12, 24, 6]);
    expect(new Set(CAUSES).size).toBe(CAUSES.length);
  });

  it('gives each entry a single-path icon, a name and a text of its own', () => {
    expect(
      ENTRIES.map(({ icon }) => icon).filter((icon) => icons.icons[icon]?.body.match(/ d="/g)?.length !== 1),
    ).toEqual([]);
    for (const field of ['icon', 'name', 'text']) {
      expect(ENTRIES.map((entry) => entry[field]).filter((value, index, all) => all.indexOf(value) !== index)).toEqual(
        [],
      );
    }
  });

  it.each(SKILL_IDS)('makes the upgrade of %s differ', (id) => {
    expect(describeOffer({ kind: 'upgrade', id }).text).not.toBe(describeOffer({ kind: 'skill', id }).text);
  });

  it.each(EVENT_IDS)('leaves a way out of %s to a player with nothing', (id) => {
    const skills = [{ id: 'reroll', upgraded: true }];
    const run = newRun({ hp: 1, maxHp: 1, gold: 0, skills, path: [0], scene: { kind: 'event', id, chosen: null } });
    expect(rules.legalMoves(run).length).toBeGreaterThan(0);
    expect(sceneOf(run).choices.length).toBeGreaterThan(1);
  });

  it("tells an event's costs and chances from its numbers", () => {
    const [toss] = sceneOf(
      newRun({ gold: 5, path: [0], scene: { kind: 'event', id: 'coin-toss', chosen: null } }),
    ).choices;
    expect(toss).toMatchObject({
      text: '-25 gold. 50%: +80 gold. 50%: nothing.',
      refusal: 'Costs 25 gold, and you have 5.',
    });
  });
});
