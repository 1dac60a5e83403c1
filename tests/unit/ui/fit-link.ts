import {
  alertLine,
  codeEntry,
  framed,
  joining,
  linkWays,
  REFUSALS,
  seatBanner,
} from '../../../src/app/friend/link/pages.ts';
import { FIRST_CHOICE, friendPage } from '../../../src/app/friend/page.ts';
import { aboutPage } from '../../../src/app/showcase/about-page.ts';
import { withGestures } from '../../../src/modes/friend/by-link/gestures.ts';
import { invitationPage } from '../../../src/modes/friend/by-link/invitation-page.ts';

const DUEL = '97ed8ebd3d364e7175d95322';
const SEAT = { duel: DUEL, table: 'bluff-and-blade', mask: 'harlequin', at: 1799170000000 };
const ABOUT = {
  title: 'The Loft over the Old Tannery Works',
  byline: 'by Zoë',
  link: 'https://example.com/portfolio/levels/the-loft-over-the-old-tannery-works',
  description: 'A study in light and height, built in a fortnight.',
  credits: ['"Loft", by Ann\nSource: https://example.com/3d-models/loft-644b80bb80354d83a31b680313992a34'],
};

/** The pages on the way to a duel by link, and a downloaded site's About page. */
export function linkScreens() {
  const invitation = (link) => (shape) => invitationPage({ shape, selection: {} }, { link, code: 'WWM-MWW-WMM' });
  const first = (ways) => (shape) => {
    const duels = [SEAT, { ...SEAT, duel: 'b', mask: undefined }].map((seat) => seatBanner(shape, seat));
    return friendPage({ shape, choice: FIRST_CHOICE, byLink: { duels, ways: linkWays(shape, ways) } });
  };
  return Object.entries({
    'with a server': first({}),
    'without a server': first(undefined),
    invitation: invitation(`https://games.example/parlour/index.html?table=bluff-and-blade&friend=${DUEL}`),
    'invitation on this computer': invitation(`http://localhost/?friend=${DUEL}`),
    code: (shape) => framed(shape, 'Enter a Code', null, [...codeEntry(shape, ''), alertLine(REFUSALS.unknown)]),
    invited: (shape) =>
      framed(shape, 'You Are Invited', null, joining(shape, { ...SEAT, rules: 'bare-steel' }, 'witch')),
    gestures: (shape) => withGestures({}, { shape, selection: { page: 'gestures' } }),
    about: (shape) =>
      aboutPage(
        shape,
        ABOUT,
        ['Back to the Tour', 'Walk', 'Free Camera'].map((label) => ({ label })),
      ),
  }).map(([name, build]) => ({ name, build }));
}
