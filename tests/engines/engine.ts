/** One tab of a browser with a new profile. Each engine is driven in its own way, and the test sees only this. */
export interface Tab {
  open(url: string): Promise<void>;
  /** Runs the function in the page. What goes in and comes out must be JSON. */
  evaluate<Result, Argument = undefined>(
    run: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  /** Presses and releases the mouse's button there. */
  click(x: number, y: number): Promise<void>;
  /** Answers the file picker that the press opens. */
  upload(press: () => Promise<void>, file: string): Promise<void>;
  screenshot(): Promise<Buffer>;
}

/** What a browser is given to run in. */
export interface Desktop {
  /** Names the display, and a home folder, which takes downloads and is removed afterwards. */
  readonly env: Readonly<Record<string, string>> & { readonly HOME: string };
  /** A proxy on loopback that refuses every request. */
  readonly proxyPort: number;
  /** The program and all that it starts are ended when the desktop closes. Gives all that they have printed. */
  run(program: string, args: readonly string[]): () => string;
  /** Runs when the desktop closes, the last one first. */
  defer(close: () => unknown): void;
}

export type Engine = (desktop: Desktop) => Promise<Tab>;

/** Small, since WebGL runs on the CPU. The MiniBrowser's bar keeps its window from being much narrower. */
export const WINDOW = { width: 480, height: 760 };
