import type { ReactiveController } from '@lit/reactive-element';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Controllers } from '../base/controllers.js';
import type { Host } from '../controllers/host.js';
import { ContentSource } from './content-source.js';
import { Cover } from './cover.js';
import { Marks } from './marks.js';
import { nestedContent, Takeover } from './members.js';

export type ContentParts = Pick<
  Controllers,
  'container' | 'status' | 'chain' | 'viewport' | 'surface' | 'scene'
>;

/** Decides whether the picture of a text or a group shows, or its real content. */
export class ContentController implements ReactiveController {
  readonly cover: Cover;
  readonly source: ContentSource;
  readonly #parts: ContentParts;
  readonly #marks: Marks;
  readonly #takeover: Takeover;

  constructor(host: Host, parts: ContentParts) {
    const { container, surface } = parts;
    this.#parts = parts;
    this.cover = new Cover(host, container);
    this.#marks = new Marks(host, this.cover.landmarks, this.cover.origin);
    this.#takeover = new Takeover(surface);
    this.source = new ContentSource(host, {
      cover: this.cover,
      marks: this.#marks,
      isMember: () => !!surface.delegate,
      onLoad: () => surface.invalidate(),
    });
    nestedContent.set(host, this.source);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#takeover.set([]);
  }

  /** The element's turn with the renderer is over. Without an outcome, nothing new was drawn. */
  presented(outcome?: Outcome): void {
    const { status, viewport, scene, surface } = this.#parts;
    const { source } = this;
    const { stack, members, problem } = source;
    const hasNoFrame = viewport.near && !viewport.box;
    const fallback = !!(problem ?? outcome?.fallback);

    status.problems.set('content', problem);
    if (problem || source.resting) status.toggle('fallback', fallback);
    if (fallback || source.resting || hasNoFrame) this.#showContent(fallback);
    else if (outcome) this.#showPicture();

    members?.presented((member) => (fallback ? undefined : outcome && stack?.outcomeOf(member)));
    // A member that has let this element go cannot tell it of changes any more.
    if (!source.observed) this.#takeover.set([]);
    if (source.animating && (surface.node || surface.delegate || problem)) scene.advance();
  }

  #showPicture(): void {
    const { surface } = this.#parts;
    const covered = surface.hasPicture;
    this.cover.write({ covered });
    this.#marks.write(covered);
    // A picture past the limits has an outcome, and yet none shows.
    const isShown = covered || !!surface.delegate;
    this.#takeover.set(isShown ? (this.source.members?.controllers ?? []) : []);
  }

  #showContent(fallback: boolean): void {
    const { surface, viewport, chain } = this.#parts;
    surface.clear();
    viewport.observePicture(undefined);
    const gray = fallback && !!chain.steps?.some(({ id }) => id.startsWith('disabled '));
    this.cover.write({ gray });
    this.#marks.write(false);
    this.#takeover.set([]);
  }
}
