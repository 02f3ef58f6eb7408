import { EFFECTS } from './cases.js';
import { testContract } from './contract.js';

testContract(EFFECTS.filter((effect) => !effect.animated));
