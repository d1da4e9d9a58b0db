import { MORPH_GLOSSES, MORPHS } from '../../sdk'
import type { Spelling } from '../data/provenance'
import type { StepData } from './step'

const BY_MORPH = { segments: 'spaces' } as const

/** By the column's name in lower case. */
const SPELLINGS = new Map<string, Omit<Spelling & { kind: 'token' | 'gloss' }, 'column'>>([
  ['lemma', { kind: 'token' }],
  [MORPHS, { kind: 'token', segmenting: BY_MORPH }],
  [MORPH_GLOSSES, { kind: 'gloss', segmenting: BY_MORPH }],
])

/** A corpus's lemmas, morphs and glosses are forms: a new word may need one that training never had. */
export function withTokenForms(data: StepData, className: string): StepData | undefined {
  const spelling = data.kind === 'corpus' ? SPELLINGS.get(className.toLowerCase()) : undefined
  if (!spelling) return undefined
  const column = data.columns[0].name
  return { ...data, provenance: { ...data.provenance, spelling: { ...spelling, column } } }
}
