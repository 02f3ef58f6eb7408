// Makes the controllers that `fx-elements/interaction` adds to an element.
import type { Controllers } from '../base/controllers.js';
import type { Extension } from '../controllers/extension-controller.js';
import type { Host } from '../controllers/host.js';
import { AddedStyles } from './added-styles.js';
import { ClickController } from './click-controller.js';
import { Control } from './control.js';
import { EntranceController } from './entrance-controller.js';
import { FollowController } from './follow-controller.js';
import { HitAreaController } from './hit-area-controller.js';
import { Player } from './player.js';
import { SettingsController } from './settings-controller.js';
import { SwapController } from './swap-controller.js';

/** They amend the scene in this order. The player comes last, to start what the others have cued. */
export function createInteraction(host: Host, core: Controllers): Extension[] {
  const settings = new SettingsController(host, core);
  const control = new Control(host, core.states);
  const styles = new AddedStyles(host);
  const player = new Player({ ...core, settings, control });
  const parts = { ...core, settings, control, styles, player };
  return [
    settings,
    new HitAreaController(host, parts),
    new SwapController(host, parts),
    new FollowController(host, parts),
    new EntranceController(host, parts),
    new ClickController(host, parts),
    player,
  ];
}
