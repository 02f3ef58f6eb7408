// Keeps the GPU resources that pictures need. Whatever no retainer has may be freed.
import { isPass, type Pass } from '../plan/graph.js';

/** A retainer forgets the programs or images that it once used when it has this many. */
const MAX_REMEMBERED = 128;

/** How many retainers want each program and texture, by its key. */
export class ReferenceCounts {
  readonly retainers = new Set<Retainer>();
  readonly #counts = new Map<number, number>();

  readonly has = (key: number): boolean => this.#counts.has(key);

  retain(key: number): void {
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  release(key: number): void {
    const count = this.#counts.get(key)! - 1;
    if (count) this.#counts.set(key, count);
    else this.#counts.delete(key);
  }
}

/** What one element keeps on the GPU. */
export class Retainer {
  /** The passes that it has last asked to draw. */
  planned: readonly Pass[] = [];
  /** Called by {@link releaseTextures}, for what else is kept on this element's behalf. */
  onReleaseTextures?: () => void;
  readonly #counts: ReferenceCounts;
  #drawn: readonly Pass[] = [];
  /** The textures that its present picture needs. */
  #textures: readonly number[] = [];
  /** The costly pictures that it last stopped using. */
  #dropped: readonly number[] = [];
  /** These outlast a picture, as states and frames come back. */
  readonly #programs = new Set<number>();
  readonly #images = new Set<number>();

  constructor(counts: ReferenceCounts) {
    this.#counts = counts;
  }

  retainPrograms(passes: readonly Pass[]): void {
    this.#counts.retainers.add(this);
    if (this.#programs.size > MAX_REMEMBERED) this.#forget(this.#programs);
    for (const { program } of passes) this.#remember(this.#programs, program);
  }

  /** Keeps the images of a new picture, its costly passes, and those where its still head ends. */
  retainTextures(passes: readonly Pass[]): void {
    if (this.#images.size > MAX_REMEMBERED) this.#forget(this.#images);
    const textures: number[] = [];
    for (const pass of passes) {
      for (const { content } of pass.inputs) {
        if (isPass(content)) {
          const endsStillHead = this.#drew(content) && !this.#drew(pass);
          if (content.keep || endsStillHead) textures.push(content.key);
        } else if (content.painted) {
          textures.push(content.key);
        } else {
          this.#remember(this.#images, content.key);
        }
      }
    }

    // A radius that hovers about a power of two would rebuild its distance field at each crossing.
    const isDropped = (old: Pass): boolean =>
      !!old.keep && !passes.some(({ key }) => key === old.key);
    const dropped = this.#drawn.filter(isDropped);
    if (dropped.length) this.#dropped = dropped.map(({ key }) => key);
    textures.push(...this.#dropped);

    this.#setTextures(textures);
    this.#drawn = passes;
  }

  /** For when the source has changed, or the element is far away. */
  releaseTextures(): void {
    this.#forget(this.#images);
    this.#setTextures([]);
    this.planned = [];
    this.#drawn = [];
    this.#dropped = [];
    this.onReleaseTextures?.();
  }

  releaseAll(): void {
    this.releaseTextures();
    this.#forget(this.#programs);
    this.#counts.retainers.delete(this);
  }

  #drew({ key }: Pass): boolean {
    return this.#drawn.some((pass) => pass.key === key);
  }

  #setTextures(textures: readonly number[]): void {
    for (const key of textures) this.#counts.retain(key);
    for (const key of this.#textures) this.#counts.release(key);
    this.#textures = textures;
  }

  #remember(keys: Set<number>, key: number): void {
    if (keys.has(key)) return;
    keys.add(key);
    this.#counts.retain(key);
  }

  #forget(keys: Set<number>): void {
    for (const key of keys) this.#counts.release(key);
    keys.clear();
  }
}
