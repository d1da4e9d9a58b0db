<script setup lang="ts">
import { NButton } from 'naive-ui'
import { onMounted, ref } from 'vue'
import type { DatasetOverview } from '../../core/bridge'
import { translateForDataset } from '../../core/timbl/for-dataset'
import { useFocusReturn } from '../shared/focus'
import FormField from '../shared/FormField.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import { useDraft } from './draft'

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
const emit = defineEmits<{ close: [notes: string[]] }>()
const draft = useDraft()
const line = ref('')
const input = ref<HTMLInputElement>()
useFocusReturn()
onMounted(() => input.value?.focus())

const { perform, problem } = useAction(async () => {
  const columns = dataset.columns.map(({ name }) => name)
  const { learner, settings, leaveOneOut, notes } = translateForDataset(line.value, {
    columns,
    roles: dataset.roles,
  })
  draft.add(learner, settings)
  if (leaveOneOut) Object.assign(draft.testing, { kind: 'leave-one-out', groupBy: undefined })
  emit('close', notes)
})
</script>

<template>
  <div class="panel stack">
    <FormField
      v-slot="field"
      label="TiMBL line"
      help="A whole command, or only its options. It is added as a learner, whose settings you can then read and change."
    >
      <input
        v-bind="field"
        ref="input"
        v-model="line"
        placeholder="-a0 -mM -k3 -dID"
        @keydown.enter.prevent="perform"
      />
    </FormField>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <div class="row">
      <NButton type="primary" @click="perform">Add this learner</NButton>
      <NButton @click="$emit('close', [])">Cancel</NButton>
    </div>
  </div>
</template>
