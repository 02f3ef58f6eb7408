import type { ReactiveElement } from '@lit/reactive-element';

/** All that a controller or a feature knows of its element. */
export type Host = ReactiveElement;
