// A program written against the first release's typings.
import { configure, defineEffect, type EffectInfo, FxSprite, listEffects } from 'fx-elements';
import type { FxButton } from 'fx-elements/button';
import 'fx-elements/effects/hue';

class Portrait extends FxSprite {
  highlight(): Animation {
    return this.playEffect('flash', { duration: 200 });
  }
}

const portrait: HTMLElement = new Portrait();
portrait.addEventListener('fx-error', ({ detail }) => console.log(detail.message));

const sprite = document.createElement('fx-sprite');
sprite.width = 64;
sprite.effect = null;
// @ts-expect-error -- It takes only `eager` and `lazy`.
sprite.loading = 'soon';
export const picture: Promise<Blob> = sprite.rendered().then(() => sprite.toBlob());

const button: FxButton | null = document.querySelector('fx-button');
export const form: HTMLFormElement | null | undefined = button?.form;

configure({ maxPixelRatio: 2 });
defineEffect('swap', { glsl: 'vec4 fxColor(vec4 c, vec2 uv) { return c.bgra; }', padding: 2 });
export const effects: EffectInfo[] = listEffects();
