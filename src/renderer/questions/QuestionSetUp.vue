<script setup lang="ts">
import { computed } from 'vue'
import { STEPS } from '../../core/recipes/steps'
import { listed } from '../../core/wording'
import RolesPanel from '../data/RolesPanel.vue'
import { useDraft } from '../studies/draft'
import { useWorkbench } from '../workbench'

const MOST_NAMED = 40

const workbench = useWorkbench()
const draft = useDraft()

const facts = computed(() => {
  const { dataset } = workbench
  if (!dataset) return []
  const { groupBy, groupIsFeature } = draft.testing
  const features = draft.features
    .map(({ name }) => name)
    .filter((name) => name !== groupBy || groupIsFeature)
  const together = groupBy === undefined ? dataset.together : [groupBy]
  const steps = dataset.recipe?.steps.filter(({ step }) => step !== 'choose-class') ?? []
  return Object.entries({
    'To predict': dataset.predicts,
    From: dataset.isCorpus ? 'The words, in their sentences' : listed(features, MOST_NAMED),
    'Left out': dataset.isCorpus ? '' : listed(dataset.roles.ignored, MOST_NAMED),
    Recipe: listed(steps.map(({ step }) => STEPS[step].label)),
    'Held out by': listed(together),
  }).filter(([, value]) => value)
})
</script>

<template>
  <section v-if="draft.asked && workbench.dataset" class="stack set-up" aria-label="The question">
    <h2>{{ draft.asked.label }}</h2>
    <dl>
      <template v-for="[term, value] in facts" :key="term">
        <dt class="muted">{{ term }}</dt>
        <dd>
          <bdi>{{ value }}</bdi>
        </dd>
      </template>
    </dl>
    <RolesPanel :key="workbench.dataset.id" :dataset="workbench.dataset" />
  </section>
</template>

<style scoped>
.set-up {
  gap: 8px;
}
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 2px 16px;
  margin: 0;
}
dd {
  margin: 0;
  overflow-wrap: anywhere;
}
</style>
