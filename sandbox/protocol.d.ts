// What the page and the sandbox's workers say to each other.

export type Language = "C" | "Cpp" | "Java" | "Python";

/** One way to build a source, as src/worker/judge.rs plans it. */
export interface Attempt {
  language: Language;
  name: string;
  files: [path: string, text: string][];
  flags: string[];
  limits: [memoryBytes: number, outputBytes: number, fileBytes: number];
}

/** Asks the compiler to build an attempt, or a runner to take on what was built. */
export interface Preparation {
  attempt: Attempt;
  binary?: Uint8Array<ArrayBuffer>;
}

export interface Prepared {
  /** What the compiler said, if it refused. */
  log?: string;
  binary?: Uint8Array<ArrayBuffer>;
}

/** As `End` and `Crash` in src/core/check/run.rs. */
export type End = { Exited: number } | { Crashed: string } | "Stopped" | "Flooded" | "OutOfMemory";

export interface Run {
  end: End;
  output: Uint8Array;
  errors: Uint8Array;
  seconds: number;
  /** Whether the worker is of no further use. */
  isSpent?: boolean;
}
