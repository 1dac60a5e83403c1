import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newToken, openHeldSeats } from '../../../src/friend/link/seats.ts';
import { createLocalStore } from '../../../src/storage/local-store.ts';

const STORED = readFileSync('tests/fixtures/v1/seat.json', 'utf8');
const { data: SEAT } = JSON.parse(STORED);
const KEY = `chamber-deck:duel:seat:${SEAT.duel}@main`;
const DAY_MS = 24 * 3600_000;

function seatsIn(stored, { site = 'main', days = 1, isFull = false } = {}) {
  const storage = {
    length: stored.size,
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if (isFull) throw new Error('Refused');
      stored.set(key, text);
    },
  };
  const localStore = createLocalStore(
    () => storage,
    site,
    () => {},
  );
  return openHeldSeats(localStore, () => SEAT.at + days * DAY_MS);
}

test('version 1 opens whole, for its own site alone', () => {
  const stored = new Map([[KEY, STORED]]);
  expect(seatsIn(stored).all()).toEqual([SEAT]);
  expect(seatsIn(stored, { site: 'other' }).find(SEAT.duel)).toBeUndefined();
});

test('two tabs keep each other’s seats', () => {
  const stored = new Map();
  const tabs = [seatsIn(stored), seatsIn(stored)];
  for (const [index, tab] of tabs.entries()) tab.keep({ ...SEAT, duel: `${index}` });
  expect(seatsIn(stored).all()).toHaveLength(2);
});

test('a seat that the browser will not store lasts as long as the page', () => {
  const seats = seatsIn(new Map(), { isFull: true });
  seats.keep(SEAT);
  expect(seats.find(SEAT.duel).token).toBe(SEAT.token);
});

test('a seat is forgotten after 90 days unused', () => {
  const stored = new Map([[KEY, STORED]]);
  expect([89, 91].map((days) => seatsIn(stored, { days }).find(SEAT.duel))).toEqual([SEAT, undefined]);
});

test('a token is 128 fresh bits', () => {
  expect(newToken()).toMatch(/^[\da-f]{32}$/);
  expect(newToken()).not.toBe(newToken());
});
