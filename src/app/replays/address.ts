/** This page, as a link to a replay and nothing else: the sender's seed, speed and room stay behind. */
export function addressOf(link: string): string {
  return new URL(`?replay=${link}`, location.href).href;
}
