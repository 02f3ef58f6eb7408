import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { describe, it } from 'node:test';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { split, parseChain } from '../../chain/parse.js';
import { chainText } from '../../stories/playground/markup/chain.js';
import { writeCss } from '../../stories/playground/markup/css.js';
import { writeHtml } from '../../stories/playground/markup/html.js';
import { writeJsx } from '../../stories/playground/markup/jsx.js';
import { markupOf, projectUrl } from '../../stories/playground/markup/markup.js';
import { newStep, withChain, withSubject } from '../../stories/playground/model/edits.js';
import { findEffect, readShader } from '../../stories/playground/model/effects.js';
import {
  endGesture,
  record,
  redo,
  startHistory,
  undo,
} from '../../stories/playground/model/history.js';
import { RECIPES } from '../../stories/playground/model/recipes.js';
import { FIRST_WORK, SAMPLE_FILES } from '../../stories/playground/model/samples.js';
import { BUILT_INS } from '../../stories/support/built-ins.js';

const { look } = FIRST_WORK;
const step = (name, values = {}) => ({ name, values });
const nowhere = () => undefined;
const SEEDED = { seed: 1, numRuns: 300 };
/** Text made of what means something in a chain, in HTML, in CSS or in JavaScript. */
const nasty = fc
  .array(fc.constantFrom(...'()"\'`<>&{};:,/\\*! \n', '${', 'url', 'red', 'mask', '&lt;', '</a>'))
  .map((parts) => parts.join(''));

describe('history', () => {
  it('undoes a gesture as one step, and drops the future at a new edit', () => {
    let history = record(record(startHistory(0), 1, 'drag'), 2, 'drag');
    history = record(endGesture(history), 3, 'drag');
    assert.equal(undo(history).present, 2);
    assert.equal(undo(undo(history)).present, 0);
    assert.equal(undo(undo(undo(history))).present, 0);
    assert.equal(redo(undo(history)).present, 3);
    assert.equal(redo(record(undo(history), 4)).present, 4);
    assert.equal(undo(record(undo(history), 4, 'drag')).present, 2);
  });
});

describe('samples', () => {
  it("keep the fox's maps for the fox", () => {
    const lit = withChain(look, 'hover', [newStep('light', look), newStep('recolor', look)]);
    assert.match(JSON.stringify(lit), /hero-normal.*hero-team/);
    const own = withSubject(lit, 'picture', { src: 'hero.svg' });
    const added = BUILT_INS.map(({ name }) => newStep(name, own));
    assert.doesNotMatch(JSON.stringify([own, added, withSubject(lit, 'text')]), /hero-/);
  });

  it('name only files, effects and parameters that exist', () => {
    for (const name of SAMPLE_FILES) assert.ok(existsSync(`stories/${name}`), name);
    const steps = [Object.values(RECIPES), BUILT_INS.map(({ name }) => newStep(name, look))].flat(
      2,
    );
    for (const { name, values } of steps) {
      const text = chainText([{ name, values }], look, (file) =>
        SAMPLE_FILES.find((f) => f === file),
      );
      assert.ok(findEffect(name, look), name);
      assert.equal(text.match(/: /g)?.length ?? 0, Object.keys(values).length, text);
    }
  });
});

describe('a chain', () => {
  it('has named arguments, and leaves out what is off', () => {
    const steps = [
      step('outline', { color: 'rgb(0 0 0 / 50%)', width: '4', unknown: '1' }),
      { ...step('shine'), off: true },
      step('gradient-map', { colors: 'red, rgb(0, 0, 9)' }),
      step('mask', { image: "it's (1).png" }),
    ];
    assert.equal(
      chainText(steps, look, projectUrl),
      'outline(width: 4, color: rgb(0 0 0 / 50%)) gradient-map(colors: red rgb(0, 0, 9)) ' +
        'mask(image: url(it%27s%20%281%29.png))',
    );
  });

  it('takes no value that could end its effect, name a URL or leave a declaration', () => {
    fc.assert(
      fc.property(nasty, (text) => {
        const steps = [step('flash', { color: text }), step('mask', { image: text })];
        const chain = chainText(steps, look, nowhere);
        const { calls, problems } = parseChain(chain);
        assert.deepEqual([problems, calls.map(({ name }) => name)], [[], ['flash', 'mask']]);
        assert.ok(split(calls[0].args, /,/).length <= 1);
        assert.doesNotMatch(chain, /url|[;{}<>"'\\!]|\/\*/);
      }),
      SEEDED,
    );
  });

  it('leaves out a shader that would fetch an image', () => {
    const glsl = `uniform sampler2D map; // = url(/elsewhere.png)
      vec4 fxColor(vec4 color, vec2 uv) { return texture(map, uv); }`;
    const fetching = { ...withChain(look, 'effect', [step('my-shader')]), shader: { glsl } };
    const { chains, shader } = markupOf(fetching, nowhere);
    assert.deepEqual([chains.effect, shader], ['', undefined]);
    assert.match(readShader(glsl).problem, /loads no URL/);
  });
});

describe('the writers', () => {
  const lookWith = (text, subject) => ({
    ...withChain(look, 'effect', [step('my-shader')]),
    subject,
    picture: { src: 'a.png', alt: text },
    text: { ...look.text, content: text },
    shader: {
      glsl: `vec4 fxColor(vec4 c, vec2 uv) { return c; } // </script><!--${JSON.stringify(text)}`,
      padding: 0,
    },
  });

  it('write plain HTML and CSS', () => {
    const markup = markupOf(withChain(look, 'hover', [step('glow')]), () => 'hero.svg');
    assert.equal(
      writeHtml(markup).split('\n\n')[1],
      `<button type="button" style="padding: 0; border: 0; background: none">
  <fx-sprite
    src="hero.svg"
    alt="A fox knight"
    effect="outline(width: 3) shine"
    hover-effect="glow"
    effect-duration="150ms"></fx-sprite>
</button>`,
    );
    assert.equal(
      writeCss(markup),
      `.look {
  --fx-effect: outline(width: 3) shine var(--look-hover,);
}

button:enabled:hover .look {
  --look-hover: glow;
}`,
    );
  });

  it('let no text become a tag', () => {
    fc.assert(
      fc.property(nasty, fc.constantFrom('picture', 'text'), (text, subject) => {
        const [, shader, element] = writeHtml(markupOf(lookWith(text, subject), projectUrl)).split(
          '\n\n',
        );
        assert.equal(shader.match(/<\/script|<!--/gi).length, 1);
        assert.match(element, /^<fx-\w+(\s+[\w-]+="[^"<]*")+>[^<]*<\/fx-\w+>$/);
      }),
      SEEDED,
    );
  });

  it('write JSX that gives back the very text', () => {
    function evaluate(look) {
      const options = { loader: 'jsx', format: 'cjs', jsxFactory: 'h' };
      const { code } = transformSync(writeJsx(markupOf(look, projectUrl)), options);
      const module = {};
      const found = {};
      const require = () => ({ defineEffect: (_, { glsl }) => (found.glsl = glsl) });
      const h = (_, { alt }, child = '') => (found.text = alt ?? child);
      new Function('module', 'require', 'h', code)(module, require, h);
      module.exports.Look();
      return found;
    }
    fc.assert(
      fc.property(nasty, fc.constantFrom('picture', 'text'), (text, subject) => {
        const given = lookWith(text, subject);
        assert.deepEqual(evaluate(given), { glsl: given.shader.glsl, text });
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});
