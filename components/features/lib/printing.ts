import { SurfaceController } from '../../core/surface-controller.js';
import { perOwner } from '../../dom/per-owner.js';

let printing = false;

/** Paper gets each picture as it is at rest, so nothing that is played shows meanwhile. */
export function isPrinting(): boolean {
  return printing;
}

function setPrinting({ type }: Event): void {
  printing = type === 'beforeprint';
  // The core may have drawn for the print already. What has not changed costs no drawing.
  SurfaceController.drawForPrint();
}

export const observePrinting = perOwner(({ defaultView }: Document) => {
  defaultView?.addEventListener('beforeprint', setPrinting);
  defaultView?.addEventListener('afterprint', setPrinting);
});
