import { addBuiltIn } from '../../chain/registry.js';
import { bake } from '../../entries/bake.js';
import invert from '../../shaders/invert/index.js';
import mask from '../../shaders/mask/index.js';
import tint from '../../shaders/tint/index.js';

[invert, mask, tint].forEach(addBuiltIn);

onmessage = ({ data: [source, chain, options], ports: [port] }) =>
  bake(source, chain, options).then(
    (blob) => port.postMessage({ blob }),
    ({ message }) => port.postMessage({ message }),
  );
