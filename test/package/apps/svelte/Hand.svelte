<script lang="ts">
  let cards = $state(['Slash', 'Frost', 'Venom']);
  let played = $state<string[]>([]);
  let cue = $state('');
</script>

<fx-panel src="/orange.png" slice="8" title={cue}>
  {#each cards as card (card)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
    <fx-sprite src="/orange.png" alt={card} exit-effect="invert" play-duration="60s" hidden={played.includes(card)} onclick={() => played.push(card)} onfx-exit={() => cards = cards.filter((other) => other !== card)}></fx-sprite>
  {/each}
  <fx-meter src="/orange.png" value={cards.length} max={3} direction="up" aria-label="Cards"></fx-meter>
  <fx-sprite src="/orange.png" columns={2} animation={played.length ? 'all' : undefined} repeat={1} cues="hit: 1" onfx-cue={({ detail }) => cue = detail.toUpperCase()}></fx-sprite>
</fx-panel>
