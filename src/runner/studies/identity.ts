// What a job is, in terms that are the same in a project, in a study folder and on any machine.
import { createHash } from 'node:crypto'
import type { Split } from '../../core/splits/split'
import type { Job } from '../jobs/job'
import { fingerprintOf } from './saved-folds'

/** Hashes of all that decides a job's result, apart from the code that runs it. */
export interface JobIdentity {
  readonly data: string
  readonly fold: string
  readonly settings: string
}

/** Many jobs share each dataset, fold and dictionary. */
const hashes = new WeakMap<object, string>()

export function identityOf(job: Job): JobIdentity {
  const { dataset, tagging = {}, fold, foldNumber, seed } = job
  const { learner, settings, tuning = {}, grouping, change, shuffled } = job
  // What became of copies is in the data's hash.
  const groups = grouping && { ...grouping, copies: undefined }
  const rows = once(fold, () =>
    createHash('sha256').update(fold.train).update(fold.test).digest('hex'),
  )
  return {
    data: digestOf([once(dataset, () => dataHash(job)), once(tagging, () => taggingHash(job))]),
    fold: digestOf([rows, fold.train.length, fold.leaveOneOut, foldNumber, seed, groups]),
    // A grid's order settles ties. `of` is a run's id, which only its own project knows.
    settings: digestOf([learner, settings, Object.entries(tuning), { ...change, of: 0 }, shuffled]),
  }
}

/** The order of an object's fields makes no difference. */
export function digestOf(value: unknown): string {
  const sorted = (_: string, part: unknown): unknown =>
    part instanceof Object && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex')
}

function dataHash({ dataset }: Pick<Split, 'dataset'>): string {
  const documents = dataset.documents?.map(({ start }) => start)
  // A declared order settles ties in trees and rules, and the baseline of a regression.
  const orders = dataset.columns.map(({ declared }) => declared)
  const copies = dataset.roles.copies ? [dataset.roles.copies] : []
  const { provenance } = dataset
  // Only scores depend on the segments of forms.
  const spelling = provenance?.spelling && { ...provenance.spelling, segmenting: undefined }
  const made = provenance && { ...provenance, spelling }
  // Only taggers of forms are shown these.
  const translations = spelling && dataset.translations ? [dataset.translations] : []
  return digestOf([fingerprintOf(dataset), made, documents, orders, ...copies, ...translations])
}

function taggingHash({ tagging = {} }: Pick<Split, 'tagging'>): string {
  const { closedVocabulary = false, dictionary, start } = tagging
  const morphs = dictionary?.morphs ? [dictionary.morphs] : []
  return digestOf([closedVocabulary, dictionary?.entries, start?.base64, ...morphs])
}

function once(part: object, hash: () => string): string {
  const known = hashes.get(part) ?? hash()
  hashes.set(part, known)
  return known
}
