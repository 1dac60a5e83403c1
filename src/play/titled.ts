/** An id such as `high-stakes`, as a name. */
export const titled = (id: string): string =>
  id.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
