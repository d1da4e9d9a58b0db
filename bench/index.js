// npm run bench -- [SECTION]... [--runs N] [--only ROW]... With no section it runs all. It needs Linux.
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ensureBuilt } from '../build/setup.js'
import { makeTasks } from '../build/shared-data.js'
import { main } from '../build/shell.js'
import { ensureSystemPackages } from '../build/system-packages.js'
import { benchLearners, benchSoftFamilies } from './learners.js'
import { benchPlugin } from './plugin.js'
import { benchTaggers, taggerAccuracies } from './taggers.js'
import { benchSweep, benchTuning } from './tuning.js'
import { compareWithTimbl } from './versus-timbl.js'

/** @type {import('./versus-timbl.js').Task[]} */
const PAPER_TASKS = [
  { name: 'NP, defaults', data: 'np', options: '', floor: 25, isLong: true },
  { name: 'GP, `-w0`', data: 'gp', options: '-w0', floor: 20, isLong: true },
  { name: 'NP, `-a1`', data: 'np', options: '-a1', floor: 5 },
  { name: 'GP, defaults', data: 'gp', options: '', floor: 5 },
  { name: 'GP, `-k3`', data: 'gp', options: '-k3', floor: 5 },
  { name: 'GP, `-mM -k3`', data: 'gp', options: '-mM -k3', floor: 5 },
  { name: 'PP, defaults', data: 'pp', options: '', floor: 5 },
  { name: 'PP, `-mM -k3`', data: 'pp', options: '-mM -k3', floor: 5 },
  { name: 'GP, ten folds', data: 'gp', options: '', folds: 10, floor: 6 },
]

/**
 * Modules that need npm packages are imported late, after those have been installed.
 * @type {Record<string, (folder: string, runs: number, only: string[]) => unknown>}
 */
const sections = {
  paper(folder, runs) {
    const ratios = compareWithTimbl(PAPER_TASKS, folder, runs)
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length)
    console.log(`| Geometric mean | | | ${mean.toFixed(1)}× | 15× | | |`)
  },

  async other(folder, runs) {
    const { otherTables } = await import('./other-tables.js')
    compareWithTimbl(otherTables(folder), folder, runs)
  },

  survey: async (folder, runs, only) =>
    (await import('./survey.js')).benchSurvey(folder, runs, only),
  'survey-app': async (folder, _, only) =>
    (await import('./survey.js')).benchSurveyOfApp(folder, only),
  cores: async (folder, runs, only) => (await import('./cores.js')).benchCores(folder, runs, only),

  tuning: benchTuning,
  sweep: benchSweep,
  learners: benchLearners,
  soft: benchSoftFamilies,
  regression: async (folder, runs) =>
    (await import('./regression.js')).benchRegression(folder, runs),
  forest: async (folder, runs) => (await import('./forest.js')).benchForest(folder, runs),
  linear: async (folder, runs, only) =>
    (await import('./linear.js')).benchLinear(folder, runs, only),
  inflection: async (folder, runs, only) =>
    (await import('./inflection.js')).benchInflection(folder, runs, only),
  checking: async (folder, _, only) => (await import('./checking.js')).benchChecking(folder, only),
  editor: async (folder, runs) => (await import('./editor.js')).benchEditor(folder, runs),
  rules: async (folder, runs, only) => (await import('./rules.js')).benchRules(folder, runs, only),
  interactions: async (folder, _, only) =>
    (await import('./interactions.js')).benchInteractions(folder, only),
  plugin: benchPlugin,
  taggers: benchTaggers,
  transducers: async (folder, runs) =>
    (await import('./transducers.js')).benchTransducers(folder, runs),
  accuracy: taggerAccuracies,
  glossing: async (folder, runs, only) =>
    (await import('./glossing.js')).benchGlossing(folder, runs, only),
  treebank: async (folder, runs) => (await import('./treebank.js')).benchTreebank(folder, runs),
  tokeniser: async (_, runs) => (await import('./tokeniser.js')).benchTokeniser(runs),
  growth: async (folder, _, only) => (await import('./growth.js')).benchGrowth(folder, only),

  segments: async (folder, runs) => (await import('./segments.js')).benchSegments(folder, runs),

  effects: async (folder, runs) => (await import('./effects.js')).benchEffects(folder, runs),

  import: async (folder, runs) => (await import('./import.js')).benchImport(folder, runs),

  layouts: async (_, runs) => (await import('./layouts.js')).benchLayouts(runs),

  scale: async (folder, runs) => (await import('./scale.js')).benchScale(folder, runs),

  app: async (folder, runs) => (await import('./scale.js')).benchAgainstReleased(folder, runs),

  form: async (folder, runs) => (await import('./form.js')).benchForm(folder, runs),

  start: async (folder, runs) => (await import('./start.js')).benchStart(folder, runs),

  dashboard: async (folder, runs) => (await import('./dashboard.js')).benchDashboard(folder, runs),
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: {
      runs: { type: 'string', default: '3' },
      only: { type: 'string', multiple: true, default: [] },
    },
    allowPositionals: true,
  })
  const names = Object.keys(sections)
  const runs = Number(values.runs)
  if (!Number.isInteger(runs) || runs < 1)
    throw new Error('--runs takes a whole number of 1 or more.')
  if (positionals.some((name) => !names.includes(name)))
    throw new Error(`The sections are: ${names.join(', ')}.`)
  ensureBuilt()
  ensureSystemPackages(['timbl', 'time'])

  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, medians of ${runs}`,
  )
  const folder = mkdtempSync(join(tmpdir(), 'kindred-bench-'))
  try {
    makeTasks(folder)
    for (const name of positionals.length > 0 ? positionals : names) {
      console.log(`\n== ${name}`)
      await sections[name](folder, runs, values.only)
    }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
})
