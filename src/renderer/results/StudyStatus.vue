<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { StudyOverview } from '../../core/bridge'
import { sum } from '../../core/evaluation/tally'
import { describeTimeLeft } from '../../core/evaluation/time-left'
import { counted, whole } from '../../core/wording'
import { api } from '../api'
import ProgressBar from '../shared/ProgressBar.vue'
import { useWorkbench } from '../workbench'
import { stateOf } from './states'

const WHY_STOPPED = {
  cancelled: 'This study was cancelled',
  interrupted: 'This study was interrupted when its project closed',
  failed: 'Some jobs failed',
}

const { study } = defineProps<{ study: StudyOverview }>()
const workbench = useWorkbench()

const state = computed(() => stateOf(study))
const progress = computed(() => workbench.progress.get(study.id))
const trained = computed(() =>
  study.runs.filter(({ variation }) => variation?.kind !== 'permutation'),
)
const jobs = computed(() =>
  counted(sum(trained.value.map((run) => study.datasets[run.dataset].folds)), 'job'),
)
const done = computed(() => {
  const finished = sum(trained.value.map((run) => run.finishedFolds.length))
  return `${whole(finished)} of ${jobs.value} done`
})
</script>

<template>
  <section v-if="state !== 'finished'" class="panel row spread" aria-label="Progress">
    <template v-if="state === 'running'">
      <ProgressBar :share="progress?.share ?? 0" />
      <p class="count">
        {{ done
        }}<template v-if="progress?.secondsLeft !== undefined"
          >, {{ describeTimeLeft(progress.secondsLeft) }}</template
        >
      </p>
      <NButton @click="api.studies.cancel({ studyId: study.id })">Cancel</NButton>
    </template>
    <template v-else>
      <p v-if="state === 'ready'">This study is ready to run. It has {{ jobs }}.</p>
      <p v-else>{{ WHY_STOPPED[state] }}, with {{ done }}. Resuming runs only the others.</p>
      <NButton type="primary" @click="api.studies.run({ studyId: study.id })">
        {{ state === 'ready' ? 'Run study' : 'Resume' }}
      </NButton>
    </template>
  </section>
</template>

<style scoped>
section {
  padding-block: 10px;
}
.count {
  min-width: 290px;
  font-variant-numeric: tabular-nums;
}
</style>
