import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { RECIPE_VERSION } from '../../src/core/recipes/recipe'
import { STUDY_VERSION } from '../../src/core/studies/study-file'
import { MODEL_FORMAT } from '../../src/runner/models/file'
import { rowsOf } from '../support/app-steps'
import { kindred } from '../support/command'
import { fixture, formatsUpTo, PROJECT_FORMAT } from '../support/fixtures'
import { scratchFile, scratchFolder } from '../support/scratch'

test('each format of a project, model, recipe and study file has a fixture', () => {
  const newest = {
    'kindred.gz': PROJECT_FORMAT,
    'shown.json': PROJECT_FORMAT,
    'kindred-model': MODEL_FORMAT,
    'recipe.json': RECIPE_VERSION,
    study: STUDY_VERSION,
  }
  const needed = Object.entries(newest).flatMap(([ending, last]) =>
    formatsUpTo(last).map((format) => fixture(format, ending)),
  )
  const missing = needed.filter((path) => !existsSync(path))
  expect(missing, 'docs/contributing/project-file.md says how to make them').toEqual([])
})

test.for(formatsUpTo(MODEL_FORMAT))('a model of format %i puts words back together', (format) => {
  const [model, out] = [fixture(format, 'kindred-model'), join(scratchFolder(), 'out.tsv')]
  // Only the first model's recipe folds case.
  const second = format === 1 ? 'Niss' : 'niss'
  kindred(['predict', model, '--words', 'wug', second, 'zoly', '--predictions', out])
  expect(rowsOf(out).map((row) => row['predicted word'])).toEqual(['wugs', 'nisses', 'zolies'])
})

test.for(formatsUpTo(RECIPE_VERSION))('a recipe of version %i gives its instances', (version) => {
  const nouns = scratchFile('nouns.csv', 'singular,plural\nwug,wugs\nniss,nisses\n')
  const out = join(scratchFolder(), 'instances')
  const recipe = fixture(version, 'recipe.json')
  kindred(['convert', nouns, '--recipe', recipe, '--to', 'timbl', '--out', out])
  expect(readFileSync(out, 'utf8')).toBe('u,g,+s\ns,s,+es\n')
})

test.for(formatsUpTo(STUDY_VERSION))('a study file of version %i gives its numbers', (version) => {
  const out = scratchFolder()
  const study = join(fixture(version, 'study'), 'study.json')
  expect(kindred(['run', study, '--out', out, '--jobs', '1']).status).toBe(0)
  const { runs } = JSON.parse(readFileSync(fixture(2, 'shown.json'), 'utf8')).studies[0]
  const recorded = runs.flatMap(({ answers }) =>
    answers
      .map((answer) => answer.split(' '))
      .map(([fold, , gold, predicted]) => [fold, gold, predicted]),
  )
  const rows = rowsOf(join(out, 'predictions.tsv'))
  expect(rows.map(({ fold, gold, predicted }) => [fold, gold, predicted])).toEqual(recorded)
})
