<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { ModelOverview, NamedFile } from '../../core/api'
import { withNearest, type UnseenValue } from '../../core/models/unseen'
import WorkProgress from '../models/WorkProgress.vue'
import { useModels } from '../models/state'
import NewDataInput from '../sheets/NewDataInput.vue'
import { withReading } from '../sheets/reading'
import PredictionList from './PredictionList.vue'

const { model } = defineProps<{ model: ModelOverview }>()
const models = useModels()
const given = shallowRef<string | NamedFile>('')
const list = ref<InstanceType<typeof PredictionList>>()

function correct(line: number, unseen: UnseenValue): void {
  if (typeof given.value === 'string')
    given.value = withNearest(given.value, line, unseen, model.facts.inputs.columns)
}
</script>

<template>
  <div class="with-aside">
    <div class="stack">
      <WorkProgress task="applying" />
      <PredictionList
        v-if="given"
        ref="list"
        :key="models.revision"
        :model-id="model.id"
        :given
        :typed-columns="typeof given === 'string' ? model.facts.inputs.columns : []"
        @correct="correct"
        @mend="given = withReading(given, $event)"
      />
      <p v-else class="muted">The predictions appear here as you type.</p>
    </div>
    <NewDataInput
      v-model="given"
      :inputs="model.facts.inputs"
      :found="list?.reading"
      :waiting="list?.waiting ?? false"
    />
  </div>
</template>
