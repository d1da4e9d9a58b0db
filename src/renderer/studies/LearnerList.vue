<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DatasetOverview } from '../../core/api'
import { baselineFor, bestLearners } from '../../core/learners/ranking'
import { learnerFor, predictsAny, whyUnsuited } from '../../core/learners/suitability'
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

interface Group {
  readonly title: string
  readonly rows: Row[]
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

const best = computed(() => {
  const baseline = baselineFor(learners.all, draft.traits)
  return [
    ...new Set([...bestLearners(learners.all, draft.traits), ...(baseline ? [baseline] : [])]),
  ]
})

/** A learner that has been ticked stays in sight, so that it does not vanish under a click. */
const everTicked = computed<ReadonlySet<string>>(
  (earlier) => new Set([...(earlier ?? []), ...draft.suited.map(({ learner }) => learner.id)]),
)

/** What the user installed is never folded, and leads unless the data calls for learners of its own. */
const groups = computed(() => {
  const { isCorpus } = dataset
  const ofKind = (kind: LearnerManifest['kind'], isBuiltIn: boolean): Group[] =>
    learners.families
      .filter((family) => family.isBuiltIn === isBuiltIn)
      .map(({ name, learners: own }) => ({
        title: isCorpus && kind === 'classifier' ? `${name}, a token at a time` : name,
        rows: own
          .filter((one) => one.kind === kind && !unable.value.includes(one))
          .filter((one) => !best.value.includes(one))
          .filter(({ id }) => !isBuiltIn || draft.showsAll || everTicked.value.has(id))
          .map(rowOf),
      }))
  const [installed, builtIn] = [false, true].map((isBuiltIn) => [
    ...(isCorpus ? ofKind('tagger', isBuiltIn) : []),
    ...ofKind('classifier', isBuiltIn),
  ])
  const first = { title: 'Best suited to these data', rows: best.value.map(rowOf) }
  const leading = dataset.hasWholeForms || isCorpus ? [first, ...installed] : [...installed, first]
  return [...leading, ...builtIn].filter(({ rows }) => rows.length > 0)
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
            <p :id="`about-${learner.id}`" class="muted" :title="learner.summary">
              {{ objection ?? learner.whenToChoose ?? learner.summary }}
            </p>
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
    <p v-if="draft.showsAll && unable.length > 0" class="muted">
      {{ inWords(unable.map(({ name }) => name)) }} cannot predict numbers. To use a learner of
      classes, predict ranges: on the Data screen, choose “Change the class or features”.
    </p>
    <button
      type="button"
      class="link fold"
      :aria-expanded="draft.showsAll"
      @click="draft.showsAll = !draft.showsAll"
    >
      {{ draft.showsAll ? 'Show fewer learners' : 'Show all learners' }}
    </button>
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
  grid-template-columns: 224px 1fr;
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
.fold {
  align-self: start;
  justify-self: start;
}
.entries > .link {
  justify-self: start;
}
</style>
