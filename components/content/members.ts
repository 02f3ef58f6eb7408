// The library's own elements inside a text or a group, which draws them as layers of its picture.
import type { Rect } from '../../chain/picture.js';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Members } from '../../sources/group/drawing.js';
import { checkReadable } from '../../sources/group/replaced.js';
import type { Part } from '../../sources/group/stack.js';
import type { Scene } from '../../sources/scene.js';
import type { Controllers } from '../base/controllers.js';
import { controllersOf, FxElement } from '../base/fx-element.js';
import { type Delegate, SurfaceController } from '../controllers/surface-controller.js';

/** What a text or a group needs to know of another one inside it. */
export interface Nested {
  /** Runs `read` with the content drawn even under an empty chain. */
  forced<T>(read: () => T): T;
  /** Why its content cannot be drawn. */
  readonly problem?: string;
  /** What its drawing waits for. */
  readonly pending?: Promise<void>;
}

export const nestedContent = new WeakMap<Element, Nested>();

class Member {
  /** What it shows in this frame. */
  scene?: Scene;
  readonly parts: Controllers;
  readonly nested?: Nested;
  readonly element: FxElement;
  readonly #measuredShape: string;

  constructor(element: FxElement) {
    this.element = element;
    this.parts = controllersOf(element);
    this.nested = nestedContent.get(element);
    this.parts.scene.measure();
    this.#measuredShape = this.#shape;
  }

  /** It has another size than when the content was measured, or has gained or lost its source. */
  get reshaped(): boolean {
    return this.#shape !== this.#measuredShape;
  }

  /** Its faults stay its own. */
  read(now: number): void {
    const { scene } = this.parts;
    try {
      this.scene = this.nested ? this.nested.forced(() => scene.scene(now)) : scene.scene(now);
    } catch (error) {
      this.scene = undefined;
      scene.failed(error as Error);
    }
  }

  partAt({ x, y }: Rect): Part {
    return () => {
      const { scene, nested } = this;
      if (nested?.problem) throw new Error(nested.problem);
      if (scene && 'bitmap' in scene.artwork) checkReadable(this.element, scene.artwork.bitmap);
      return scene && { content: scene, transform: [1, 0, 0, 1, x, y] };
    };
  }

  get #shape(): string {
    const { source, viewport } = this.parts;
    return `${!source.source} ${viewport.box?.size.map((length) => length.toFixed(1))}`;
  }
}

/** The members that one drawing has found. */
export class MemberList implements Members {
  readonly #byContainer = new Map<Element, Member>();

  get reshaped(): boolean {
    return this.#members.some((member) => member.reshaped);
  }

  /** What a text or a group among them waits for, before it has anything to show. */
  get pending(): Promise<void> | undefined {
    return this.#members.find(({ scene, nested }) => !scene && nested?.pending)?.nested!.pending;
  }

  get controllers(): Controllers[] {
    return this.#members.map(({ parts }) => parts);
  }

  /** Whether an element is in the picture of a text or a group among them, which follows it. */
  draws(element: Element): boolean {
    const isAround = (member: Member): boolean =>
      !!member.nested && member.element !== element && member.element.contains(element);
    return this.#members.some((member) => isAround(member) && !!member.parts.viewport.box);
  }

  childrenOf(element: Element): Node[] | undefined {
    if (!(element instanceof FxElement)) return undefined;
    const member = new Member(element);
    const { container, viewport } = member.parts;
    this.#byContainer.set(container, member);
    if (!member.nested) return undefined;
    // Without a frame it has no picture, but its content may overflow it.
    return viewport.box ? [container] : [...element.childNodes];
  }

  pictureIn(element: Element, contentBox: () => Rect): Part | undefined {
    const member = this.#byContainer.get(element);
    return member?.parts.source.source && member.partAt(contentBox());
  }

  /** Asks each for its scene. */
  read(now: number): void {
    for (const member of this.#byContainer.values()) member.read(now);
  }

  /** Ends their turn, as the renderer would. */
  presented(outcomeOf: (scene: Scene) => Outcome | undefined): void {
    for (const member of this.#byContainer.values()) {
      const { scene, parts } = member;
      member.scene = undefined;
      parts.scene.presented(scene && outcomeOf(scene));
    }
  }

  get #members(): Member[] {
    return [...this.#byContainer.values()];
  }
}

/** The elements whose presenting one text or group has taken over. */
export class Takeover {
  readonly #delegate: Delegate;
  #members = new Set<Controllers>();

  constructor(delegate: Delegate) {
    this.#delegate = delegate;
  }

  /** Those that it lets go are drawn at once, so that no frame lacks them. */
  set(members: readonly Controllers[]): void {
    const old = this.#members;
    this.#members = new Set(members);
    for (const { surface } of members) surface.handOver(this.#delegate);
    const released = [...old].filter(
      (member) => !this.#members.has(member) && member.surface.delegate === this.#delegate,
    );
    for (const { surface } of released) {
      surface.delegate = undefined;
      surface.invalidate();
    }
    const showing = released.filter(({ viewport }) => viewport.near && viewport.box);
    if (showing.length) SurfaceController.drawNow(showing.map(({ surface }) => surface));
  }
}
