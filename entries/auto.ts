import { startAutoloader } from '../autoloader/start.js';

if (typeof document !== 'undefined') startAutoloader();

export { definePreset } from '../components/shader/define.js';
// The elements' tags and events are typed, though their classes load later.
export type {} from './index.js';
