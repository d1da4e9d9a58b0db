import { MORPH_GLOSSES, MORPHS } from '../../sdk'
import { TOKEN_FORM_NAMES, type Spelling } from '../data/provenance'
import type { StepData } from './step'

const BY_MORPH = { segments: 'spaces' } as const

const SPELLINGS = {
  lemma: { kind: 'token' },
  [MORPHS]: { kind: 'token', segmenting: BY_MORPH },
  [MORPH_GLOSSES]: { kind: 'gloss', segmenting: BY_MORPH },
} as const satisfies Record<string, Partial<Spelling>>

/** A corpus's lemmas, morphs and glosses are forms: a new word may need one that training never had. */
export function withTokenForms(data: StepData, className: string): StepData | undefined {
  const name = TOKEN_FORM_NAMES.find((one) => one === className.toLowerCase())
  if (data.kind !== 'corpus' || !name) return undefined
  const column = data.columns[0].name
  return { ...data, provenance: { ...data.provenance, spelling: { ...SPELLINGS[name], column } } }
}
