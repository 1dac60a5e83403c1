import { activate } from './input.ts';
import { control } from './mirror.ts';

export const dialog = (page) => page.locator('main [role=dialog]');

/** Presses each named control in turn. */
export async function follow(page, ...names) {
  for (const name of names) await activate(control(page, name));
}

/** One option of one setting, on the Settings page. */
export function option(page, setting, name) {
  return page.getByRole('group', { name: setting, exact: true }).getByRole('button', { name, exact: true });
}

export async function setSpeed(page, name) {
  await follow(page, 'Menu', 'Settings');
  await activate(option(page, 'Speed', name));
  await follow(page, 'Back', 'Close');
}
