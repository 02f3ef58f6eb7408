export interface Variable {
  type: string;
  /** What it is called in the code that we make. */
  name: string;
  /** For a sampler that a function takes: the `bool` that says whether it is the picture. */
  flag?: string;
}

interface Scope {
  /** It ends with the first `;` or `}` that this many brackets enclose. */
  depth: number;
  /** What each of its names meant before it. */
  hidden: [name: string, outer: Variable | undefined][];
}

/** The variables that are in sight, at one place in a shader. */
export class Scopes {
  readonly #variables = new Map<string, Variable | undefined>();
  readonly #open: Scope[] = [];

  get isGlobal(): boolean {
    return !this.#open.length;
  }

  find(name: string): Variable | undefined {
    return this.#variables.get(name);
  }

  declare(name: string, variable: Variable): void {
    this.#open.at(-1)?.hidden.push([name, this.find(name)]);
    this.#variables.set(name, variable);
  }

  /** Starts a block, a loop or a function. */
  open(depth: number): void {
    this.#open.push({ depth, hidden: [] });
  }

  /** Ends the scopes that a `;` or `}` at this depth ends. */
  close(depth: number): void {
    while ((this.#open.at(-1)?.depth ?? -1) >= depth) {
      const { hidden } = this.#open.pop()!;
      for (const [name, outer] of hidden.reverse()) this.#variables.set(name, outer);
    }
  }
}
