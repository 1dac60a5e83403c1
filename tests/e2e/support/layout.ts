import { nameOf } from './shapes.ts';
import { expect, frames } from './test.ts';

export { nameOf, SHAPES } from './shapes.ts';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

const sessions = new WeakMap();

export async function reshape(page, { width, height, insets = NO_INSETS }) {
  // The override lasts only as long as the session that set it.
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send('Emulation.setSafeAreaInsetsOverride', { insets });
  await page.setViewportSize({ width, height });
  await frames(page);
}

/** Runs in the page. The mirror shares its rectangles with the painter, so its faults are the picture's. */
function findFaults(insets) {
  const SLACK = 0.6;
  const least = innerHeight <= 360 ? 36 : 44;
  const safe = new DOMRect(
    insets.left,
    insets.top,
    innerWidth - insets.left - insets.right,
    innerHeight - insets.top - insets.bottom,
  );
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `"${(element.ariaLabel ?? element.textContent).slice(0, 40)}"`;
  const fitsAcross = (inner, outer) => inner.left > outer.left - SLACK && inner.right < outer.right + SLACK;
  const fitsDown = (inner, outer) => inner.top > outer.top - SLACK && inner.bottom < outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const layer = document.querySelector('main [role=dialog]') ?? document.querySelector('main');
  const listOf = (element) => element.parentElement.closest('[tabindex="0"]');
  const elements = [layer, ...layer.querySelectorAll(':not([role=log] > *)')].filter((each) => !each.matches('main'));
  const faults = [];
  for (const element of elements) {
    const rect = box(element);
    for (const outer of [safe, box(element.parentElement)]) {
      const fits = fitsAcross(rect, outer) && (listOf(element) || fitsDown(rect, outer));
      if (!fits) faults.push(`${name(element)} spills out of ${outer === safe ? 'the screen' : 'its panel'}`);
    }
    if (element.matches('button') && Math.min(rect.width, rect.height) < least - SLACK) {
      faults.push(`${name(element)} is only ${Math.round(rect.width)}x${Math.round(rect.height)}`);
    }
  }
  // Pictures are left out: hints and notices float over the table on purpose.
  const solids = elements.filter((each) => each.matches('button, p, h1, h2, [role=log], [role=alert]'));
  for (const [index, a] of solids.entries()) {
    for (const b of solids.slice(index + 1)) {
      if (listOf(a) === listOf(b) && overlap(box(a), box(b))) faults.push(`${name(a)} overlaps ${name(b)}`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('The page scrolls');
  if (layer.matches('main') && layer.querySelector('[tabindex="0"]')) faults.push('Play needs scrolling');
  return faults;
}

/** Nothing on the top layer is clipped, overlapped or too small to touch. */
export async function expectTidy(page, shape = page.viewportSize(), screen = 'the screen') {
  const faults = await page.evaluate(findFaults, shape.insets ?? NO_INSETS);
  expect.soft(faults, `${screen} at ${nameOf(shape)}`).toEqual([]);
}
