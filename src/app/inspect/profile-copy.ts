import type { Profile } from '../profiles.ts';

/** A sandbox's stand-in for the player's profile: it can be spent, and nothing of that is stored. */
export function profileCopy(real: Profile, onChange: () => void): Profile {
  let copy = real.current();
  return {
    ...real,
    current: () => copy,
    async change(change): Promise<void> {
      copy = change(copy);
      onChange();
    },
  };
}
