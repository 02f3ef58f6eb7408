// Slow: it compiles every effect that moves, and draws many frames of each.
import { EFFECTS } from './cases.js';
import { testContract } from './contract.js';

testContract(EFFECTS.filter((effect) => effect.animated));
