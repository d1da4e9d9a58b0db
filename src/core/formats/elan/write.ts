// A new ELAN file, with one speaker and no recording.
import { MISSING, partsOf } from '../../../sdk'
import { placeOf, type Sheet } from '../../data/sheet'
import { InputError } from '../../errors'
import { bySentence, matchFields, NO_CONTROL, NO_GAP, refuseCells, spelledRows } from '../cells'
import type { Output } from '../codec'
import { INTERLINEAR_NAMES as NAMES, MORPH_NAMES, translationLines } from '../interlinear'
import { escaped } from '../xml-edits'
import { addWords, annotate } from './annotate'
import { Editor } from './editor'
import { ASSOCIATION } from './elements'
import { parseEaf } from './parse'
import { savedText } from './save'
import type { Speaker } from './speakers'

/** In milliseconds. An utterance must have times, and this leaves room to read it in ELAN. */
const TIME_OF_A_WORD = 500

export function check(sheet: Sheet): void {
  refuseCells(sheet, 'eaf', [NO_CONTROL])
  refuseCells(sheet, 'eaf', [NO_GAP], sheet.columns.slice(0, 1))
}

/** Columns go by their names. If none is `tag`, the class takes its place. */
export function write(sheet: Sheet): Output {
  const { fields, written, lost } = matchFields(sheet, NAMES, 'tag')
  check({ ...sheet, columns: written })
  const rows = spelledRows(sheet).map((cells) => fields.map((at) => cells[at] ?? MISSING))
  const misfit = rows.findIndex((cells) => {
    const filled = cells.slice(1, 1 + MORPH_NAMES.length).filter(Boolean)
    return new Set(filled.map((cell) => partsOf(cell).length)).size > 1
  })
  if (misfit >= 0) {
    const cause = `eaf needs a gloss and a tag for each morph, and "${rows[misfit][0]}" has more or fewer.`
    throw new InputError(cause, placeOf(sheet, misfit))
  }

  const sentences = bySentence(sheet, rows)
  const text = utterancesXml(sentences.map((own) => own.map(([word]) => word)))
  const editor = new Editor(parseEaf(text, sheet.file), text)
  const [utterances] = editor.eaf.tiers
  const speaker: Speaker = { utterances, text: utterances, tiers: {} }
  sentences.forEach((own, at) => {
    const words = addWords(
      editor,
      speaker,
      utterances.annotations[at],
      own.map(([word]) => word),
    )
    own.forEach((cells, index) => {
      const changes = new Map(NAMES.map((kind, field) => [kind, cells[field]]))
      annotate(editor, speaker, words[index], changes)
    })
  })
  const translations = translationLines(sheet)
  if (translations.some(Boolean)) {
    const tier = editor.addTier('translation', 'translation', utterances, ASSOCIATION)
    translations.forEach((own, at) => editor.setValue(utterances.annotations[at], tier, own))
  }
  const warnings = ['the file has no recording, so each word is given half a second.']
  return { content: savedText(editor), lost, warnings }
}

/** The date is fixed, so that the same corpus always gives the same file. */
function utterancesXml(sentences: readonly (readonly string[])[]): string {
  let time = 0
  const slots = sentences
    .flatMap(({ length }) => [time, (time += length * TIME_OF_A_WORD)])
    .map((own, at) => `\n        <TIME_SLOT TIME_SLOT_ID="ts${at + 1}" TIME_VALUE="${own}"/>`)
  const annotations = sentences.map(
    (words, at) => `
        <ANNOTATION>
            <ALIGNABLE_ANNOTATION ANNOTATION_ID="a${at + 1}" TIME_SLOT_REF1="ts${2 * at + 1}" TIME_SLOT_REF2="ts${2 * at + 2}">
                <ANNOTATION_VALUE>${escaped(words.join(' '))}</ANNOTATION_VALUE>
            </ALIGNABLE_ANNOTATION>
        </ANNOTATION>`,
  )
  return `<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT AUTHOR="" DATE="1970-01-01T00:00:00Z" FORMAT="3.0" VERSION="3.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://www.mpi.nl/tools/elan/EAFv3.0.xsd">
    <HEADER MEDIA_FILE="" TIME_UNITS="milliseconds">
        <PROPERTY NAME="lastUsedAnnotationId">${sentences.length}</PROPERTY>
    </HEADER>
    <TIME_ORDER>${slots.join('')}
    </TIME_ORDER>
    <TIER LINGUISTIC_TYPE_REF="utterances" TIER_ID="utterances">${annotations.join('')}
    </TIER>
    <LINGUISTIC_TYPE GRAPHIC_REFERENCES="false" LINGUISTIC_TYPE_ID="utterances" TIME_ALIGNABLE="true"/>
</ANNOTATION_DOCUMENT>
`
}
