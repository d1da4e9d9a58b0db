<script setup lang="ts">
import type { Screen } from '../../core/api'
import { QUESTIONS, type QuestionId, type Target } from '../../core/questions/question'
import { choicesFor, learnersFor } from '../../core/questions/set-up'
import type { Asked } from '../import/asked'
import { useModels } from '../models/state'
import { useDraft as useDatasetDraft } from '../recipes/draft'
import { traitsOf, useLearners } from '../settings/learners'
import { useDraft as useStudyDraft } from '../studies/draft'
import { useWorkbench } from '../workbench'
import QuestionCard from './QuestionCard.vue'
import { announced } from './announced'

defineProps<{ isSaving: boolean }>()
const emit = defineEmits<{ ask: [next: Screen, asked: Asked] }>()
const draft = useDatasetDraft()
const [workbench, learners, models] = [useWorkbench(), useLearners(), useModels()]

function ask(id: QuestionId, target: Target): void {
  const question = QUESTIONS[id]
  const isWugTest = question.leadsTo === 'wug-test'
  emit('ask', isWugTest ? 'Models' : 'Studies', {
    choices: choicesFor(target, draft),
    async onImported(datasetId) {
      const dataset = await announced(() => workbench.datasets.find(({ id }) => id === datasetId))
      workbench.datasetId = datasetId
      if (!isWugTest) return useStudyDraft().setUpFor(question, dataset)
      models.compareWithPeople(learnersFor(question, learners.all, traitsOf(dataset)))
    },
  })
}
</script>

<template>
  <section v-if="draft.preview?.questions.length" aria-label="Questions" class="stack">
    <h2>What would you like to do with it?</h2>
    <div class="cards">
      <QuestionCard
        v-for="offered in draft.preview.questions"
        :key="offered.id"
        :offered
        :chosen-class="draft.roles.class"
        :disabled="isSaving || draft.waiting || !workbench.registry"
        @ask="ask(offered.id, $event)"
      />
    </div>
    <p class="help">You see the set-up before anything runs. Or make your own, below.</p>
  </section>
</template>

<style scoped>
.stack {
  gap: 8px;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
  gap: 12px;
}
.cards:not(:has(> :nth-child(3))) {
  grid-template-columns: repeat(2, minmax(0, 420px));
}
</style>
