<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { objectionTo } from '../../core/formats/column-names'
import { isByMorph } from '../../core/formats/interlinear'
import { guessedCells, type Cells, type TextToken } from '../../core/tagging/page'
import { counted } from '../../core/wording'
import { MORPH_GLOSSES, UNKNOWN_GLOSS } from '../../sdk'
import FormField from '../shared/FormField.vue'
import NoteBox from '../shared/NoteBox.vue'
import ChoiceList from './ChoiceList.vue'
import CompletingInput from './CompletingInput.vue'
import MorphFields from './MorphFields.vue'
import { settling, takingBack } from './changes'
import { useEditing } from './editing'

const { token } = defineProps<{ token: TextToken }>()
const editing = useEditing()
const typed = ref<Cells>({})
const toLikeWords = ref(false)
const cells = computed(() => ({
  ...token.settled,
  ...guessedCells(editing.models, token),
  ...typed.value,
}))

const glosser = computed(() => editing.models.find(({ column }) => column === MORPH_GLOSSES))
const fields = computed(() => {
  const names = editing.models.flatMap(({ columns }) => columns)
  return names
    .filter((name) => !glosser.value?.columns.includes(name) || !isByMorph(name))
    .map((name) => ({
      name,
      label: labelOf(name, names.length),
      known: editing.completions[name] ?? [],
    }))
})
const objection = computed(() =>
  fields.value.map(({ name }) => objectionTo(cells.value[name], name)).find(Boolean),
)

function labelOf(name: string, columns: number): string {
  if (glosser.value?.columns.includes(name)) return `The word’s ${name}`
  return columns > 1 ? name : /^lemma$/i.test(name) ? 'Lemma' : 'Tag'
}

function helpFor(name: string, known: readonly string[]): string | undefined {
  const tag = typed.value[name]?.trim().normalize()
  if (!tag || objection.value || known.some((one) => one.startsWith(tag))) return undefined
  return 'The corpus has no such tag. Press Enter to make it a new one.'
}

function set(toAll: boolean): void {
  if (objection.value) return
  const all = editing.models.flatMap((model) => settling(model, token, cells.value))
  void editing.correct(all, toAll || toLikeWords.value)
  editing.choose(token.row)
  void editing.goOn()
}

// What the user typed stays on show until the page has it.
watch(
  () => JSON.stringify(token.settled),
  () => (typed.value = {}),
)

const form = useTemplateRef('form')
watch(
  [() => editing.focus, form],
  () => {
    if (editing.focus?.on !== 'form') return
    const all = [...(form.value?.querySelectorAll('input') ?? [])]
    const field = all.find(({ value }) => value === UNKNOWN_GLOSS) ?? all[0]
    field?.focus({ preventScroll: true })
    field?.select()
  },
  { flush: 'post' },
)
</script>

<template>
  <section class="panel stack" aria-label="Word" @keydown.esc="editing.choose(token.row)">
    <ChoiceList :token :to-like-words />
    <form
      ref="form"
      class="stack"
      @submit.prevent="set(false)"
      @keydown.ctrl.enter.prevent="set(true)"
      @keydown.meta.enter.prevent="set(true)"
    >
      <MorphFields
        v-if="glosser"
        :model="glosser"
        :token
        :cells
        @change="typed = { ...typed, ...$event }"
      />
      <div v-if="fields.length > 0" class="whole" :class="{ paired: glosser }">
        <FormField
          v-for="{ name, label, known } in fields"
          :key="name"
          v-slot="field"
          :label
          :help="helpFor(name, known)"
        >
          <CompletingInput
            v-bind="field"
            :model-value="cells[name]"
            :known
            @update:model-value="typed = { ...typed, [name]: $event }"
          />
        </FormField>
      </div>
      <NoteBox v-if="objection" problem>{{ objection }}</NoteBox>
      <label v-if="token.alike > 0" class="choice">
        <input v-model="toLikeWords" type="checkbox" />
        Also the {{ counted(token.alike, 'like word') }}
      </label>
      <div class="row spread">
        <NButton size="small" type="primary" attr-type="submit">Set and go on</NButton>
        <button
          v-if="token.corrected.length > 0"
          type="button"
          class="link"
          @click="(editing.correct(takingBack(token)), editing.choose(token.row))"
        >
          Take back your tag
        </button>
      </div>
    </form>
  </section>
</template>

<style scoped>
.whole {
  display: grid;
  gap: 8px;
}
.paired {
  grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
}
</style>
