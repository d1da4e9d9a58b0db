<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { featuresIn } from '../../core/data/sheet'
import { questionWorded } from '../../core/questions/question'
import type { Grouping } from '../../core/splits/groups'
import type { StudyOverview } from '../../core/studies/results'
import { inWords } from '../../core/wording'
import WorkProgress from '../models/WorkProgress.vue'
import ApplyPane from '../predictions/ApplyPane.vue'
import { useWorkbench } from '../workbench'
import FactorViews from './FactorViews.vue'
import FillingOffer from './FillingOffer.vue'
import { useAnswers } from './answers'

const TITLES = {
  views: 'What matters, and how',
  'new-words': 'Try new words',
  editor: 'Fill in the rest',
}

const { study } = defineProps<{ study: StudyOverview }>()
const [workbench, answers] = [useWorkbench(), useAnswers()]
const leadsTo = computed(() => questionWorded(study.question)?.leadsTo)
const dataset = computed(() =>
  workbench.datasets.find(({ id }) => id === study.datasets[0].datasetId),
)
const heldOut = computed(() => {
  const { groupBy, groupIsFeature }: Grouping = 'groupBy' in study.split ? study.split : {}
  const features = dataset.value ? featuresIn(dataset.value) : []
  return groupIsFeature ? undefined : features.find(({ name }) => name === groupBy)?.name
})
const runs = computed(() => answers.runsOf(study))
const models = computed(() => runs.value.flatMap((run) => answers.modelOf(study, run) ?? []))
const untrained = computed(() => runs.value.filter((run) => !answers.modelOf(study, run)))
</script>

<template>
  <section
    v-if="dataset && leadsTo && leadsTo !== 'wug-test' && runs.length > 0"
    class="stack answer"
    :aria-label="TITLES[leadsTo]"
  >
    <h2>{{ TITLES[leadsTo] }}</h2>
    <template v-if="models.length > 0">
      <FactorViews v-if="leadsTo === 'views'" :models :held-out />
      <ApplyPane v-else-if="leadsTo === 'new-words'" :key="models[0].id" :model="models[0]" />
      <FillingOffer v-else :model="models[0]" :dataset />
    </template>
    <template v-if="answers.training.has(study.id)">
      <p class="muted">Learning from all rows…</p>
      <WorkProgress task="training" />
    </template>
    <div v-else-if="untrained.length > 0" class="row">
      <NButton @click="answers.train(study, untrained)">Learn from all rows</NButton>
      <p class="muted">This needs a model of {{ inWords(untrained.map(({ label }) => label)) }}.</p>
    </div>
  </section>
</template>

<style scoped>
/* A few words are enough here, and the scores should stay in sight. */
.answer :deep(textarea) {
  height: 90px;
}
/* The dashboard shows the progress of these panes' work already. */
.answer :deep(.with-aside [aria-label='Progress']) {
  display: none;
}
</style>
