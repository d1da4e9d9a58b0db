<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import type { ModelPart } from '../../core/models/pages'
import { isChart } from '../../core/reports/blocks/chart-table'
import { blockOfView } from '../../core/reports/views/block'
import { entryPhrase, nounOf } from '../../core/reports/views/families'
import { listNote } from '../../core/reports/views/list-table'
import { plainViews } from '../../core/reports/views/plain'
import { firstViews, isWarning } from '../../core/reports/views/report'
import { conditionsPhrase, type Phrase } from '../../core/reports/views/sentences'
import { hasDistributions, treeFigures } from '../../core/reports/views/tree-blocks'
import type { RuleListView, Settings, View } from '../../sdk'
import { api } from '../api'
import ReportBlock from '../reports/ReportBlock.vue'
import TitledBlock from '../reports/TitledBlock.vue'
import type { MenuItem } from '../shared/MenuButton.vue'
import NoteBox from '../shared/NoteBox.vue'
import SelectField from '../shared/SelectField.vue'
import RuleTable from './RuleTable.vue'
import TreeDiagram from './TreeDiagram.vue'
import ValueClasses from './ValueClasses.vue'

const { views } = defineProps<{
  views: readonly View[]
  /** Whether they show a saved model, whose rules lead to their instances and can be edited. */
  isSaved?: boolean
  /** The dataset in whose recipe their value classes can be used. */
  datasetId?: number
  /** Listening for it shows the buttons that offer other settings. */
  onOffer?: (settings: Settings) => void
}>()
defineEmits<{ open: [part: ModelPart, phrase: Phrase]; edit: [view: RuleListView] }>()
// Warnings and the first views are always in sight. Of any further views, the user picks one.
const warnings = computed(() => views.filter(isWarning))
const others = computed(() => views.filter((view) => !isWarning(view)))
const firsts = computed(() => firstViews(others.value).length)
const choice = ref<number>()
const picked = computed({
  get: () => choice.value ?? firsts.value,
  set: (at) => (choice.value = at),
})
const showsList = ref(false)
const further = computed(() =>
  others.value.map(({ title }, value) => ({ value, label: title })).slice(firsts.value),
)
const shown = computed(() =>
  [...others.value.keys()]
    .filter((at) => at < firsts.value || at === picked.value)
    .map((at) => {
      const view = others.value[at]
      const isDrawn = view.kind === 'tree' && hasDistributions(view)
      const figures = isDrawn ? treeFigures(view).filter(isChart) : []
      const note = view.kind === 'rule-list' ? listNote(view) : view.note
      return { at, view, block: blockOfView(view), figures, note }
    }),
)

function asText(view: View): MenuItem[] {
  const choose = (): Promise<void> =>
    api.models.exportView({ name: view.title, extension: '.txt', content: plainViews([view]) })
  return [{ label: 'Plain text…', group: 'Save the view as', choose }]
}
</script>

<template>
  <div class="views">
    <div v-if="warnings.length > 0" class="stack warnings">
      <NoteBox v-for="({ title, paragraphs, note, offer }, at) in warnings" :key="at" problem>
        <strong>{{ title }}</strong>
        <p v-for="(paragraph, line) in [paragraphs, note ?? []].flat()" :key="line">
          {{ paragraph }}
        </p>
        <template v-if="offer && onOffer" #actions>
          <NButton size="small" @click="onOffer(offer.settings)">{{ offer.label }}</NButton>
        </template>
      </NoteBox>
    </div>
    <section
      v-for="({ at, view, block, figures, note }, place) in shown"
      :key="place"
      class="stack"
      :class="view.kind"
    >
      <SelectField
        v-if="at >= firsts && further.length > 1"
        v-model="picked"
        class="picker"
        label="More views"
        :options="further"
      />
      <ReportBlock v-if="block" :key="at" :block :more-exports="asText(view)" />
      <ReportBlock v-for="(figure, part) in figures" :key="`${at} ${part}`" :block="figure" />
      <button
        v-if="figures.length > 0"
        class="link picker"
        :aria-expanded="showsList"
        @click="showsList = !showsList"
      >
        {{ showsList ? 'Hide the list' : 'Show this tree as a list' }}
      </button>
      <ValueClasses
        v-if="view.kind === 'value-classes'"
        :key="`classes ${at}`"
        :view
        :dataset-id
        :more-exports="asText(view)"
      />
      <TitledBlock
        v-else-if="!block && (figures.length === 0 || showsList)"
        :key="`own ${at}`"
        :title="figures.length > 0 ? `${view.title}, as a list` : view.title"
        :notes="note && figures.length === 0 ? [note] : []"
        :exports="asText(view)"
      >
        <TreeDiagram
          v-if="view.kind === 'tree'"
          :view
          :has-instances="isSaved && !view.isInner"
          @open="
            $emit(
              'open',
              { conditions: $event },
              $event.length > 0 ? conditionsPhrase($event) : ['All instances'],
            )
          "
        />
        <RuleTable v-else-if="view.kind === 'rule-list'" :view>
          <template v-if="isSaved && view.parts" #tools>
            <NButton size="small" @click="$emit('edit', view)"
              >Edit the {{ nounOf(view).many }}</NButton
            >
          </template>
          <template v-if="isSaved && !view.isInner" #actions="{ rule }">
            <button
              class="link"
              :aria-label="`Instances of ${nounOf(view).one} ${rule + 1}`"
              @click="$emit('open', { list: view.id, rule }, entryPhrase(view.rules[rule], view))"
            >
              Instances
            </button>
          </template>
        </RuleTable>
      </TitledBlock>
      <NButton
        v-if="view.kind === 'text' && view.offer && onOffer"
        class="picker"
        size="small"
        @click="onOffer(view.offer.settings)"
        >{{ view.offer.label }}</NButton
      >
    </section>
  </div>
</template>

<style scoped>
.views {
  display: flex;
  flex-wrap: wrap;
  gap: 28px 40px;
}
section {
  min-width: min(300px, 100%);
  max-width: 100%;
}
.bar-chart,
.scatter-plot,
.interval-chart,
.line-chart {
  flex: 1 1 340px;
  max-width: 640px;
}
.warnings,
.text,
.heat-map,
.tree,
.rule-list,
.value-classes,
section:has(.picker) {
  flex: 1 1 100%;
}
.picker {
  align-self: start;
}
</style>
