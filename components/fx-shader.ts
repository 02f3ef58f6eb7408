import { ReactiveElement } from '@lit/reactive-element';

export class FxShader extends ReactiveElement {}
