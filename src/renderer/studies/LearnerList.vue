<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DatasetOverview } from '../../core/api'
import {
  isMadeFor,
  learnerFor,
  predictsAny,
  sharedOutcome,
  whyUnsuited,
} from '../../core/learners/suitability'
import { inWords } from '../../core/wording'
import type { LearnerManifest } from '../../sdk'
import { useLearners } from '../settings/learners'
import RepeatedForms from '../settings/RepeatedForms.vue'
import NoteBox from '../shared/NoteBox.vue'
import LearnerEntry from './LearnerEntry.vue'
import TimblPaste from './TimblPaste.vue'
import { useDraft, type Entry } from './draft'

interface Row {
  readonly learner: LearnerManifest
  readonly objection?: string
  readonly entries: Entry[]
}

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
const draft = useDraft()
const learners = useLearners()
const isPasting = ref(false)
const pasteNotes = ref<string[]>([])

/** Most learners cannot predict a number, so one sentence says that of them all. */
const unable = computed(() => {
  if (!draft.traits.outcomes?.includes('number')) return []
  return learners.families
    .flatMap((family) => family.learners)
    .filter((learner) => learner.kind === 'classifier' && !predictsAny(learner, draft.traits))
})

/** Whole forms have their own learners first, and a corpus its taggers. What the user installed leads each kind. */
const groups = computed(() => {
  const { isCorpus } = draft.traits
  const families = learners.families.toSorted((a, b) => Number(a.isBuiltIn) - Number(b.isBuiltIn))
  const ofForms = families
    .flatMap((family) => family.learners)
    .filter((learner) => sharedOutcome(learner, draft.traits) === 'form')
    .sort((a, b) => Number(!a.proposedAs) - Number(!b.proposedAs))
  const first = isCorpus ? ofForms.filter((learner) => isMadeFor(learner, draft.traits)) : ofForms
  const ofKind = (kind: LearnerManifest['kind']): { title: string; rows: Row[] }[] =>
    families.map(({ name, learners: own }) => ({
      title: isCorpus && kind === 'classifier' ? `${name}, a token at a time` : name,
      rows: own
        .filter((learner) => learner.kind === kind && !unable.value.includes(learner))
        .filter((learner) => !first.includes(learner))
        .map(rowOf),
    }))
  const installed = families.filter(({ isBuiltIn }) => !isBuiltIn).length
  const all = [...(isCorpus ? ofKind('tagger') : []), ...ofKind('classifier')].toSpliced(
    dataset.hasWholeForms || isCorpus ? 0 : installed,
    0,
    {
      title: isCorpus ? `Made for “${dataset.predicts}”` : 'Learners of forms',
      rows: first.map(rowOf),
    },
  )
  return all.filter(({ rows }) => rows.length > 0)
})

function rowOf(learner: LearnerManifest): Row {
  return {
    learner: learnerFor(learner, draft.traits),
    objection: whyUnsuited(learner, draft.traits),
    entries: draft.suited.filter((entry) => entry.learner.id === learner.id),
  }
}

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
    <NoteBox v-if="draft.pluginChanges.length > 0">
      <p v-for="change in draft.pluginChanges" :key="change">{{ change }}</p>
    </NoteBox>
    <div v-for="({ title, rows }, at) in groups" :key="at">
      <h3 class="family">{{ title }}</h3>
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
          <RepeatedForms
            v-if="entries.length > 0 && !draft.extended"
            class="caution"
            :dataset
            :learner
          />
          <div
            v-if="entries.length > 0 && Object.keys(learner.settings).length > 0"
            class="entries"
          >
            <LearnerEntry
              v-for="(entry, index) in entries"
              :key="entry.key"
              v-model="entry.settings"
              v-model:tune="entry.tune"
              v-model:sweep="entry.sweep"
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
    </div>
    <p v-if="unable.length > 0" class="muted">
      {{ inWords(unable.map(({ name }) => name)) }} cannot predict numbers. To use a learner of
      classes, predict ranges: on the Data screen, choose “Change the class or features”.
    </p>
  </section>
</template>

<style scoped>
.family {
  margin-bottom: 4px;
  padding-bottom: 4px;
  border-bottom: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
  letter-spacing: 0.04em;
  text-transform: uppercase;
}
li {
  padding: 3px 0;
}
.heading {
  display: grid;
  grid-template-columns: 150px 1fr;
  align-items: start;
  gap: 12px;
}
.choice {
  font-weight: 600;
}
.entries {
  display: grid;
  gap: 4px;
  margin: 4px 0 8px 24px;
}
.caution {
  margin: 4px 0 4px 24px;
}
.entries > .link {
  justify-self: start;
}
</style>
