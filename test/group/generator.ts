// Makes content from a wide vocabulary of elements and CSS properties, and changes to it.
import { opaque, soft } from '../support/pixels.js';

const ART = opaque(24, 20).url;
const OVAL = soft(26, 22).url;
const COLORS = [
  '#c00',
  'gold',
  'navy',
  '#fff',
  '#0a4',
  'rgb(200 0 200 / 60%)',
  'oklch(70% 0.15 60)',
];
const TEXTS = [
  ...['Fire drake', 'Deals 3 damage to all', '1,250', 'HP', 'office fjord', 'a &lt; b &amp; c'],
  ...['勇者斗恶龙', 'שלום abc', 'مرحبا بك', 'Hi 🐉', 'extra&shy;ordinarily long', 'well-nigh over'],
];

/** `a|b` is a choice. `$c` stands for a colour, and `$n` for a few pixels. */
const TEXT_STYLES = `
  color: $c
  font-size: 12px|20px|1.3em
  font-weight: bold
  font-style: italic
  font-family: 'Liberation Serif'|'DejaVu Sans'|monospace
  font-variant: small-caps|oldstyle-nums|tabular-nums|no-common-ligatures
  font-feature-settings: 'liga' 0|'smcp'
  letter-spacing: 2px|-0.5px
  word-spacing: $n
  line-height: 1|1.6|24px
  text-transform: uppercase|capitalize
  text-decoration: underline|line-through $c|underline wavy $c|overline dotted|underline 3px $c
  text-shadow: 2px 2px $c|0 0 4px $c
  -webkit-text-stroke: 1px $c
  text-emphasis: dot $c
  text-align: center|right|justify
  text-indent: $n
  white-space: nowrap|pre-wrap
  word-break: break-all
  direction: rtl
  vertical-align: middle|super|top
  background: linear-gradient(90deg, $c, $c); background-clip: text; color: transparent`;
const BOX_STYLES = `
  background: $c
  background: $c
  background: linear-gradient(45deg, $c, $c)|radial-gradient($c, $c)|conic-gradient($c, $c)
  background: url(${ART})|url(${OVAL}) center / contain no-repeat
  border: 2px solid $c|3px dashed $c|4px double $c|4px ridge $c
  border-left: $n solid $c
  border: 5px solid; border-image: url(${ART}) 6
  border-radius: $n|50%|12px 0
  box-shadow: 3px 3px $c|0 0 6px $c|inset 0 0 0 3px $c
  outline: 2px solid $c|2px dashed $c
  padding: $n|2px $n|3%
  margin: $n|0 auto|-3px 0 0 $n
  width: 70px|60%|fit-content|90.5px
  height: 30px|45px
  min-height: 36px
  max-width: 80px
  aspect-ratio: 3
  box-sizing: border-box
  opacity: 0.6
  visibility: hidden
  overflow: hidden|clip
  overflow: hidden; white-space: nowrap; text-overflow: ellipsis; max-width: 70px
  overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1
  display: block|inline-block|flow-root|contents|table|list-item
  display: flex; gap: $n; align-items: center|end|baseline
  display: inline-flex; flex-flow: column|row wrap|row-reverse
  display: grid; grid-template-columns: 1fr 2fr|auto auto|repeat(3, 40px)
  order: -1
  flex: 1
  float: left|right
  columns: 2; column-rule: 1px solid $c
  writing-mode: vertical-rl; height: 70px
  position: relative; top: $n; left: $n
  position: relative; z-index: -1|2
  position: absolute; top: $n; right: $n
  position: absolute; clip: rect(2px 30px 14px 0)
  position: sticky; top: 0
  rotate: 10deg|180deg
  scale: 1.2|-1 1
  translate: $n $n|10% 0
  transform: skewX(15deg)|rotateY(40deg)
  zoom: 1.25
  filter: blur(1px)|hue-rotate(90deg)|drop-shadow(3px 3px 0 $c)|grayscale(1)
  clip-path: circle(45%)|inset(3px round 6px)|polygon(0 0, 100% 0, 50% 100%)
  mask-image: linear-gradient(#000, transparent)
  mix-blend-mode: multiply|difference
  contain: paint
  list-style: square inside|upper-roman inside|'» ' inside`;
const PSEUDO_RULES = `
  ::before { content: '★ '|'['|open-quote close-quote|attr(class); color: $c }
  ::after { content: ' →'; font-weight: bold }
  ::after { content: ''; display: inline-block; width: 12px; height: 9px; background: $c }
  ::after { content: '3'; position: absolute; top: -4px; left: $n; background: $c; border-radius: 50% }
  ::before { counter-increment: step 2; content: counter(step) '. ' }
  ::first-letter { color: $c; font-size: 1.6em }
  ::first-line { color: $c }
  ::marker { color: $c }`;

/** `$` takes attributes, `$t` is text, and `$$` is more content. */
const CONTAINERS = `
  <div $>$$</div>
  <div $>$$$$</div>
  <div $>$$$$</div>
  <section $><h4 style="margin: 4px 0">$t</h4>$$</section>
  <span $>$t $$</span>
  <b $>$t</b> <em $>$t</em>
  <a href="#none" $>$t</a>|<code $>$t</code>|<mark $>$t</mark>|<q $>$t</q>|<del $>$t</del>|x<sup $>2</sup>
  <ul style="margin: 0" $><li $>$$</li><li>$t</li></ul>
  <ol start="4" style="margin: 0" $><li>$t</li><li $>$$</li></ol>
  <dl style="margin: 0"><dt $>$t</dt><dd $>$$</dd></dl>
  <table border="1" $><tr><th $>HP</th><td>$$</td></tr><tr><td colspan="2" $>$t</td></tr></table>
  <table style="border-collapse: collapse"><tr><td style="border: 2px solid">$t</td><td style="border: 2px solid">$$</td></tr></table>
  <fieldset $><legend>$t</legend>$$</fieldset>
  <details open $><summary>$t</summary>$$</details>|<details $><summary>$t</summary>Hidden</details>
  <label $>$t $$</label>
  <pre style="margin: 0" $>$t\\n  $t</pre>`;
const LEAVES = `
  $t
  $t
  <span $>$t</span>
  <div $>$t</div>
  $t<br>$t|<hr $>
  <ruby $>龙<rt>long</rt></ruby>
  <math><mfrac><mi>a</mi><mn>2</mn></mfrac></math>
  <img src="${ART}" $>|<img src="${OVAL}" width="40" height="20" style="object-fit: cover" $>
  <fx-sprite src="${ART}" $></fx-sprite>
  <fx-sprite src="${OVAL}" effect="invert" $></fx-sprite>
  <fx-text effect="invert" $>Crit</fx-text>|<fx-group $>$t</fx-group>
  <svg width="40" height="24" viewBox="0 0 20 12" $><circle cx="6" cy="6" r="5" fill="currentColor"/><path d="M10 1l9 10" stroke="$c"/></svg>
  <svg width="60" height="24" $><text y="18" fill="$c">Lv 12</text></svg>
  <input value="Hero" size="6" $>|<input placeholder="Name" size="6" $>|<input type="password" value="secret" size="6" $>
  <input type="checkbox" checked>|<input type="radio" checked>|<input type="range" style="width: 80px">
  <button $>Ok</button>|<select $><option>Mage</option><option selected>Rogue</option></select>
  <progress value="0.4" style="width: 70px"></progress>|<textarea rows="1" cols="7" style="resize: none" $>Note</textarea>`;

const lines = (list: string) => list.trim().split(/\n\s*/);

export interface Case {
  /** A stylesheet, and one element with `data-subject`. */
  html: string;
  /** Does the same to any copy of that element. */
  change(subject: Element): void;
}

export function generate(seed: number): Case {
  let state = Math.imul(seed, 0x9e3779b1);
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (count: number) => Math.floor(random() * count);
  const pick = <T>(list: T[]) => list[below(list.length)];
  const fill = (text: string) =>
    text.replaceAll('$c', () => pick(COLORS)).replaceAll('$n', () => `${2 + below(9)}px`);
  const choose = (declarations: string) =>
    fill(
      declarations.replace(/(?<=: )((?:url\(.*?\)|[^;{}])+)/g, (values) => pick(values.split('|'))),
    );
  const style = (count: number) =>
    Array.from({ length: count }, () =>
      choose(pick(lines(random() < 0.35 ? TEXT_STYLES : BOX_STYLES))),
    ).join('; ');

  const rules: string[] = [];
  const attributes = () => {
    const name = `s${seed}-${rules.length}`;
    const pseudo = random() < 0.12 ? `.${name}${choose(pick(lines(PSEUDO_RULES)))}` : '';
    rules.push(`.${name} { ${style(below(4))} } ${pseudo}`);
    return `class="${name}"`;
  };
  const content = (depth: number): string =>
    fill(pick(pick(lines(depth && random() < 0.8 ? CONTAINERS : LEAVES)).split('|')))
      .replaceAll('\\n', '\n')
      .replace(/\$\$|\$t|\$/g, (token) => {
        if (token === '$$') return content(depth - 1);
        return token === '$t' ? pick(TEXTS) : attributes();
      });

  const tag = random() < 0.8 ? 'fx-group' : 'fx-text';
  const own = pick(['', '', 'display: block', 'width: 150px', 'display: flex', 'padding: 4px']);
  const inherited = random() < 0.3 ? choose(pick(lines(TEXT_STYLES))) : '';
  const subject = `<${tag} data-subject id="s${seed}" style="${own}; ${inherited}">${content(2)}${content(1)}</${tag}>`;

  const [place, restyle, added, text] = [random(), style(2), content(1), pick(TEXTS)];
  const change = pick<(target: HTMLElement) => unknown>([
    (target) => (target.style.cssText += `; ${restyle}`),
    (target) => target.closest('[data-subject]').parentElement.setAttribute('turn', 'over'),
    (target) => target.insertAdjacentHTML('afterend', added),
    (target) => (target.innerHTML = text),
    (target) => target.remove(),
  ]);
  rules.push(`[turn] .s${seed}-0 { ${restyle} }`);
  if (random() < 0.12) rules.push(`#s${seed}${choose(pick(lines(PSEUDO_RULES)))}`);
  return {
    html: `<style>${rules.join('\n')}</style>${subject}`,
    change(element) {
      const targets = element.querySelectorAll<HTMLElement>(
        '[class]:not(svg, select, textarea, table, fx-sprite)',
      );
      if (targets.length) change(targets[Math.floor(place * targets.length)]);
      else element.append('More');
    },
  };
}
