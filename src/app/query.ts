/** The options in a query string. Everything that reads an option starts here. */
export function readQuery(search: string): URLSearchParams {
  return new URLSearchParams(search);
}
