<script setup lang="ts">
import { ref } from 'vue';

const cards = ref(['Slash', 'Frost', 'Venom']);
const played = ref<string[]>([]);
const cue = ref('');
</script>

<template>
  <fx-panel src="/orange.png" slice="8" :title="cue">
    <fx-sprite
      v-for="card in cards"
      :key="card"
      src="/orange.png"
      :alt="card"
      exit-effect="invert"
      play-duration="60s"
      :hidden="played.includes(card)"
      @click="played.push(card)"
      @fx-exit="cards = cards.filter((other) => other !== card)"
    />
    <fx-meter src="/orange.png" :value="cards.length" :max="3" direction="up" aria-label="Cards" />
    <fx-sprite
      src="/orange.png"
      :columns="2"
      :animation="played.length ? 'all' : undefined"
      :repeat="1"
      cues="hit: 1"
      @fx-cue="cue = $event.detail.toUpperCase()"
    />
  </fx-panel>
</template>
