import { html, LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { FxButton, FxSprite } from '../../entries/index.js';
import { LOOKS, openingFoes, SKILLS, type Foe, type Skill } from './battle.js';
import { showDamage } from './damage.js';
import { inventory } from './inventory.js';
import './showcase.css';

const TURN_TIME = 1600;

/** A battle and an inventory, in which every look is a shader on one plain image. */
class GameScreen extends LitElement {
  #foes = openingFoes();
  #target = this.#foes[3];
  #item = 9;
  #auto = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  #turn = 0;
  #timer = 0;
  readonly #cooling = new Set<Skill>();

  override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = window.setInterval(() => this.#playTurn(), TURN_TIME);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  #playTurn(): void {
    if (!this.#auto) return;
    this.#target = this.#foes[(this.#turn * 3 + 3) % this.#foes.length];
    void this.#cast(SKILLS[[0, 1, 2, 0, 3, 4, 5][this.#turn++ % 7]]);
  }

  #takeOver(): void {
    this.#auto = false;
    this.requestUpdate();
  }

  async #cast(skill: Skill): Promise<void> {
    if (this.#cooling.has(skill) || !this.#target.health) return;
    if (skill.damage) void this.#strike(this.#target, skill);
    else
      this.querySelector<FxSprite>('.hero')!.playEffect(
        'flash(#9dffb0, 0.6) glow(32 springgreen)',
        1200,
      );

    const button = this.querySelector<FxButton>(`[value=${skill.name}]`)!;
    this.#cooling.add(skill);
    this.requestUpdate();
    // Under reduced motion, playEffect() would skip the wait.
    await button.animate({ '--fx-cooldown-progress': [1, 0] }, skill.cooldown).finished;
    button.playEffect('flash', 300);
    this.#cooling.delete(skill);
    this.requestUpdate();
  }

  async #strike(foe: Foe, { damage, status }: Skill): Promise<void> {
    const sprite = this.querySelector<FxSprite>(`.${foe.name} fx-sprite`)!;
    foe.health = Math.max(0, foe.health - damage);
    foe.status = status ?? foe.status;
    sprite.playEffect('flash shake', 400);
    void showDamage(sprite.parentElement!, damage);
    if (foe.health) return;

    // It burns away, and the same effect, run backward, brings a fresh one.
    await sprite.playEffect('dissolve', 1800).finished.catch(() => {});
    sprite.playEffect('dissolve(color: #7fd8ff)', { duration: 900, direction: 'reverse' });
    Object.assign(foe, { health: 100, status: undefined });
    this.requestUpdate();
  }

  #foe(foe: Foe): TemplateResult {
    const aim = (): void => {
      this.#target = foe;
      this.#takeOver();
    };
    return html`<button class="foe ${foe.name}" aria-pressed=${foe === this.#target} @click=${aim}>
      <fx-sprite
        src="art/${foe.name}.svg"
        alt=${foe.name}
        effect=${LOOKS[foe.status ?? ''] ?? 'none'}
        effect-duration="400ms"
        hover-effect="brightness(1.15)"
        checked-effect="outline(2.5 #ffe27a)"
      ></fx-sprite>
      <span class="health" style="--health: ${foe.health}%"></span>
      <code>${foe.health ? (foe.status ?? 'none') : 'dissolve'}</code>
    </button>`;
  }

  #skill(skill: Skill, index: number): TemplateResult {
    const use = (): void => {
      this.#takeOver();
      void this.#cast(skill);
    };
    return html`<div>
      <fx-button
        src="art/skills.svg"
        columns=${SKILLS.length}
        frame=${index}
        effect="cooldown"
        value=${skill.name}
        aria-label=${skill.name}
        @click=${use}
      ></fx-button>
      <span aria-hidden="true">${skill.name}</span>
    </div>`;
  }

  override render(): TemplateResult {
    const choose = (index: number): void => {
      this.#item = index;
      this.requestUpdate();
    };
    const setAuto = ({ target }: Event): void => {
      this.#auto = (target as FxButton).pressed;
      this.requestUpdate();
    };
    return html`<main>
      <section class="field" aria-label="Battle">
        <fx-sprite
          class="backing"
          src="art/landscape.svg"
          alt=""
          effect="blur(1 clamp) vignette(0.5)"
        ></fx-sprite>
        <img class="ground" src="art/meadow.svg" alt="" />
        <header>
          <h1>
            <fx-text effect="gradient(#fff6c8 #f0a020, mode: normal) shine outline(2 #2a1206)"
              >Emberfall Lake</fx-text
            >
            <small>Pick a foe, then a skill. Every look is a shader.</small>
          </h1>
          <fx-button
            toggle
            .pressed=${this.#auto}
            src="art/button.svg"
            slice="16"
            checked-effect="hue(100deg)"
            effect-duration="150ms"
            @change=${setAuto}
            >Auto battle</fx-button
          >
        </header>
        <div class="arena">
          <fx-sprite
            class="hero"
            src="art/hero.svg"
            alt="The fox knight"
            effect="wind(0.02)"
          ></fx-sprite>
          ${this.#foes.map((foe) => this.#foe(foe))}
        </div>
        <div class="skills" role="group" aria-label="Skills">
          <fx-sprite class="backing" src="art/panel.svg" slice="28" alt=""></fx-sprite>
          ${SKILLS.map((skill, index) => this.#skill(skill, index))}
        </div>
      </section>
      ${guard([this.#item], () => inventory(this.#item, choose))}
    </main>`;
  }
}

customElements.define('game-screen', GameScreen);
