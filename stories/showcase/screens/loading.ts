import { html, render } from 'lit';
import { preload } from '../../../entries/preload.js';
import { CHAINS, FILES } from '../looks.js';

/** Gives whether the game has loaded. What it loads is held until `signal` aborts. */
export async function showLoading(screen: HTMLElement, signal: AbortSignal): Promise<boolean> {
  function update(progress: number, message = 'Lighting the embers…'): void {
    const loading = html`<section class="loading">
      <h1>Emberfall</h1>
      <fx-meter
        fill="#ffc233"
        value=${progress}
        aria-label="Loading"
        empty-effect="tint(#2b2548 normal)"
      ></fx-meter>
      <p role="status">${message}</p>
    </section>`;
    render(loading, screen);
  }

  update(0);
  try {
    const { release } = await preload({
      files: FILES,
      effects: CHAINS,
      signal,
      onProgress: ({ loaded, total }) => update(loaded / total),
    });
    signal.addEventListener('abort', release);
    return true;
  } catch (error) {
    if (!signal.aborted) update(0, (error as Error).message);
    return false;
  }
}
