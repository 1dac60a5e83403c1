import night from '../../assets/levels/night.json?raw';

/** Each level's text, by what `level=` calls it. */
export const BUILT_IN_LEVELS: Readonly<Record<string, string>> = { night };
