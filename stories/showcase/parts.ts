// What several screens show.
import { html, nothing, type TemplateResult } from 'lit';
import { DEATHS, HEADLINE, STATUS_LOOKS } from './looks.js';
import { type Fighter, STATUSES } from './rules.js';

export const headline = (text: string): TemplateResult =>
  html`<h1><fx-text effect="${HEADLINE} shine">${text}</fx-text></h1>`;

/** Without `onClick`, it submits its form. */
export const button = (label: string, onClick?: () => void): TemplateResult =>
  html`<fx-button src="art/button.svg" slice="16" @click=${onClick}>${label}</fx-button>`;

/** Its sheet has the animations `idle` and `attack`. At no health, it leaves. */
export function figure({ id, health, status }: Fighter): TemplateResult {
  return html`<fx-sprite
    class="figure"
    sheet="art/${id}-sheet.json"
    animation="idle"
    cues="hit: strike"
    alt=""
    effect=${status ? STATUS_LOOKS[status.name] : nothing}
    checked-effect="outline(3 #ffe27a)"
    disabled-effect="none"
    effect-duration="300ms"
    exit-effect=${DEATHS[id]}
    play-duration="900ms"
    ?paused=${status && !STATUSES[status.name].damage}
    ?hidden=${!health}
  ></fx-sprite>`;
}

export function healthBar({ name, health, maxHealth }: Fighter): TemplateResult {
  return html`<div class="health">
    <fx-meter
      src="art/bar.svg"
      slice="0 12 0 6"
      value=${health}
      max=${maxHealth}
      aria-label="Health of ${name}"
      effect="outline(2 #23121e)"
      empty-effect="tint(#453a63 normal)"
      trail-effect="tint(#ffe9b8 normal)"
      effect-duration="150ms"
    ></fx-meter>
    <span aria-hidden="true">${health} / ${maxHealth}</span>
  </div>`;
}
