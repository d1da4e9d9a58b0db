<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { blockOfView } from '../../core/reports/views/block'
import { figureWriter, setPhrase } from '../../core/reports/views/sentences'
import { classTable, dendrogramOf } from '../../core/reports/views/value-classes'
import { setText, type ValueClassesView } from '../../sdk'
import { blockExports } from '../reports/exporting'
import ReportBlock from '../reports/ReportBlock.vue'
import TitledBlock from '../reports/TitledBlock.vue'
import type { MenuItem } from '../shared/MenuButton.vue'
import ClassNaming from './ClassNaming.vue'
import PhraseText from './PhraseText.vue'

const { view, moreExports } = defineProps<{
  view: ValueClassesView
  moreExports: readonly MenuItem[]
  /** The dataset in whose recipe a group can be used. */
  datasetId?: number
}>()
const table = computed(() => classTable(view))
const write = computed(() => figureWriter(table.value.rows))
const exports = computed(() => {
  const block = blockOfView(table.value)
  return [...(block ? blockExports(block) : []), ...moreExports]
})
const naming = shallowRef<readonly string[]>()
</script>

<template>
  <div class="classes">
    <TitledBlock :title="view.title" :notes="[table.note ?? []].flat()" :exports>
      <div class="scrolls" tabindex="0" role="group" :aria-label="view.title">
        <table class="ruled full" :aria-label="view.title">
          <thead>
            <tr>
              <th v-for="(name, at) in table.columns" :key="at" :class="{ number: at > 0 }">
                {{ name }}
              </th>
              <th v-if="datasetId !== undefined"><span class="unseen">Actions</span></th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ values, naturalClass }, row) in view.classes" :key="row">
              <td class="wraps">{{ naturalClass }} <PhraseText :phrase="setPhrase(values)" /></td>
              <td v-for="(cell, at) in table.rows[row].slice(1)" :key="at" class="number">
                {{ write(cell, at + 1) }}
              </td>
              <td v-if="datasetId !== undefined">
                <button
                  class="link"
                  :aria-label="`Name ${setText(values)}`"
                  @click="naming = values"
                >
                  Name…
                </button>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </TitledBlock>
    <ReportBlock :block="dendrogramOf(view)" />
    <ClassNaming
      v-if="naming && datasetId !== undefined"
      :view
      :group="naming"
      :dataset-id
      @close="naming = undefined"
    />
  </div>
</template>

<style scoped>
.classes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 40px;
}
.wraps {
  overflow-wrap: anywhere;
}
</style>
