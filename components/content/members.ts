// The library's own elements inside a text or a group, which draws them as layers of its picture.
import type { Rect } from '../../chain/picture.js';
import { shared } from '../../chain/shared.js';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Members, Snapshot } from '../../sources/group/drawing.js';
import { checkReadable } from '../../sources/group/replaced.js';
import type { Part } from '../../sources/group/stack.js';
import type { Box, Scene } from '../../sources/scene.js';
import { type Core, coreOf } from '../core/core.js';
import { type Delegate, SurfaceController } from '../core/surface-controller.js';
import { SceneSnapshot } from './scene-snapshot.js';

/** What a text or a group needs to know of another one inside it. */
export interface Nested {
  /** Runs `read` with the content drawn even under an empty chain. */
  forced<T>(read: () => T): T;
  /** Why its content cannot be drawn. */
  readonly problem?: string;
  /** What its drawing waits for. */
  readonly pending?: Promise<void>;
  loadsSince(time: number): Promise<unknown>[];
}

export const nestedContent = shared('nested content', () => new WeakMap<Element, Nested>());

export const isOurs = (element: Element): boolean => !!coreOf(element);

class Member {
  /** What it shows in this frame. */
  scene?: Scene;
  /** Where the browser paints it: the picture that the browser was given. */
  snapshot?: SceneSnapshot;
  readonly core: Core;
  readonly nested?: Nested;
  readonly element: Element;
  readonly #measuredShape: string;

  constructor(core: Core) {
    this.element = core.host;
    this.core = core;
    this.nested = nestedContent.get(core.host);
    core.client.measure();
    this.#measuredShape = this.#shape;
  }

  get box(): Box | undefined {
    return this.core.client.view?.box.box;
  }

  /** It has another size than when the content was measured, or has gained or lost its source. */
  get reshaped(): boolean {
    return this.#shape !== this.#measuredShape;
  }

  /** Its faults stay its own. */
  read(now: number): void {
    const { client } = this.core;
    try {
      this.scene = this.nested ? this.nested.forced(() => client.scene(now)) : client.scene(now);
    } catch (error) {
      this.scene = undefined;
      client.failed(error as Error);
    }
  }

  /** Its scene. Throws where the picture around it cannot hold that. */
  drawableScene(): Scene | undefined {
    const { scene, nested } = this;
    if (nested?.problem) throw new Error(nested.problem);
    if (scene && 'bitmap' in scene.artwork) checkReadable(this.element, scene.artwork.bitmap);
    return scene;
  }

  /** `ratio` is that of the picture around it, which a transform of its own does not change. */
  partAt({ x, y }: Rect, ratio: number): Part {
    return () => {
      const scene = this.drawableScene();
      if (!scene) return undefined;
      const scale = ratio / scene.box.ratio;
      return { content: scene, transform: [scale, 0, 0, scale, x, y] };
    };
  }

  get #shape(): string {
    return `${!this.core.source.source} ${this.box?.size.map((length) => length.toFixed(1))}`;
  }
}

/** The members that one drawing has found. */
export class MemberList implements Members {
  readonly #byContainer = new Map<Element, Member>();
  readonly #byElement = new Map<Element, Member>();
  /** The time at which the drawing was read. */
  readonly #readAt: number;

  constructor(readAt: number) {
    this.#readAt = readAt;
  }

  /** One that the browser paints has another picture by now. */
  get hasOutdatedSnapshot(): boolean {
    return this.#members.some(({ snapshot, scene }) => snapshot && !snapshot.shows(scene));
  }

  get reshaped(): boolean {
    return this.#members.some((member) => member.reshaped);
  }

  /** What a text or a group among them waits for, before it has anything to show. */
  get pending(): Promise<void> | undefined {
    return this.#members.find(({ scene, nested }) => !scene && nested?.pending)?.nested!.pending;
  }

  loadsSince(time: number): Promise<unknown>[] {
    return this.#members.flatMap(({ nested }) => nested?.loadsSince(time) ?? []);
  }

  get cores(): Core[] {
    return this.#members.map(({ core }) => core);
  }

  /** Whether an element is in the picture of a text or a group among them, which follows it. */
  draws(element: Element): boolean {
    const isAround = (member: Member): boolean =>
      !!member.nested && member.element !== element && member.element.contains(element);
    return this.#members.some((member) => isAround(member) && !!member.box);
  }

  childrenOf(element: Element): Node[] | undefined {
    const core = coreOf(element);
    if (!core) return undefined;
    const member = new Member(core);
    const { container } = core;
    this.#byContainer.set(container, member);
    this.#byElement.set(element, member);
    if (!member.nested) return undefined;
    // Without a frame it has no picture, but its content may overflow it.
    return member.box ? [container] : [...element.childNodes];
  }

  isContainer(element: Element): boolean {
    return !!this.#byContainer.get(element)?.core.source.source;
  }

  drawsContentOf(element: Element): boolean {
    const member = this.#byElement.get(element);
    return !!member?.nested && !!member.box;
  }

  pictureIn(container: Element, contentBox: Rect, ratio: number): Part | undefined {
    return this.#byContainer.get(container)?.partAt(contentBox, ratio);
  }

  snapshotIn(container: Element): Snapshot | undefined {
    const member = this.#byContainer.get(container)!;
    member.read(this.#readAt);
    member.snapshot = new SceneSnapshot(member.drawableScene());
    return member.snapshot.picture;
  }

  /** Asks each for its scene. */
  read(now: number): void {
    for (const member of this.#byContainer.values()) member.read(now);
  }

  /** Ends their turn, as the renderer would. */
  presented(outcomeOf: (scene: Scene) => Outcome | undefined): void {
    for (const member of this.#byContainer.values()) {
      const { scene, core, snapshot } = member;
      const outcome = scene && outcomeOf(scene);
      member.scene = undefined;
      core.client.presented(outcome && (snapshot?.outcome ?? outcome));
    }
  }

  get #members(): Member[] {
    return [...this.#byContainer.values()];
  }
}

/** The elements whose presenting one text or group has taken over. */
export class Takeover {
  readonly #delegate: Delegate;
  #members = new Set<Core>();

  constructor(delegate: Delegate) {
    this.#delegate = delegate;
  }

  /** Those that it lets go are drawn at once, so that no frame lacks them. */
  set(members: readonly Core[]): void {
    const old = this.#members;
    this.#members = new Set(members);
    for (const { surface } of members) surface.handOver(this.#delegate);
    const released = [...old].filter(
      (member) => !this.#members.has(member) && member.surface.delegate === this.#delegate,
    );
    for (const { surface } of released) surface.takeBack();
    const showing = released.filter(({ place, client }) => place.near && client.view?.box.box);
    if (showing.length) void SurfaceController.drawNow(showing.map(({ surface }) => surface));
  }
}
