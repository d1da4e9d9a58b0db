<script setup lang="ts">
import { ChevronDown, ChevronRight, Dot, Focus } from '@lucide/vue'
import { computed } from 'vue'
import { plainPhrase } from '../../core/reports/views/sentences'
import { nodePhrase } from '../../core/reports/views/tree'
import type { TreeNode } from '../../sdk'
import PhraseText from './PhraseText.vue'

/** More would push the node's figures out of sight. Pointing at it shows them all. */
const MOST_VALUES = 8

const { node } = defineProps<{
  node: TreeNode
  figures: readonly string[]
  depth: number
  isLeaf: boolean
  isOpen: boolean
  hasInstances?: boolean
}>()
defineEmits<{ toggle: []; zoom: []; open: [] }>()
const phrase = computed(() => nodePhrase(node, MOST_VALUES))
const text = computed(() => plainPhrase(nodePhrase(node)))
</script>

<template>
  <tr>
    <th scope="row">
      <div class="node">
        <span class="guides" :style="{ width: `${depth * 1.5}em` }" />
        <Dot v-if="isLeaf" class="mark" aria-hidden="true" />
        <button
          v-else
          class="link"
          :aria-label="text"
          :aria-expanded="isOpen"
          @click="$emit('toggle')"
        >
          <component :is="isOpen ? ChevronDown : ChevronRight" class="mark" />
        </button>
        <PhraseText class="phrase" :phrase :title="text" />
        <button
          v-if="!isLeaf && depth > 0"
          class="link zoom"
          title="Show only this branch"
          :aria-label="`Show only the branch ${text}`"
          @click="$emit('zoom')"
        >
          <Focus class="mark" />
        </button>
      </div>
    </th>
    <td v-for="(figure, at) in figures" :key="at" class="number">{{ figure }}</td>
    <td v-if="hasInstances">
      <button class="link" :aria-label="`Instances of ${text}`" @click="$emit('open')">
        Instances
      </button>
    </td>
  </tr>
</template>

<style scoped>
th,
td {
  padding-block: 0;
}
/* A branch takes the room that the figures leave, however long it is. */
th {
  max-width: 0;
}
.phrase {
  overflow: hidden;
  text-overflow: ellipsis;
}
/* The tree counts on this height to tell which rows are in sight. */
.node {
  display: flex;
  align-items: center;
  height: var(--row);
}
.guides {
  flex: none;
  max-width: 60%;
  height: 100%;
  background: linear-gradient(to right, var(--line) 1px, transparent 0) 0.72em 0 / 1.5em 100%;
}
.mark {
  display: block;
  flex: none;
  width: 1.5em;
  height: 1.1em;
}
.node button {
  height: 100%;
}
.zoom {
  margin-left: 6px;
  opacity: 0;
}
tr:hover .zoom,
.zoom:focus-visible {
  opacity: 1;
}
</style>
