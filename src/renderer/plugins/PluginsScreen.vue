<script setup lang="ts">
import type { Capabilities } from '../../sdk'
import { api } from '../api'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import ScreenHeader from '../shared/ScreenHeader.vue'

const CAPABILITIES: [keyof Capabilities, string][] = [
  ['numericFeatures', 'numbers'],
  ['missingValues', 'missing values'],
  ['instanceWeights', 'exemplar weights'],
  ['lexicon', 'a dictionary'],
  ['adapts', 'an earlier model'],
]

const { answer: registry } = useAnswer(() => api.plugins.list())

function takes(capabilities: Capabilities): string {
  return CAPABILITIES.flatMap(([key, label]) => (capabilities[key] ? label : [])).join(', ')
}
</script>

<template>
  <!-- Nothing else here takes the focus, without which the keyboard cannot scroll. -->
  <div v-if="registry" class="screen" tabindex="0">
    <ScreenHeader title="Plugins">
      Every learner comes from a plugin. To add one that you trust, put its folder in
      {{ registry.folder }} and start Kindred again.
    </ScreenHeader>
    <NoteBox v-for="problem in registry.problems" :key="problem" problem>{{ problem }}</NoteBox>

    <section v-for="(plugin, index) in registry.plugins" :key="index" class="stack">
      <div class="row">
        <h2>{{ plugin.id }}</h2>
        <span class="help"
          >version {{ plugin.version }} ·
          {{ plugin.builtIn ? 'built in' : 'installed by you' }}</span
        >
      </div>
      <table class="ruled full" :aria-label="`Learners of ${plugin.id}`">
        <thead>
          <tr>
            <th class="name">Learner</th>
            <th>How it learns</th>
            <th class="takes">Can take</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="learner in plugin.learners" :key="learner.id">
            <th scope="row" class="wraps">{{ learner.name }}</th>
            <td class="wraps">{{ learner.summary }}</td>
            <td class="wraps muted">{{ takes(learner.capabilities) }}</td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
</template>

<style scoped>
.name {
  width: 170px;
}
.takes {
  width: 220px;
}
</style>
