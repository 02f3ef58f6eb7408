import 'fx-elements';
import type {} from 'fx-elements/types/react';
import { useState } from 'react';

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
        disabled={clicks > 0}
        onClick={() => setClicks(clicks + 1)}
      >
        {clicks} clicks
      </fx-button>
      <output style={{ '--fx-effect': 'glow', '--fx-glow-radius': clicks }}>{error}</output>
    </>
  );
}
