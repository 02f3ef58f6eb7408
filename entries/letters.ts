import { addFeature } from '../components/core/feature-set.js';
import letters from '../components/text/letters/index.js';

addFeature(letters);
