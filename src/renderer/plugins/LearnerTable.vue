<script setup lang="ts">
import { whatItPredicts } from '../../core/learners/suitability'
import type { Capabilities, Manifest } from '../../sdk'

const CAPABILITIES: [keyof Capabilities, string][] = [
  ['numericFeatures', 'numeric features'],
  ['missingValues', 'missing values'],
  ['instanceWeights', 'exemplar weights'],
  ['lexicon', 'a dictionary'],
  ['morphLexicon', 'a lexicon of morphs'],
  ['adapts', 'an earlier model'],
]

defineProps<{ plugin: Manifest }>()

function takes(capabilities: Capabilities): string {
  return CAPABILITIES.flatMap(([key, label]) => (capabilities[key] ? label : [])).join(', ')
}
</script>

<template>
  <table class="ruled full" :aria-label="`Learners of ${plugin.id}`">
    <thead>
      <tr>
        <th class="name">Learner</th>
        <th>How it learns</th>
        <th class="predicts">Predicts</th>
        <th class="takes">Can take</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="learner in plugin.learners" :key="learner.id">
        <th scope="row" class="wraps">{{ learner.name }}</th>
        <td class="wraps">{{ learner.summary }}</td>
        <td class="wraps">{{ whatItPredicts(learner) }}</td>
        <td class="wraps muted">{{ takes(learner.capabilities) || '–' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  overflow-wrap: anywhere;
}
.name {
  width: 170px;
}
.predicts {
  width: 110px;
}
.takes {
  width: 22%;
}
</style>
