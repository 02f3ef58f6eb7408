import { addFeature } from '../components/core/feature-set.js';
import click from '../components/features/click/index.js';
import entrance from '../components/features/entrance/index.js';
import exit from '../components/features/exit/index.js';
import follow from '../components/features/follow/index.js';
import hitArea from '../components/features/hit-area/index.js';
import swap from '../components/features/swap/index.js';

[click, entrance, exit, follow, hitArea, swap].forEach(addFeature);
