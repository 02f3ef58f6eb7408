<script lang="ts">
  import 'fx-elements';
  import type {} from 'fx-elements/types/svelte';
  import Hand from './Hand.svelte';

  let clicks = $state(0);
  let error = $state('');
</script>

<fx-sprite src="/orange.png" effect={clicks ? 'invert nope' : 'invert'} invert-amount={clicks} onfx-error={({ detail }) => error = detail.message}></fx-sprite>
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<fx-button src="/orange.png" width={200} disabled={clicks > 0} onclick={() => clicks++}>{clicks} clicks</fx-button>
<output>{error}</output>
<fx-group effect="outline" outline-width={2}><fx-text effect="hue" hue-adjust={clicks}>Text</fx-text></fx-group>
<Hand />
