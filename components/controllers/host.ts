import type { ReactiveControllerHost } from '@lit/reactive-element';

/** All that a controller knows of its element. Whatever else it needs, it is handed. */
export type Host = ReactiveControllerHost & HTMLElement;
