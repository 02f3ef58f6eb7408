import 'fx-elements';
import type {} from 'fx-elements/types/react';
import { useCallback, useState } from 'react';
// The test copies this from docs/frameworks.md.
import { Attack } from './Attack.js';
import { Hand } from './Hand.js';

const frame = { x: 0, y: 0, w: 40, h: 40 };
const SHEET = {
  frames: { attack0: { frame }, attack1: { frame } },
  meta: { image: '/orange.png' },
};

// A program's own typing of custom properties must not clash with ours.
declare module 'react' {
  interface CSSProperties {
    '--fx-hue-adjust'?: string;
    [property: `--app-${string}`]: string;
  }
}

export default function App() {
  const [clicks, setClicks] = useState(0);
  const [error, setError] = useState('');
  const [hasEnded, setHasEnded] = useState(false);
  const onEnd = useCallback(() => setHasEnded(true), []);
  return (
    <>
      <fx-sprite
        src="/orange.png"
        effect={clicks ? 'invert nope' : 'invert'}
        invert-amount={clicks}
        onfx-error={({ detail }) => setError(detail.message)}
      />
      <fx-button
        src="/orange.png"
        width={200}
        commandfor="bag"
        formNoValidate
        disabled={clicks > 0}
        onClick={() => setClicks(clicks + 1)}
      >
        {clicks} clicks
      </fx-button>
      <output style={{ '--fx-effect': 'glow', '--fx-glow-radius': clicks }}>{error}</output>
      <fx-group effect="outline" outline-width={2}>
        <fx-text effect="hue" hue-adjust={clicks}>
          Text
        </fx-text>
      </fx-group>
      <aside title={hasEnded ? 'Ended' : 'Playing'}>
        <Attack sheet={SHEET} onEnd={onEnd} />
      </aside>
      <Hand />
    </>
  );
}
