import { useState } from 'react';

export function Hand() {
  const [cards, setCards] = useState(['Slash', 'Frost', 'Venom']);
  const [played, setPlayed] = useState<string[]>([]);
  const [cue, setCue] = useState('');
  return (
    <fx-panel src="/orange.png" slice="8" title={cue}>
      {cards.map((card) => (
        <fx-sprite
          key={card}
          src="/orange.png"
          alt={card}
          exit-effect="invert"
          play-duration="60s"
          hidden={played.includes(card)}
          onClick={() => setPlayed([...played, card])}
          onfx-exit={() => setCards(cards.filter((other) => other !== card))}
        />
      ))}
      <fx-meter src="/orange.png" value={cards.length} max={3} direction="up" aria-label="Cards" />
      <fx-sprite
        src="/orange.png"
        columns={2}
        animation={played.length ? 'all' : undefined}
        repeat={1}
        cues="hit: 1"
        onfx-cue={({ detail }) => setCue(detail.toUpperCase())}
      />
    </fx-panel>
  );
}
