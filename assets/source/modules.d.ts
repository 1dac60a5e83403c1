declare module 'icon:*' {
  /** SVG path data on a square of 512. */
  const path: string;
  export default path;
}

declare module 'icons-named-in:*' {
  const paths: Readonly<Record<string, string>>;
  export default paths;
}

declare module 'subset-font' {
  export default function subsetFont(
    font: Uint8Array,
    characters: string,
    options: { targetFormat: 'woff2'; noLayoutClosure?: boolean; noHinting?: boolean },
  ): Promise<Uint8Array>;
}
