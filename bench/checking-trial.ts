// Simulates a user who checks a text word by word, and gives each word the analysis of a gold file.
import { cellOf } from '../src/core/data/column'
import type { SourceFile } from '../src/core/formats/reading'
import { blankColumn, columnOrBlank } from '../src/core/recipes/step-data'
import { worthChecking } from '../src/core/tagging/checking'
import { withCorrections, type Text } from '../src/core/tagging/texts'
import { OpenModel } from '../src/runner/models/open-model'
import type { Registry } from '../src/runner/plugins/registry'
import { guessedWords } from '../src/runner/texts/survey'
import { readText } from '../src/runner/texts/texts'
import { MORPHS } from '../src/sdk'

export { loadRegistry } from '../src/runner/plugins/registry'

/** So many words are checked before the guesses and the order are made afresh. */
const BATCH = 25

export interface Step {
  readonly checked: number
  /** The checked words whose guess was wrong. */
  readonly corrected: number
  /** The share of the text's words that are confirmed, or rightly guessed. */
  readonly accuracy: number
}

export async function simulate(
  registry: Registry,
  files: { readonly model: SourceFile; readonly gold: SourceFile },
  order: 'reading' | 'helpful',
  until: number,
): Promise<Step[]> {
  const model = new OpenModel(files.model, registry)
  const { sheet: gold, column } = await readText(model, { source: files.gold, reading: {} })
  const [words, ...annotation] = gold.columns
  const columns = [words, ...annotation.map(({ name }) => blankColumn(name, gold.rows))]
  let text: Text = { sheet: { ...gold, columns }, column, corrections: new Map() }
  const truth = (name: string, row: number): string => cellOf(columnOrBlank(gold, name), row)

  const steps: Step[] = []
  for (let corrected = 0; ;) {
    const { guessed, settled } = guessedWords([model], text)
    const wrong = new Set(
      guessed.flatMap(({ row, guesses }) => (guesses[0]?.tag === truth(column, row) ? [] : row)),
    )
    steps.push({ checked: settled, corrected, accuracy: 1 - wrong.size / gold.rows })
    if (steps[steps.length - 1].accuracy >= until) return steps
    const batch = (order === 'reading' ? guessed : worthChecking(guessed)).slice(0, BATCH)
    corrected += batch.filter(({ row }) => wrong.has(row)).length
    text = withCorrections(
      text,
      batch.flatMap(({ row }) =>
        [MORPHS, column].map((name) => ({ row, column: name, tag: truth(name, row) })),
      ),
    )
  }
}
