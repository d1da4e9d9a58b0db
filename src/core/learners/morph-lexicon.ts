// The user's lexicon of morphs, from a Toolbox lexicon, a table or another glossed text.
import { MISSING, MORPH_GLOSSES, partsOf, signsOf, UNKNOWN_GLOSS, type MorphEntry } from '../../sdk'
import { cellOf, range } from '../data/column'
import type { Sheet } from '../data/sheet'
import { InputError, located } from '../errors'
import { isNumberedName } from '../formats/column-names'
import { MORPH_NAMES } from '../formats/interlinear'

/** The headings of the morph, its gloss, its part of speech, its other shapes and what it stands for. */
const HEADINGS = [
  /^(morph(eme)?s?|lexeme( form)?|headword|lx|form|lemma|word)$/i,
  /^(gloss(es)?|ge|meaning)$/i,
  /^(tag|pos|ps|part of speech|category)$/i,
  /^(allomorphs?|shapes)$/i,
  /^underlying( form)?$/i,
]
/** So many of the first may go by their places. */
const PLACED = 3

type Sense = readonly [
  morph: string,
  gloss: string,
  tag: string,
  shapes?: string,
  underlying?: string,
]

/** Its entries, sorted, with a warning if the corpus shares no gloss with them. */
export function readMorphLexicon(
  lexicon: Sheet,
  corpus: Sheet,
): { morphs: MorphEntry[]; warnings: string[] } {
  const cells = corpus.columns.find(({ name }) => name === MORPH_GLOSSES)?.values ?? []
  const known = new Set(cells.flatMap(partsOf).filter(Boolean))
  const senses = sensesInText(lexicon) ?? sensesInTable(lexicon)
  // A form that stands for one other morph is a shape of it. One that stands for several is no morph.
  const shapesOf = new Map<string, string[]>()
  for (const [morph, , , shapes = '', underlying] of senses)
    if (underlying)
      shapesOf.set(underlying, [...(shapesOf.get(underlying) ?? []), morph, ...partsOf(shapes)])

  const entries = senses.flatMap(([morph, glosses, tag, shapes = '', underlying]) => {
    if (!morph || underlying?.includes(' ')) return []
    const all = [...partsOf(shapes), ...(shapesOf.get(morph) ?? [])].map((shape) =>
      shape.replace(/[,;]$/, ''),
    )
    const own = [...new Set(all)].filter((shape) => shape && shape !== morph).sort()
    return glossesIn(glosses, known).map((gloss) => ({ morph, shapes: own, gloss, tag }))
  })
  const unique = new Map(entries.map((entry) => [JSON.stringify(entry), entry]))
  const morphs = [...unique].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry)
  if (morphs.length === 0)
    throw new InputError(
      'it has no morph with a gloss. A lexicon has a morph in its first column, its gloss in the second, and any part of speech in the third.',
      lexicon,
    )
  const isStrange = known.size > 0 && !morphs.some(({ gloss }) => known.has(gloss))
  const doubt = `none of its glosses, such as "${morphs[0].gloss}" for "${morphs[0].morph}", occurs in ${corpus.file}.`
  return { morphs, warnings: isStrange ? [located(doubt, lexicon)] : [] }
}

/** Semicolons part a sense's glosses. One of several words is spelled as the corpus has it. */
function glossesIn(cell: string, known: ReadonlySet<string>): string[] {
  const glosses = known.has(cell)
    ? [cell]
    : cell.split(';').map((gloss) => signsOf(gloss.trim()).bare)
  return glosses
    .filter((gloss) => gloss && gloss !== UNKNOWN_GLOSS)
    .map(
      (gloss) =>
        [' ', '_', '.'].map((gap) => gloss.replaceAll(' ', gap)).find((own) => known.has(own)) ??
        gloss,
    )
}

function sensesInText({ columns, rows, sentenceStarts }: Sheet): Sense[] | undefined {
  const tiers = MORPH_NAMES.map((name) => columns.find((column) => column.name === name))
  if (!sentenceStarts || !tiers[0] || !tiers[1]) return
  return Array.from(range(0, rows)).flatMap((row) => {
    const [morphs, glosses, tags] = tiers.map((tier) => partsOf(tier ? cellOf(tier, row) : MISSING))
    return morphs.map((morph, at): Sense => [morph, glosses[at] ?? MISSING, tags[at] ?? MISSING])
  })
}

/** Columns go by their headings, and otherwise by their places. */
function sensesInTable({ columns, rows }: Sheet): Sense[] {
  const named = HEADINGS.map((heading) => columns.find(({ name }) => heading.test(name)))
  const rest = columns.filter((column) => !named.includes(column))
  const isFullyNamed = named[0] && named[1]
  const own = named.map(
    (column, at) => column ?? (at < PLACED && !isFullyNamed ? rest.shift() : undefined),
  )
  const senseOf = ([morph, gloss, tag, ...more]: string[]): Sense => [
    morph,
    gloss,
    tag,
    more[0],
    more[1],
  ]
  const senses = Array.from(range(0, rows), (row) =>
    senseOf(own.map((column) => (column ? cellOf(column, row) : MISSING))),
  )
  // An entry can look like a header, and be read as one.
  const isEntry = !named.some(Boolean) && !isNumberedName(columns[0].name)
  const inHeader = own.map((column) =>
    column && !isNumberedName(column.name) ? column.name : MISSING,
  )
  return isEntry ? [senseOf(inHeader), ...senses] : senses
}
