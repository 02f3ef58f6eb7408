import 'fx-elements';
import type {} from 'fx-elements/types/react';
import { useState } from 'react';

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
      <output>{error}</output>
    </>
  );
}
