// What a corpus's column holds, as far as its name tells.
import { INTERLINEAR_NAMES } from './interlinear'
import { WORD } from './sentences'

/** The word changes places with ID, so that the other columns keep their numbers. */
export const CONLLU_NAMES = [
  WORD,
  'ID',
  'LEMMA',
  'UPOS',
  'XPOS',
  'FEATS',
  'HEAD',
  'DEPREL',
  'DEPS',
  'MISC',
]

/** Whether the name leaves open what the tags are, as `tag` and `column 2` do. */
export function isOpenName(name: string): boolean {
  return name === 'tag' || name === WORD || ![...CONLLU_NAMES, ...INTERLINEAR_NAMES].includes(name)
}

/** Whether its tags may go where a format has its parts of speech. */
export function mayBePartOfSpeech(name: string): boolean {
  return isOpenName(name) || name === 'UPOS' || name === 'XPOS'
}

/** CoNLL-U allows a space only in a word, a lemma and MISC. */
export const SPACELESS_NAMES = ['UPOS', 'XPOS', 'FEATS', 'HEAD', 'DEPREL', 'DEPS']

/** Why a tag cannot stand in a column of this name, if it cannot. */
export function objectionTo(tag: string, column: string): string | undefined {
  if (SPACELESS_NAMES.includes(column) && /\s/.test(tag.trim()))
    return `A tag in ${column} cannot hold a space.`
}

/** What a column of a file without names is called, as in `column 3`. */
export function isNumberedName(name: string): boolean {
  return /^column \d+$/.test(name)
}

/** The first line by which CoNLL columns give their names, as in CoNLL-U Plus. */
export const NAMES_LINE = /^\s*# global\.columns = (word(?:[ \t][^\r\n]*)?)(?![^\r\n])/

/** The first line of CoNLL-U Plus, in which the words are `FORM`. */
export const PLUS_LINE = /^\s*#\s*global\.columns\s*=([^\r\n]*)/

/** What ends a sentence for MBT. In its training files it has a line of its own. */
export const UTTERANCE = '<utt>'
export const UTTERANCE_END = new RegExp(String.raw`^\s*${UTTERANCE}\s*$`)

/** The tags that TreeTagger's models give to the end of a sentence. */
export const STOP_TAGS = ['SENT', '$.', 'FS']

export const PHONEMES_NAME = /phon|pronunc|transcri|(^|[^a-z])ipa($|[^a-z])/i
