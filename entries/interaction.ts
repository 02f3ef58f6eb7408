import { addExtensions } from '../components/base/controllers.js';
import { createInteraction } from '../components/interaction/controllers.js';

addExtensions('interaction', createInteraction);
