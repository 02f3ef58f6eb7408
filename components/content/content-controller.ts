import type { ReactiveController } from '@lit/reactive-element';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Core } from '../core/core.js';
import type { Host } from '../core/host.js';
import { ContentSource } from './content-source.js';
import { Cover } from './cover.js';
import { Marks } from './marks.js';
import { nestedContent, Takeover } from './members.js';

export type ContentParts = Pick<Core, 'container' | 'status' | 'place' | 'surface' | 'client'>;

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
    this.#marks = new Marks(host, this.cover);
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
    const { status, place, client, surface } = this.#parts;
    const { source } = this;
    const { stack, members, problem } = source;
    const hasNoFrame = place.near && !client.view?.box.box;
    const fallback = !!(problem ?? outcome?.fallback);

    status.problems.set('content', problem);
    if (problem || source.resting) status.toggle('fallback', fallback);
    if (hasNoFrame) this.cover.fitFrame();
    if (fallback || source.resting || hasNoFrame) this.#showContent(fallback);
    else if (outcome) this.#showPicture();

    members?.presented((member) => (fallback ? undefined : outcome && stack?.outcomeOf(member)));
    // A member that has let this element go cannot tell it of changes any more.
    if (!source.observed) this.#takeover.set([]);
    if (source.animating && (surface.node || surface.delegate || problem)) client.advance();
  }

  #showPicture(): void {
    const { surface } = this.#parts;
    const covered = surface.hasPicture;
    this.cover.write({ covered });
    if (covered) this.#marks.write();
    else this.#marks.clear();
    // A picture past the limits has an outcome, and yet none shows.
    const isShown = covered || !!surface.delegate;
    this.#takeover.set(isShown ? (this.source.members?.cores ?? []) : []);
  }

  #showContent(fallback: boolean): void {
    const { surface, client } = this.#parts;
    surface.clear();
    client.view?.box.observePicture(undefined);
    const gray = fallback && !!client.view?.chain.steps?.some(({ layer }) => layer === 'disabled');
    this.cover.write({ gray });
    this.#marks.clear();
    this.#takeover.set([]);
  }
}
