<script setup lang="ts">
import 'fx-elements';
import type {} from 'fx-elements/types/vue';
import { ref } from 'vue';
import Hand from './Hand.vue';

const clicks = ref(0);
const error = ref('');
</script>

<template>
  <fx-sprite
    src="/orange.png"
    :effect="clicks ? 'invert nope' : 'invert'"
    :invert-amount="clicks"
    @fx-error="error = $event.detail.message"
  />
  <fx-button src="/orange.png" :width="200" :disabled="clicks > 0" @click="clicks++"
    >{{ clicks }} clicks</fx-button
  >
  <output>{{ error }}</output>
  <fx-group effect="outline" :outline-width="2"
    ><fx-text effect="hue" :hue-adjust="clicks">Text</fx-text></fx-group
  >
  <Hand />
</template>
