<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { groupBy } from '../../sdk/group-by'
import { api } from '../api'
import DraftList from '../drafts/DraftList.vue'
import ImportLinks from '../import/ImportLinks.vue'
import ManualLink from '../shared/ManualLink.vue'
import { useAnswer } from '../shared/requests'
import { useWorkbench } from '../workbench'

const workbench = useWorkbench()
const { answer: welcome } = useAnswer(() => api.project.welcome())
const groups = computed(() => groupBy(welcome.value?.examples ?? [], ({ audience }) => audience))
</script>

<template>
  <div class="screen welcome" :inert="workbench.opening !== undefined">
    <header>
      <h1>Kindred</h1>
      <p class="muted">
        Machine-learning experiments on language data, without writing code.
        <ManualLink page="first-study">A first study</ManualLink> shows how.
      </p>
    </header>

    <div class="own">
      <section class="drop stack">
        <FileUp :size="28" aria-hidden="true" />
        <h2>Drop a data file here</h2>
        <p class="muted">A spreadsheet, a word list, a tagged corpus or plain text.</p>
        <NButton type="primary" @click="workbench.startImport()">Choose a data file…</NButton>
        <ImportLinks />
      </section>

      <section class="stack projects">
        <div class="row spread">
          <h2>Your projects</h2>
          <div class="row">
            <button class="link" @click="api.project.create()">New…</button>
            <button class="link" @click="api.project.open()">Open…</button>
          </div>
        </div>
        <p v-if="welcome?.recent.length === 0" class="muted">
          The projects that you open will be listed here.
        </p>
        <button
          v-for="{ file, name } in welcome?.recent"
          :key="file"
          class="card"
          @click="api.project.openRecent({ file })"
        >
          <strong
            ><bdi>{{ name }}</bdi></strong
          >
          <span class="help place" :title="file">{{ file }}</span>
        </button>
      </section>
    </div>

    <DraftList><h2>Drafts</h2></DraftList>

    <section class="stack">
      <h2>Try an example</h2>
      <div class="examples">
        <template v-for="[audience, examples] in groups" :key="audience">
          <h3 class="help">{{ audience }}</h3>
          <button
            v-for="{ id, title, question } in examples"
            :key="id"
            class="card"
            @click="workbench.openExample(id)"
          >
            <strong>{{ title }}</strong>
            <span class="muted">{{ workbench.opening === id ? 'Opening…' : question }}</span>
          </button>
        </template>
      </div>
    </section>
    <p class="help">
      Has a colleague sent you a learner?
      <button class="link" @click="api.plugins.choose({ from: 'archive' })">
        Install its plugin…
      </button>
    </p>
  </div>
</template>

<style scoped>
.welcome {
  gap: 24px;
  max-width: 1160px;
  margin: 0 auto;
  padding-block: 3vh 0;
}
h1 {
  font-size: 36px;
}
.drop {
  align-items: center;
  justify-content: center;
  gap: 6px;
  padding: 24px;
  border: 1.5px dashed var(--edge);
  border-radius: 12px;
}
.drop svg {
  color: var(--accent);
}
.drop p {
  margin-bottom: 8px;
}
.own {
  display: grid;
  grid-template-columns: 2fr 1fr;
  gap: 32px;
}
/* As tall as the box beside it, so that a long list does not push the examples down. */
.projects {
  contain: size;
  overflow-y: auto;
  padding: 2px;
}
.projects.stack {
  gap: 6px;
}
.projects .card {
  gap: 0;
  padding-block: 5px;
}
.place {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.examples {
  display: grid;
  grid-template-rows: auto 1fr 1fr;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 8px 12px;
}
.examples h3 {
  grid-row: 1;
  font-weight: 600;
}
.card {
  display: grid;
  align-content: start;
  gap: 2px;
  padding: 10px 14px;
  border: 0;
  border-radius: 8px;
  background: var(--panel);
  color: inherit;
  font: inherit;
  text-align: start;
  overflow-wrap: anywhere;
  cursor: pointer;
}
.card:hover {
  background: var(--accent-soft);
}
</style>
