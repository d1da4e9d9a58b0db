import { cellOf, stretchOfEach } from '../../core/data/column'
import { mean } from '../../core/data/tally'
import { isPunctuation } from '../../core/formats/sentences'
import { columnOrBlank, keepRows } from '../../core/recipes/step-data'
import { chanceOf, worthChecking, type Guessed, type TextSurvey } from '../../core/tagging/checking'
import { leavesPunctuation, sentencesOf, type Text } from '../../core/tagging/texts'
import type { OpenModel } from '../models/open-model'
import { fill, taughtOn } from './filling'

/** A model keeps only whether it knows a word. That counts as this many tokens. */
const TOKENS_OF_KNOWN = 2

/** How far a text has come, and what to check next. */
export function surveyOf(models: readonly OpenModel[], text: Text): TextSurvey {
  const { guessed, settled } = guessedWords(models, text)
  const canTell = models.every(({ manifest }) => manifest.capabilities.calibrated)
  return {
    words: settled + guessed.length,
    settled,
    ...(canTell && guessed.length > 0 && { likelyRight: mean(guessed.map(chanceOf)) }),
    next: worthChecking(guessed),
  }
}

export function guessedWords(
  models: readonly OpenModel[],
  text: Text,
): { guessed: Guessed[]; settled: number } {
  const { fillers, settled: sheet } = taughtOn(models, text)
  const [words] = sheet.columns
  const isMark = words.values.map(isPunctuation)
  const lacking = fillers.map(({ model, column }) => {
    const [tags, leaves] = [columnOrBlank(sheet, column), leavesPunctuation(model.saved)]
    return (row: number): boolean => !cellOf(tags, row) && !(leaves && isMark[words.codes[row]])
  })
  const isOpen = (row: number): boolean => lacking.some((lacks) => lacks(row))

  const { vocabulary, familiarity } = models[0].saved
  const known = new Set(vocabulary[0].values.filter((_, code) => familiarity?.[code]))
  const seen = words.values.map((word): number => (known.has(word) ? TOKENS_OF_KNOWN : 0))
  const own = columnOrBlank(sheet, fillers[0].column)
  let settled = 0
  for (let row = 0; row < sheet.rows; row++) {
    if (isOpen(row) || !cellOf(own, row)) continue
    settled++
    seen[words.codes[row]]++
  }

  const rows = sentencesOf(sheet)
    .filter((sentence) => sentence.some(isOpen))
    .flat()
  const { suggestions } = fill(fillers, keepRows(sheet, new Int32Array(rows)), 1)
  const sentenceOf = stretchOfEach(sheet.sentenceStarts ?? [])
  const guessed = rows.flatMap((row, at): Guessed | [] => {
    if (!isOpen(row)) return []
    const guesses = suggestions.flatMap((all, model) => (lacking[model](row) ? all[at] : []))
    const [word, sentence] = [cellOf(words, row), sentenceOf[row]]
    return { row, sentence, word, guesses, seen: seen[words.codes[row]] }
  })
  return { guessed, settled }
}
