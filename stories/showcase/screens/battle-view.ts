// The battle's markup.
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { figure, healthBar } from '../parts.js';
import {
  type Battle,
  type Card,
  type Fighter,
  type Foe,
  POTION_CHARGE,
  POTION_HEALTH,
  type Status,
  STATUSES,
} from '../rules.js';

/** A change of health, which rises over a fighter. */
export interface Popup {
  over: Fighter;
  change: number;
}

export interface BattleView {
  readonly battle: Battle;
  readonly canPlay: boolean;
  /** The cards that are leaving the hand. */
  readonly played: ReadonlySet<Card>;
  readonly popups: ReadonlySet<Popup>;
  /** What has happened in this turn. */
  readonly log: readonly string[];
  aim(foe: Foe): void;
  play(card: Card): void;
  discard(card: Card): void;
  drink(): void;
  dismiss(popup: Popup): void;
}

const itself = <T>(item: T): T => item;

function popupsOver(fighter: Fighter, view: BattleView): unknown {
  const own = [...view.popups].filter(({ over }) => over === fighter);
  return repeat(
    own,
    itself,
    (popup) =>
      html`<fx-text
        class="popup ${popup.change > 0 ? 'gain' : 'loss'}"
        aria-hidden="true"
        effect="outline(3 #23121e)"
        @animationend=${() => view.dismiss(popup)}
        >${popup.change > 0 ? '+' : '−'}${Math.abs(popup.change)}</fx-text
      >`,
  );
}

/** Its figure follows the radio button, so the target is outlined with no script. */
function foeView(foe: Foe, view: BattleView): TemplateResult {
  return html`<div class="fighter ${foe.id}" ?inert=${!foe.health}>
    <label>
      <input
        type="radio"
        name="target"
        aria-label="${foe.name}, hits for ${foe.damage} ${foe.status?.name}"
        .checked=${foe === view.battle.target}
        @change=${() => view.aim(foe)}
      />
      ${figure(foe)}
    </label>
    <div class="plate">
      ${healthBar(foe)}
      <span aria-hidden="true">${foe.name} <small>hits ${foe.damage}</small></span>
    </div>
    ${popupsOver(foe, view)}
  </div>`;
}

function hintFor(status: Status): string {
  const { name, turns, damage } = STATUSES[status];
  return damage ? `${name} ${damage} × ${turns}` : `Stuns ${turns} turns`;
}

/** The group burns frame, icon and text as one. `aria-disabled`, unlike `disabled`, keeps the focus. */
function cardView(card: Card, view: BattleView): TemplateResult {
  const isPlayed = view.played.has(card);
  return html`<button
    class="card"
    aria-disabled=${!view.canPlay && !isPlayed}
    ?inert=${isPlayed}
    @click=${() => view.play(card)}
  >
    <fx-group
      disabled-effect="brightness(0.72)"
      enter-effect="dissolve(color: #7fd8ff)"
      exit-effect="dissolve"
      play-duration="600ms"
      ?hidden=${isPlayed}
      @fx-exit=${() => view.discard(card)}
    >
      <fx-panel src="art/card.svg">
        <fx-sprite src="art/skills.svg" columns="6" frame=${card.icon} alt=""></fx-sprite>
        <b>${card.name}</b>
        <span>${card.damage} damage</span>
        <em>${card.status && hintFor(card.status)}</em>
      </fx-panel>
    </fx-group>
  </button>`;
}

function potionView(view: BattleView): TemplateResult {
  const { potionCharge, canDrink } = view.battle;
  return html`<div class="potion">
    <fx-meter
      src="art/ring.svg"
      direction="clockwise"
      value=${potionCharge}
      max=${POTION_CHARGE}
      aria-label="Potion's charge"
      empty-effect="gray brightness(0.45)"
      effect-duration="400ms"
    ></fx-meter>
    <button aria-disabled=${!canDrink} @click=${() => view.drink()}>
      <fx-sprite src="art/potion.svg" alt="" hover-effect="brightness(1.2)"></fx-sprite>
      <span>Heal ${POTION_HEALTH}</span>
    </button>
  </div>`;
}

export function battleView(view: BattleView): TemplateResult {
  const { hero, foes, hand } = view.battle;
  return html`<section class="battle">
    <fx-panel class="hud" src="art/panel.svg" slice="28" scale="0.6">
      <h1>${hero.name}</h1>
      ${healthBar(hero)}
    </fx-panel>
    <p role="log">${view.log.map((sentence) => html`<span>${sentence} </span>`)}</p>
    <div class="fighter hero">${figure(hero)} ${popupsOver(hero, view)}</div>
    <div role="radiogroup" aria-label="Target">${foes.map((foe) => foeView(foe, view))}</div>
    <div class="hand" role="group" aria-label="Cards">
      ${repeat(hand, itself, (card) => cardView(card, view))}
    </div>
    ${potionView(view)}
  </section>`;
}
