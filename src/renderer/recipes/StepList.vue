<script setup lang="ts">
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, X } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import { makesInstances, withStepAtEnd } from '../../core/recipes/offers'
import { RECIPE_VERSION } from '../../core/recipes/recipe'
import { STEPS } from '../../core/recipes/steps'
import { api } from '../api'
import { useDraft } from './draft'
import StepButton from './StepButton.vue'
import StepForm from './StepForm.vue'

const draft = useDraft()
const isAdding = ref(false)

const offers = computed(() => {
  const ids = Object.keys(STEPS).filter((id) => draft.placeOf(id) !== undefined)
  return Object.entries({
    'Make instances': ids.filter(makesInstances),
    'Columns and rows': ids.filter((id) => !makesInstances(id)),
  }).filter(([, some]) => some.length > 0)
})

function add(id: string): void {
  draft.addStep(id)
  isAdding.value = false
}

function move(from: number, to: number): void {
  draft.steps = draft.steps.toSpliced(from, 1).toSpliced(to, 0, draft.steps[from])
  draft.openStep = undefined
}

function remove(at: number): void {
  draft.steps = draft.steps.toSpliced(at, 1)
  draft.openStep = undefined
}

async function open(): Promise<void> {
  const recipe = await api.recipes.open()
  if (!recipe) return
  const adopt = (): void => {
    draft.file = { ...draft.file, reading: { ...draft.file.reading, ...recipe.reading } }
    draft.steps = recipe.steps
  }
  if (draft.steps.length === 0) adopt()
  else draft.replace('This recipe has replaced the one that you had begun.', adopt)
  draft.openStep = undefined
}

async function save(): Promise<void> {
  const filled = draft.preview?.recipe.steps ?? []
  const classStep = draft.preview?.choices?.numericClass?.step
  const steps = classStep ? withStepAtEnd(filled, classStep) : filled
  const { name, reading } = draft.file
  await api.recipes.save({ name, recipe: { version: RECIPE_VERSION, reading, steps } })
}
</script>

<template>
  <div class="row spread">
    <NButton :aria-expanded="isAdding" :disabled="!draft.preview" @click="isAdding = !isAdding"
      >Add a step</NButton
    >
    <div class="row">
      <button class="link" @click="open">Open a recipe…</button>
      <button
        class="link"
        :disabled="draft.steps.length === 0 || draft.waiting || !!draft.problem"
        @click="save"
      >
        Save it…
      </button>
    </div>
  </div>
  <template v-if="isAdding">
    <section v-for="[title, ids] in offers" :key="title" class="stack offers">
      <h3>{{ title }}</h3>
      <StepButton v-for="id in ids" :id :key="id" @click="add(id)" />
    </section>
  </template>

  <section
    v-for="({ step }, at) in draft.steps"
    :key="`${at} ${step}`"
    class="panel stack step"
    :aria-label="`Step ${at + 1}`"
  >
    <div class="title">
      <button
        class="link name"
        :aria-expanded="at === draft.openStep"
        @click="draft.openStep = at === draft.openStep ? undefined : at"
      >
        <component :is="at === draft.openStep ? ChevronDown : ChevronRight" :size="16" />
        {{ at + 1 }}. {{ STEPS[step].label }}
      </button>
      <template v-if="draft.steps.length > 1">
        <NButton
          quaternary
          size="tiny"
          :aria-label="`Move step ${at + 1} up`"
          :disabled="at === 0"
          @click="move(at, at - 1)"
        >
          <ArrowUp :size="14" />
        </NButton>
        <NButton
          quaternary
          size="tiny"
          :aria-label="`Move step ${at + 1} down`"
          :disabled="at === draft.steps.length - 1"
          @click="move(at, at + 1)"
        >
          <ArrowDown :size="14" />
        </NButton>
      </template>
      <NButton quaternary size="tiny" :aria-label="`Remove step ${at + 1}`" @click="remove(at)">
        <X :size="14" />
      </NButton>
    </div>
    <StepForm v-if="at === draft.openStep" :at />
  </section>
</template>

<style scoped>
.step {
  padding-block: 10px;
}
.title {
  display: flex;
  align-items: center;
}
.name {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 4px;
  margin-left: -4px;
  color: inherit;
  font-weight: 600;
}
.name svg {
  flex: none;
}
.offers {
  gap: 6px;
}
</style>
