// The check as a page of its own, which scripts/device-check.mjs writes as one file.
import { render } from 'lit';
import '../../entries/index.js';
import '../support/catalog.css';
import { deviceCheck } from './device-check.js';
import references from './references.png';

render(deviceCheck(references), document.body);
