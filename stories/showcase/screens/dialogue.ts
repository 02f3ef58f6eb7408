import { html, render, type TemplateResult } from 'lit';
import { button, figure } from '../parts.js';
import type { Battle, Fighter } from '../rules.js';

interface Line {
  speaker: Fighter;
  text: TemplateResult;
}

function scriptFor({ hero, foes }: Battle): Line[] {
  const king = foes.at(-1)!;
  return [
    {
      speaker: king,
      text: html`So you are ${hero.name}. Come for the crown? It fits me
        <em class="smug">sooo</em> well.`,
    },
    { speaker: hero, text: html`It is sliding off, Your Stickiness. Hand it over.` },
    {
      speaker: king,
      text: html`Guards! <em class="angry" data-fx-pause="300ms">Squash</em> that fox!`,
    },
  ];
}

function showLine(screen: HTMLElement, battle: Battle, { speaker, text }: Line): Promise<void> {
  return new Promise((resolve) => {
    let isTyping = true;

    /** The first press shows the rest of the line, and the second goes on. */
    function advance(): void {
      if (isTyping) screen.querySelector('fx-text')!.finishReveal();
      else resolve();
    }

    function onTyped(): void {
      isTyping = false;
      update();
    }

    const actor = (fighter: Fighter): TemplateResult =>
      html`<div class="fighter ${fighter.id} ${fighter === speaker ? 'speaking' : ''}">
        ${figure(fighter)}
      </div>`;

    function update(): void {
      const dialogue = html`<section class="dialogue">
        ${[battle.hero, ...battle.foes].map(actor)}
        <fx-panel class="speech" src="art/panel.svg" slice="28">
          <div aria-live="polite" aria-atomic="true">
            <h1>${speaker.name}</h1>
            <fx-text reveal="40" reveal-letters="fade" @fx-reveal-end=${onTyped}>${text}</fx-text>
          </div>
          ${button(isTyping ? 'Skip' : 'Next', advance)}
        </fx-panel>
      </section>`;
      render(dialogue, screen);
    }

    update();
    screen.querySelector('fx-button')!.focus();
  });
}

export async function showDialogue(screen: HTMLElement, battle: Battle): Promise<void> {
  for (const line of scriptFor(battle)) await showLine(screen, battle, line);
}
