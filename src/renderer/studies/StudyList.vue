<script setup lang="ts">
import { describeSplit } from '../../core/reports/study-words'
import { api } from '../api'
import { STATE_LABELS, stateOf } from '../results/states'
import { useWorkbench } from '../workbench'
import { useDraft } from './draft'

const workbench = useWorkbench()
const draft = useDraft()
</script>

<template>
  <section class="stack">
    <h2>Studies in this project</h2>
    <ul class="stack">
      <li v-for="study in workbench.studies.toReversed()" :key="study.id" :aria-label="study.name">
        <div class="row spread">
          <button type="button" class="link name" @click="workbench.showStudy(study.id)">
            <bdi>{{ study.name }}</bdi>
          </button>
          <div class="row">
            <button type="button" class="link" @click="draft.copyFrom(study)">
              Use its settings
            </button>
            <button type="button" class="link" @click="api.studies.delete({ studyId: study.id })">
              Delete
            </button>
          </div>
        </div>
        <p class="help">
          {{ STATE_LABELS[stateOf(study)] }} · <bdi>{{ study.datasetName }}</bdi> ·
          {{ describeSplit(study) }}
        </p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.name {
  font-weight: 600;
}
</style>
