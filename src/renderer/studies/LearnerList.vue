<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DatasetOverview } from '../../core/bridge'
import { whyUnsuited } from '../../core/learners/suitability'
import { useLearners } from '../settings/learners'
import NoteBox from '../shared/NoteBox.vue'
import { useDraft } from './draft'
import LearnerEntry from './LearnerEntry.vue'
import TimblPaste from './TimblPaste.vue'

defineProps<{ dataset: DatasetOverview }>()
const draft = useDraft()
const learners = useLearners()
const isPasting = ref(false)
const pasteNotes = ref<string[]>([])

/** A corpus has its taggers first, and a table has none. */
const rows = computed(() =>
  learners.all
    .filter(({ kind }) => kind === 'classifier' || draft.traits.isCorpus)
    .toSorted((a, b) => Number(b.kind === 'tagger') - Number(a.kind === 'tagger'))
    .map((learner) => ({
      learner,
      objection: whyUnsuited(learner, draft.traits),
      entries: draft.suited.filter((entry) => entry.learner.id === learner.id),
    })),
)

function tick(id: string, { target }: Event): void {
  if ((target as HTMLInputElement).checked) draft.add(id)
  else draft.remove(({ learner }) => learner.id === id)
}

function endPaste(notes: string[]): void {
  isPasting.value = false
  pasteNotes.value = notes
}
</script>

<template>
  <section class="stack">
    <div class="row spread">
      <h2>Learners</h2>
      <button type="button" class="link" :aria-expanded="isPasting" @click="isPasting = !isPasting">
        Paste a TiMBL line
      </button>
    </div>
    <TimblPaste v-if="isPasting" :dataset @close="endPaste" />
    <NoteBox v-else-if="pasteNotes.length > 0">
      <p v-for="note in pasteNotes" :key="note">{{ note }}</p>
    </NoteBox>
    <ul>
      <li
        v-for="{ learner, objection, entries } in rows"
        :key="learner.id"
        :aria-label="learner.name"
      >
        <div class="heading">
          <label class="choice" :class="{ muted: objection }">
            <input
              type="checkbox"
              :checked="entries.length > 0"
              :disabled="objection !== undefined"
              :aria-describedby="`about-${learner.id}`"
              @change="tick(learner.id, $event)"
            />
            {{ learner.name }}
          </label>
          <p :id="`about-${learner.id}`" class="muted">{{ objection ?? learner.summary }}</p>
        </div>
        <div v-if="entries.length > 0 && Object.keys(learner.settings).length > 0" class="entries">
          <LearnerEntry
            v-for="(entry, index) in entries"
            :key="entry.key"
            v-model="entry.settings"
            :entry
            :is-extra="index > 0"
            :is-removable="entries.length > 1"
          />
          <button type="button" class="link" @click="draft.add(learner.id)">
            + Add {{ learner.name }} with other settings
          </button>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  padding: 9px 0;
  border-top: 1px solid var(--line);
}
li:last-child {
  border-bottom: 1px solid var(--line);
}
.heading {
  display: grid;
  grid-template-columns: 160px 1fr;
  align-items: start;
  gap: 12px;
}
.choice {
  font-weight: 600;
}
.entries {
  display: grid;
  gap: 6px;
  margin: 6px 0 2px 24px;
}
.entries > .link {
  justify-self: start;
}
</style>
