/** This page, as a link to a replay and nothing else: the sender's seed, speed and room stay behind. */
export function addressOf(link: string): string {
  return new URL(`?replay=${link}`, location.href).href;
}

/** Keeps `replay=` in the address for just as long as it is watched, so that a reload shows the same as before it. */
export function showInAddress(link: string | undefined): void {
  const url = new URL(location.href);
  if (link) url.searchParams.set('replay', link);
  else url.searchParams.delete('replay');
  history.replaceState(history.state, '', url);
}
