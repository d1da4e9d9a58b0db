<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { DatasetOverview } from '../../core/api'
import { sum } from '../../core/data/tally'
import type { StudyPreview } from '../../core/studies/design'
import { describeSplit } from '../../core/studies/study-words'
import { counted } from '../../core/wording'
import TaggingForm from '../settings/TaggingForm.vue'
import DurationNotes from '../shared/DurationNotes.vue'
import FormField from '../shared/FormField.vue'
import NoteBox from '../shared/NoteBox.vue'
import FoldPreview from './FoldPreview.vue'
import TestingForm from './TestingForm.vue'
import { useDraft } from './draft'
import { splittingColumn } from './testing'

const { dataset, preview, problem } = defineProps<{
  dataset: DatasetOverview
  preview?: StudyPreview
  problem?: string
  isStarting: boolean
}>()
defineEmits<{ start: [where: 'here' | 'cluster'] }>()
const draft = useDraft()

const splits = computed(() => preview?.splits ?? [])
const names = computed(() => [dataset, ...draft.others].map(({ name }) => name))
/** The last preview stays until the next comes. A question about its column would block the form. */
const ungrouped = computed(() => {
  const own = splits.value.filter(({ column }) => column === splittingColumn(draft.testing))
  return sum(own.map((split) => split.ungrouped))
})
/** The form asks the question, so the refusal that asks it too is not shown. */
const isAsking = computed(() => ungrouped.value > 0 && !draft.testing.missingGroup)
const hasNothingNew = computed(() => Boolean(draft.extended) && preview?.workload?.jobs === 0)

const workload = computed(() => {
  if (draft.suited.length === 0) return 'Tick at least one learner.'
  if (isAsking.value) return 'Say what a missing value means.'
  if (!draft.request) return 'Fill in how to test.'
  if (hasNothingNew.value) return 'The study has these runs already.'
  if (!preview?.workload?.runs) return problem ? '' : 'Counting the jobs…'
  const { runs, jobs } = preview.workload
  const foldCounts = new Set(
    draft.extended?.datasets.map(({ folds }) => folds) ??
      splits.value.map(({ testSizes }) => testSizes.length),
  )
  return foldCounts.size === 1
    ? `${counted(runs, 'run')} × ${counted(jobs / runs, 'fold')} = ${counted(jobs, 'job')}`
    : `${counted(runs, 'run')}, ${counted(jobs, 'job')}`
})
</script>

<template>
  <div class="panel plan">
    <div v-if="draft.extended" class="stack choices">
      <p>
        The new learners get the stored folds of <bdi>“{{ draft.extended.name }}”</bdi>:
        {{ describeSplit(draft.extended) }}. Only what is new runs.
      </p>
      <button type="button" class="link" @click="draft.extend()">Set up a new study instead</button>
    </div>
    <div v-else class="stack choices">
      <TestingForm :dataset :ungrouped :has-copies="splits.some((split) => split.hasCopies)" />
      <section v-if="splits.length > 0 && !isAsking" aria-label="The folds" class="stack">
        <FoldPreview
          v-for="(split, at) in splits"
          :key="at"
          :split
          :dataset-name="splits.length > 1 ? names[at] : undefined"
        />
      </section>
      <TaggingForm v-if="draft.hasTaggers" v-model="draft.tagging" :dataset-id="dataset.id" />
      <FormField v-slot="field" label="Name of the study">
        <input v-bind="field" v-model="draft.name" dir="auto" :placeholder="draft.usualName" />
      </FormField>
    </div>
    <div class="stack start">
      <NoteBox v-if="problem && !isAsking" problem>{{ problem }}</NoteBox>
      <DurationNotes :warnings="(draft.request && preview?.durationWarnings) || []" />
      <NButton
        type="primary"
        :disabled="draft.suited.length === 0 || hasNothingNew"
        :loading="isStarting"
        @click="$emit('start', 'here')"
        >{{ draft.extended ? 'Add and run' : 'Run study' }}</NButton
      >
      <p class="help jobs" aria-live="polite">{{ workload }}</p>
      <button
        type="button"
        class="link cluster"
        :disabled="draft.suited.length === 0 || hasNothingNew"
        @click="$emit('start', 'cluster')"
      >
        Set it up for a cluster instead
      </button>
    </div>
  </div>
</template>

<style scoped>
/* The button stays in sight, and in one place: a preview that moved it would cost a click. */
.plan {
  position: sticky;
  top: 16px;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  height: calc(100vh - 120px);
  padding: 0;
}
.choices {
  padding: 16px 16px 4px;
  overflow-y: auto;
}
.choices > .link {
  align-self: start;
}
.start {
  gap: 6px;
  padding: 10px 16px 12px;
}
.cluster {
  align-self: center;
}
.jobs {
  min-height: 1lh;
  text-align: center;
}
</style>
