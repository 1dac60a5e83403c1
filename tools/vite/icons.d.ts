declare module 'icon:*' {
  /** SVG path data on a square of 512. */
  const path: string;
  export default path;
}

declare module 'icons-named-in:*' {
  const paths: Readonly<Record<string, string>>;
  export default paths;
}
