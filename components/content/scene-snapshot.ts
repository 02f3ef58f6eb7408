// A member's picture on a canvas, for where a CSS filter, mask or blend mode keeps it off the GPU.
import { renderer } from '../../renderer/display/renderer.js';
import type { Outcome } from '../../renderer/display/surface.js';
import { Retainer } from '../../renderer/gl/retainer.js';
import type { Snapshot } from '../../sources/group/drawing.js';
import { context2d } from '../../sources/paint.js';
import type { Scene } from '../../sources/scene.js';

export class SceneSnapshot {
  readonly picture?: Snapshot;
  readonly outcome?: Outcome;
  readonly #key?: number;

  /** It draws in one go, on the shared context, while the renderer is still reading scenes. */
  constructor(scene: Scene | undefined) {
    const { gpu } = renderer();
    const context = gpu.sharedContext();
    if (!scene || !context) return;
    const retainer = new Retainer(gpu.references);
    try {
      const plan = gpu.prepare(scene, gpu.plan(scene), context, retainer, true);
      if (!plan || !gpu.begin(context, plan.root.width, plan.root.height)) return;
      const { root, layout, clocked, problem } = plan;
      gpu.draw(context, root, { x: 0, y: 0 });
      const copy = context2d(root.width, root.height);
      copy.drawImage(context.gl.canvas, 0, 0);
      const [across, down] = layout.axes;
      const place = {
        x: across.before + root.rect.x * across.unit,
        y: down.before + root.rect.y * down.unit,
        width: root.width * across.unit,
        height: root.height * down.unit,
      };
      this.picture = { canvas: copy.canvas, place };
      this.outcome = { clocked, problem };
      this.#key = root.key;
    } finally {
      retainer.releaseAll();
    }
  }

  /** Whether a scene has this picture. Without WebGL2 there is none to renew. */
  shows(scene: Scene | undefined): boolean {
    const { gpu } = renderer();
    return !gpu.sharedContext() || (scene && gpu.plan(scene).root.key) === this.#key;
  }
}
