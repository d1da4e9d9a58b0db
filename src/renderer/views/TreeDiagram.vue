<script setup lang="ts">
import { ChevronDown, ChevronUp, ZoomIn, ZoomOut } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, nextTick, ref, watch } from 'vue'
import { conditionPhrase, figureWriter } from '../../core/reports/views/sentences'
import { conditionsOf, pathTo } from '../../core/reports/views/tree'
import { treeSvg } from '../../core/reports/views/tree-svg'
import { counted, whole } from '../../core/wording'
import type { Condition, TreeView } from '../../sdk'
import { api } from '../api'
import PhraseText from './PhraseText.vue'
import TreeBranch from './TreeBranch.vue'
import { useTree } from './tree-state'

// In pixels.
const FONT_SIZES = [8, 10, 12, 14, 17, 21]
const MOST_HEIGHT = 440
/** Rows are drawn this far above and below the frame, so that the keyboard can reach them. */
const SPARE_ROWS = 8

const { view } = defineProps<{ view: TreeView; hasInstances?: boolean }>()
defineEmits<{ open: [conditions: Condition[]] }>()
const tree = useTree(view)
const { rows, query, matches, root } = tree
const write = figureWriter(view.nodes.map(({ figures }) => figures))

const frame = ref<HTMLElement>()
const scrolled = ref(0)
const zoom = ref(FONT_SIZES.indexOf(14))
const rowHeight = computed(() => 2 * FONT_SIZES[zoom.value])
const drawn = computed(() => {
  const count = Math.ceil(MOST_HEIGHT / rowHeight.value) + 2 * SPARE_ROWS
  const top = Math.floor(scrolled.value / rowHeight.value) - SPARE_ROWS
  const start = Math.max(0, Math.min(top, rows.value.length - count))
  const own = rows.value.slice(start, start + count)
  return { own, above: start, below: rows.value.length - start - own.length }
})
const trail = computed(() =>
  pathTo(view, root.value).map((node) => ({ node, ...view.nodes[node] })),
)

const found = ref(0)
watch(matches, () => find(0))

async function find(position: number): Promise<void> {
  const { length } = matches.value
  if (length === 0) return
  found.value = (position + length) % length
  const row = tree.reveal(matches.value[found.value])
  await nextTick()
  frame.value?.scrollTo({ top: row * rowHeight.value - MOST_HEIGHT / 3 })
}

function zoomInto(node: number): void {
  tree.zoomInto(node)
  frame.value?.scrollTo(0, 0)
  frame.value?.focus()
}

function foldAll(): void {
  tree.setOpen(view.nodes.keys(), false)
  tree.setOpen([root.value], true)
}

function exportSvg(): Promise<void> {
  const content = treeSvg(view, tree.unfolding.value)
  return api.models.exportView({ name: view.title, extension: '.svg', content })
}
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <div class="row tight">
        <input
          v-model="query"
          type="search"
          dir="auto"
          aria-label="Search the tree"
          placeholder="Search the tree"
          @keydown.enter="find(found + 1)"
        />
        <template v-if="matches.length > 1">
          <NButton quaternary size="small" aria-label="Previous match" @click="find(found - 1)"
            ><ChevronUp :size="16"
          /></NButton>
          <NButton quaternary size="small" aria-label="Next match" @click="find(found + 1)"
            ><ChevronDown :size="16"
          /></NButton>
        </template>
        <span class="help" aria-live="polite">
          <template v-if="matches.length > 0"
            >{{ whole(found + 1) }} of {{ whole(matches.length) }}</template
          >
          <template v-else>{{
            query.trim() ? 'No node matches' : counted(view.nodes.length, 'line')
          }}</template>
        </span>
      </div>
      <div class="row tight">
        <NButton quaternary size="small" @click="foldAll">Fold all</NButton>
        <NButton quaternary size="small" @click="tree.setOpen(view.nodes.keys(), true)"
          >Unfold all</NButton
        >
        <NButton
          quaternary
          size="small"
          aria-label="Zoom out"
          data-repeats
          :disabled="zoom === 0"
          @click="zoom--"
          ><ZoomOut :size="16"
        /></NButton>
        <NButton
          quaternary
          size="small"
          aria-label="Zoom in"
          data-repeats
          :disabled="zoom === FONT_SIZES.length - 1"
          @click="zoom++"
          ><ZoomIn :size="16"
        /></NButton>
        <NButton size="small" title="The tree as it is unfolded" @click="exportSvg"
          >Export as SVG…</NButton
        >
      </div>
    </div>
    <p v-if="root > 0" class="row tight">
      <template v-for="{ node, condition } in trail.slice(0, -1)" :key="node">
        <button class="link" @click="zoomInto(node)">
          <PhraseText :phrase="condition ? conditionPhrase(condition) : ['The whole tree']" />
        </button>
        <span aria-hidden="true">›</span>
      </template>
    </p>
    <div
      ref="frame"
      class="scrolls frame"
      tabindex="0"
      role="group"
      :aria-label="view.title"
      :style="{ maxHeight: `${MOST_HEIGHT}px`, '--row': `${rowHeight}px` }"
      @scroll="scrolled = frame?.scrollTop ?? 0"
    >
      <table class="ruled full" :aria-label="view.title">
        <thead>
          <tr>
            <th class="branch">Branch and class</th>
            <th v-for="(name, at) in view.columns" :key="at" class="number figure">{{ name }}</th>
            <td v-if="hasInstances" />
          </tr>
        </thead>
        <tbody :style="{ fontSize: `${FONT_SIZES[zoom]}px` }">
          <tr v-if="drawn.above > 0" :style="{ height: `${drawn.above * rowHeight}px` }" />
          <TreeBranch
            v-for="{ node, depth } in drawn.own"
            :key="node"
            :node="view.nodes[node]"
            :figures="view.nodes[node].figures.map(write)"
            :depth
            :is-leaf="tree.children[node].length === 0"
            :is-open="tree.isOpen(node)"
            :has-instances
            :aria-current="node === matches[found] || undefined"
            @toggle="tree.setOpen([node], !tree.isOpen(node))"
            @zoom="zoomInto(node)"
            @open="$emit('open', conditionsOf(view, node))"
          />
          <tr v-if="drawn.below > 0" :style="{ height: `${drawn.below * rowHeight}px` }" />
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.tight {
  gap: 4px 6px;
}
.frame {
  overflow-anchor: none;
}
.ruled thead :is(th, td) {
  position: sticky;
  top: 0;
  z-index: 1;
  border-top: 1.5px solid var(--ink);
  border-bottom: 1px solid var(--ink);
  background: var(--paper);
}
.ruled tbody :deep(:is(th, td)) {
  vertical-align: middle;
}
.branch {
  width: 100%;
}
.figure {
  min-width: 96px;
}
.ruled tbody tr[aria-current] {
  background: var(--wrong-soft);
}
</style>
