<script setup lang="ts">
import { computed, nextTick, ref, useId, useTemplateRef, watch } from 'vue'
import { QUESTIONS, type OfferedQuestion, type Target } from '../../core/questions/question'

const { offered, chosenClass } = defineProps<{
  offered: OfferedQuestion
  /** The class that the user has chosen in the form below. */
  chosenClass?: string
  disabled: boolean
}>()
defineEmits<{ ask: [target: Target] }>()
const helpId = useId()
const question = computed(() => QUESTIONS[offered.id])
const column = ref(chosenClass)
watch(
  () => chosenClass,
  (name) => (column.value = name),
)
const target = computed(
  () => offered.targets.find((one) => one.column === column.value) ?? offered.targets[0],
)

const isChoosing = ref(false)
const list = useTemplateRef('list')
async function startChoosing(): Promise<void> {
  isChoosing.value = true
  await nextTick()
  list.value?.focus()
}
</script>

<template>
  <div class="card">
    <button
      class="ask"
      :aria-label="question.label"
      :aria-describedby="helpId"
      :disabled
      @click="$emit('ask', target)"
    >
      <strong>{{ question.label }}</strong>
      <span :id="helpId" class="about">
        <span>
          {{ question.verb }} <bdi>“{{ target.column }}”</bdi>
          <template v-if="target.word">
            from <bdi>“{{ target.word }}”</bdi></template
          >
        </span>
        <span class="help">{{ question.help }}</span>
      </span>
    </button>
    <template v-if="offered.targets.length > 1">
      <select
        v-if="isChoosing"
        ref="list"
        :aria-label="`Column for “${question.label}”`"
        :value="target.column"
        @change="column = list?.value"
      >
        <option v-for="one in offered.targets" :key="one.column" :value="one.column">
          {{ one.column }}
        </option>
      </select>
      <button
        v-else
        class="link"
        :aria-label="`Another column for “${question.label}”`"
        @click="startChoosing"
      >
        Another column
      </button>
    </template>
  </div>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  min-width: 0;
  border: 1px solid var(--edge);
  border-radius: 8px;
}
.card:has(.ask:enabled:hover) {
  border-color: var(--accent);
  background: var(--panel);
}
.ask {
  display: grid;
  flex: 1;
  align-content: start;
  gap: 4px;
  padding: 10px 14px;
  border: 0;
  border-radius: 8px;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  overflow-wrap: anywhere;
  cursor: pointer;
}
.ask:disabled {
  cursor: progress;
}
strong {
  color: var(--accent);
  font-size: 15px;
  font-weight: 600;
}
.about {
  display: grid;
  gap: 2px;
}
.link,
select {
  align-self: start;
  max-width: calc(100% - 28px);
  margin: 0 14px 10px;
}
.link {
  font-size: 12.5px;
}
</style>
