import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { advance } from '../../../../src/play/game.ts';
import { simulateTable } from '../../../../src/play/simulate.ts';
import { leastHpOf } from '../../../../src/tables/poker-rogue/content/foes.ts';
import {
  EVENT_IDS,
  FOE_IDS,
  MARK_IDS,
  RELIC_IDS,
  SKILL_IDS,
  STATUS_IDS,
} from '../../../../src/tables/poker-rogue/content/ids.ts';
import { isAvailable } from '../../../../src/tables/poker-rogue/content/unlocks.ts';
import { DECK } from '../../../../src/tables/poker-rogue/poker/cards.ts';
import { describeEvent } from '../../../../src/tables/poker-rogue/rules/log-lines.ts';
import { drawMap } from '../../../../src/tables/poker-rogue/rules/map.ts';
import { drawRelics } from '../../../../src/tables/poker-rogue/rules/offers.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { pokerRogue } from '../../../../src/tables/poker-rogue/table.ts';
import { act, fight, newRun, play, playsIn, sceneOf, steps, variedRuns } from './position.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const sum = (lines, side) =>
  lines.filter((line) => line.side === side).reduce((total, { amount }) => total + amount, 0);
const RUNS = variedRuns(160);
const STEPS = RUNS.flat();
const CLASHES = STEPS.filter(({ before: { scene } }) => scene.kind === 'fight' && !scene.hand.outcome);

describe('seeded random play', () => {
  it('holds every outcome to what its button showed', () => {
    let checked = 0;
    for (const { before, move, after } of CLASHES) {
      const { preview } = playsIn(sceneOf(before)).find((each) => JSON.stringify(each.move) === JSON.stringify(move));
      if (!preview || preview.provisional) continue;
      const { pot, edge, showdown, tally, end, committed } = sceneOf(after);
      const [dealt, taken] = [sum(tally, 'opponent'), sum(tally, 'player')];
      const loss = !showdown || showdown.winner === 'opponent' ? preview.loss : { min: 0, max: 0 };
      expect([committed, pot, edge, Boolean(showdown)]).toEqual([
        preview.action,
        preview.pot,
        preview.edge,
        preview.showdown,
      ]);
      if (showdown?.winner === 'player') {
        const { deals } = preview.payouts.find(({ rank }) => rank === showdown.rank);
        expect(dealt).toBeGreaterThanOrEqual(
          Math.max(preview.win, deals.min, preview.against[showdown.strong ? 'strong' : 'weak']),
        );
        expect(dealt).toBeLessThanOrEqual(deals.max);
      } else expect(dealt).toBe(showdown ? 0 : preview.win);
      expect(taken >= loss.min && taken <= loss.max).toBe(true);
      if (end === 'fell' || end === 'outlasted')
        expect(preview.prospects[showdown?.winner ?? 'tie'].runEnds).not.toBe(false);
      checked++;
    }
    expect(checked).toBeGreaterThan(3000);
  });

  it('lands exactly the damage that it counted, as far as there is HP to lose', () => {
    for (const { before, after, events } of CLASHES) {
      const hp = events.filter(({ type }) => type === 'hp');
      const counted = sum(
        events.filter(({ type }) => type === 'counted'),
        'opponent',
      );
      expect(
        sum(
          hp.filter(({ cause }) => cause === 'pot'),
          'opponent',
        ) + Math.min(counted, before.scene.enemyHp - leastHpOf(before.scene)),
      ).toBe(0);
      expect([after.hp - before.hp, after.scene.enemyHp - before.scene.enemyHp]).toEqual([
        sum(hp, 'player'),
        sum(hp, 'opponent'),
      ]);
    }
  });

  it('offers on screen exactly the legal moves, and shows the same whatever the hidden cards', () => {
    for (const { before } of CLASHES.filter(({ before }, index) => index % 5 === 0 && !before.scene.hand.isRead)) {
      const { hand } = before.scene;
      const open = playsIn(sceneOf(before)).filter(({ refusal }) => !refusal);
      expect(open.map(({ move }) => move)).toEqual(rules.legalMoves(before));
      const spare = DECK.filter(
        (card) => ![...hand.hole, ...hand.board, ...hand.enemyHole, ...hand.discards].includes(card),
      );
      const secrets = {
        enemyHole: spare.slice(-2),
        board: [...hand.board.slice(0, hand.faceUp), ...spare].slice(0, 5),
        enemyDiscards: [spare[9]],
      };
      expect(rules.view({ ...before, scene: { ...before.scene, hand: { ...hand, ...secrets } } })).toEqual(
        rules.view(before),
      );
    }
  });

  it('uses every entry of content', () => {
    const used = new Set(
      STEPS.flatMap(({ after: { scene }, events }) => [
        scene.chosen && scene.id,
        ...events.flatMap((event) => [event.skill, event.status, event.enemy, event.what, event.mark]),
      ]),
    );
    expect([...SKILL_IDS, ...STATUS_IDS, ...MARK_IDS, ...FOE_IDS, ...EVENT_IDS].filter((id) => !used.has(id))).toEqual(
      [],
    );
  });

  it('can be offered every relic', () => {
    expect(drawRelics(newRun({ unlocked: RELIC_IDS }), seededChance(), 100).sort()).toEqual(RELIC_IDS.toSorted());
  });

  it('never reaches a dead end, and has words for all that happens', () => {
    expect(new Set(RUNS.map((run) => run.at(-1).after.scene.end))).toEqual(new Set(['won', 'fell', 'outlasted']));
    expect(STEPS.filter(({ before, after }) => before === after)).toEqual([]);
    expect(
      STEPS.flatMap(({ events }) => events.map(describeEvent)).filter((line) =>
        /undefined|NaN|[a-z]-[a-z]+:/.test(line),
      ),
    ).toEqual([]);
  });

  it('gives the same run when rebuilt from its save after every move', () => {
    const { state, move: moveSchema, event } = pokerRogue.schemas;
    const reopen = (schema, saved) => v.parse(schema, JSON.parse(JSON.stringify(saved)));
    for (const { game, move, after, events } of RUNS.slice(0, 24).flat()) {
      const resumed = advance(
        rules,
        { ...game, state: reopen(state, game.state), events: [] },
        reopen(moveSchema, move),
      );
      expect(resumed.state).toEqual(after);
      expect(reopen(v.array(event), resumed.events)).toEqual(events);
    }
  });

  it('keeps the longest save under 100 kB', () => {
    expect(Math.max(...RUNS.map((run) => JSON.stringify(run.at(-1).next).length))).toBeLessThan(100_000);
  });

  it('shows a new profile nothing that is locked', () => {
    const met = seeds(40).flatMap((seed) => [...steps(seed, { ...newRun(), floors: drawMap(seededChance(seed), []) })]);
    const ids = met.flatMap(({ after }) => [
      after.scene.enemy,
      ...(sceneOf(after).offers ?? []).map(({ offer }) => offer.id),
    ]);
    expect(ids.filter((id) => !isAvailable(id, []))).toEqual([]);
  });
});

describe('a saved run', () => {
  it('opens and plays on with numbers from another balance', () => {
    const saved = fight({
      focus: 9,
      tempo: 6,
      shield: 40,
      player: { shield: 9 },
      hand: { number: 11 },
      run: { hp: 900, maxHp: 900 },
    });
    expect(play(v.parse(pokerRogue.schemas.state, saved), act('strike')).scene.end).toBe('raked');
  });

  it.each([
    [fight({ hand: { hole: ['Ks', 'Ah'] } }), 'A card is dealt twice'],
    [fight({ hand: { faceUp: 5 } }), 'The river shows before the player commits'],
    [newRun({ hp: 201, maxHp: 200 }), 'HP is above its maximum'],
    [newRun({ deck: ['As', 'As', 'Kd'] }), 'The deck holds a card twice'],
    [newRun({ path: [7] }), 'The path leaves the map'],
    [newRun({ floors: newRun().floors.toReversed() }), 'A node leads nowhere'],
    [newRun({ scene: { kind: 'event', id: 'barber', chosen: { choice: 9, backfired: false } } }), 'no such choice'],
  ])('is refused when damaged %#', (saved, fault) => {
    expect(() => v.parse(pokerRogue.schemas.state, saved)).toThrow(fault);
  });
});

describe('the map', () => {
  it('has 15 floors with no stranded node or crossed link, and 9 to 11 fights on any route', () => {
    for (const floors of seeds(200).map((seed) => drawMap(seededChance(seed), []))) {
      expect(floors.map(({ nodes }) => nodes[0].kind).filter((_, index) => index % 5 === 4)).toEqual([
        'boss',
        'boss',
        'boss',
      ]);
      for (const [index, { nodes }] of floors.slice(0, -1).entries()) {
        const links = nodes.flatMap(({ next }) => next);
        expect([...new Set(links)]).toEqual(floors[index + 1].nodes.map((_, lane) => lane));
        expect(links).toEqual(links.toSorted());
      }
      const fighting = (test) => floors.filter(({ nodes }) => nodes[test](({ enemy }) => enemy)).length;
      expect([floors.length, fighting('every'), fighting('some')]).toEqual([15, 9, 11]);
    }
  });
});

describe('a shop', () => {
  const stock = [
    { offer: { kind: 'relic', id: 'members-card' }, price: 50, sold: false },
    { offer: { kind: 'skill', id: 'forgery' }, price: 100, sold: false },
  ];
  const skills = SKILL_IDS.slice(0, 4).map((id) => ({ id, upgraded: false }));
  const shop = newRun({ gold: 110, path: [0], skills, scene: { kind: 'shop', stock } });

  it('sells each thing once, gives a discount at once, and swaps out a skill when all slots are full', () => {
    const member = play(shop, { type: 'take', offer: 0 });
    expect(sceneOf(member).offers.map(({ refusal, price, moves }) => [refusal, price, moves.length])).toEqual([
      ['Sold.', 30, 0],
      [null, 60, 4],
    ]);
    const after = play(member, { type: 'take', offer: 1, replace: 'reroll' });
    expect([after.gold, after.skills.map(({ id }) => id)]).toEqual([0, [...SKILL_IDS.slice(1, 4), 'forgery']]);
  });

  it('ignores a stray field on a move', () => {
    expect(play(shop, { type: 'take', offer: 0, replace: 'reroll' }).skills).toEqual(skills);
  });
});

describe('simulation', () => {
  it('has skilled win far more than any single action', async () => {
    const wins = async (player) => (await simulateTable(pokerRogue, { player, matches: 60, seed: 'quick' })).wins;
    const skilled = await wins('skilled');
    expect(skilled).toBeGreaterThan(18);
    for (const action of ['strike', 'guard', 'dodge'])
      expect(await wins(`always-${action}`)).toBeLessThanOrEqual(skilled / 3);
  });
});
