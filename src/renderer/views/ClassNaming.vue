<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, onMounted, ref, useId } from 'vue'
import { foundClassStep } from '../../core/recipes/steps/value-class'
import { counted } from '../../core/wording'
import { membersOfNodes, type ValueClassesView } from '../../sdk'
import DataText from '../shared/DataText.vue'
import FormField from '../shared/FormField.vue'
import ModalDialog from '../shared/ModalDialog.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import { useWorkbench } from '../workbench'

const { view, group, datasetId } = defineProps<{
  view: ValueClassesView
  group: readonly string[]
  datasetId: number
}>()
defineEmits<{ close: [] }>()
const workbench = useWorkbench()
const formId = useId()
const field = ref<HTMLInputElement>()
onMounted(() => field.value?.focus())

const name = ref('')
const values = ref([...group])
/** As in the tree, so that any of its branches is a run of them. */
const all = (membersOfNodes(view.values.length, view.joins).at(-1) ?? []).map(
  (at) => view.values[at],
)
const isReady = computed(() => name.value.trim() !== '' && values.value.length > 0)
const dataset = computed(() => workbench.datasets.find(({ id }) => id === datasetId))

const { perform, problem, waiting } = useAction(() => {
  const named = { name: name.value.trim(), columns: view.features, values: [...values.value] }
  return workbench.revise(datasetId, 'Recipe', (steps) => foundClassStep(named, steps))
})
</script>

<template>
  <ModalDialog content-label="Value class" @close="$emit('close')">
    <template #title>Name a value class</template>
    <form :id="formId" class="stack loose" @submit.prevent="isReady && perform()">
      <FormField v-slot="own" label="Name" help="What its values have in common, such as vowel.">
        <input ref="field" v-bind="own" v-model="name" dir="auto" />
      </FormField>
      <fieldset>
        <legend>Values</legend>
        <div class="values">
          <label v-for="value in all" :key="value" class="choice">
            <input v-model="values" type="checkbox" :value /><DataText :text="value" />
          </label>
        </div>
      </fieldset>
    </form>
    <NoteBox>
      A model found this group with the help of the answers. A study of the same rows may therefore
      score too high, and its results will say so. A separate test file gives a fair score.
    </NoteBox>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <template #status>
      For {{ counted(view.features.length, 'column') }} of <bdi>{{ dataset?.name }}</bdi>
    </template>
    <template #buttons="{ close }">
      <NButton @click="close">Cancel</NButton>
      <NButton
        type="primary"
        attr-type="submit"
        :form="formId"
        :disabled="!isReady"
        :loading="waiting"
      >
        Use it in the recipe
      </NButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  padding: 4px;
}
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 4px;
  font-weight: 600;
}
.values {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 20px;
}
.choice {
  min-height: 24px;
}
</style>
