// Every learner on small and large data that none was tuned on, to show where the worst gap is.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { sharedPath, sharedText } from '../build/shared-data.js'
import { untilDashboardShows, withApp, withDisplay } from './app.js'
import { writeLines } from './files.js'
import { inTurn, kindred, printTable, timed } from './timing.js'

const SPLIT = { kind: 'hold-out', share: 0.1 }
/** These suit only the data that names them. */
const SPECIALISED = ['regression', 'glosser']

/**
 * @typedef {{ id: string, kind: string, outcomes: string[] }} Listed
 * @typedef {{ name: string, files: string[], target?: string, suits: (one: Listed) => boolean }} Kind
 */

/**
 * @param {string} folder
 * @returns {Kind[]} Each with a small file and a large one.
 */
function writeKinds(folder) {
  /** @type {(name: string, lines: string[]) => string} */
  const written = (name, lines) => {
    writeLines(join(folder, name), lines)
    return join(folder, name)
  }
  const sentences = ['dev', 'test'].flatMap((part) =>
    sharedText('ud', `en_ewt-ud-${part}.conllu.gz`).trim().split('\n\n'),
  )
  const wordsOf = sentences.map((sentence) =>
    sentence
      .split('\n')
      .filter((line) => /^\d+\t/.test(line))
      .map((line) => line.split('\t')),
  )
  const rows = wordsOf.flatMap((words) =>
    words.map(([, , lemma, , tag, features, , relation], at) => {
      const [before, after] = [words[at - 1], words[at + 1]].map((word) => word?.[4] ?? 'edge')
      return [lemma.replaceAll('"', 'quote'), tag, features, before, after, relation].join('\t')
    }),
  )
  const heads = wordsOf.flatMap((words) =>
    words.map(([id, word, , kind, , , head], at) => {
      const [before, after] = [words[at - 1], words[at + 1]].map((other) => other?.[3] ?? 'edge')
      const side = Number(head) > Number(id) ? 'later' : 'earlier'
      return [kind, before, after, word.length, side].join('\t')
    }),
  )
  const records = readFileSync(sharedPath('data', 'glossing', 'ntu-train-track2-uncovered'), 'utf8')
    .trim()
    .split('\n\n')
  const header = 'lemma\ttag\tfeatures\tbefore\tafter\trelation'
  const corpora = [200, sentences.length].map((size) =>
    written(
      `english-${size}.conllu`,
      sentences.slice(0, size).map((sentence) => `${sentence}\n`),
    ),
  )
  const verbs = readFileSync(sharedPath('data', 'past-tense', 'CELEXFull_unimorph.tsv'), 'utf8')
    .trim()
    .split('\n')
  /** @type {(kind: string, outcome: string) => Kind['suits']} */
  const predicts = (kind, outcome) => (one) =>
    one.kind === kind && one.outcomes.includes(outcome) && !SPECIALISED.includes(one.id)
  return [
    {
      name: 'Relations',
      files: [2000, rows.length].map((size) =>
        written(`relations-${size}.tsv`, [header, ...rows.slice(0, size)]),
      ),
      suits: predicts('classifier', 'class'),
    },
    {
      name: 'Heads',
      files: [2000, heads.length].map((size) =>
        written(`heads-${size}.tsv`, [
          'kind\tbefore\tafter\tletters\thead',
          ...heads.slice(0, size),
        ]),
      ),
      suits: ({ id }) => id === 'regression',
    },
    { name: 'Tags', files: corpora, target: 'XPOS', suits: predicts('tagger', 'class') },
    { name: 'Lemmas', files: corpora, target: 'LEMMA', suits: predicts('tagger', 'form') },
    {
      name: 'Glosses',
      files: [100, records.length].map((size) =>
        written(
          `natugu-${size}.txt`,
          records.slice(0, size).map((record) => `${record}\n`),
        ),
      ),
      suits: ({ id }) => id === 'glosser',
    },
    {
      name: 'Past tenses',
      files: [400, verbs.length].map((size) => written(`verbs-${size}.tsv`, verbs.slice(0, size))),
      suits: predicts('classifier', 'form'),
    },
  ]
}

/** @param {Kind} kind */
function learnersFor({ suits }) {
  const [node, ...args] = kindred('learners', '--json')
  /** @type {Listed[]} */
  const all = JSON.parse(execFileSync(node, args, { encoding: 'utf8' }))
  return all.filter(suits).map(({ id }) => id)
}

/**
 * Each learner trains on nine tenths and tests on the rest, through the command.
 * @param {string} folder
 * @param {number} runs
 * @param {string[]} only
 */
export function benchSurvey(folder, runs, only) {
  const rows = writeKinds(folder)
    .flatMap((kind) => learnersFor(kind).map((id) => ({ ...kind, id })))
    .filter(({ id, name }) => only.length === 0 || only.includes(id) || only.includes(name))
  printTable(['Data', 'Learner', 'Small s', 'Large s', 'Large MB'], rows, (row) => {
    const task = ['evaluate', '--learner', row.id, '--hold-out=10%']
    const target = row.target ? ['--class', row.target] : []
    const [small, large] = inTurn(
      runs,
      row.files.map((file) => () => timed(kindred(...task, ...target, '--train', file))),
    )
    const seconds = [small, large].map((usage) => usage.seconds.toFixed(2))
    return [row.name, `\`${row.id}\``, ...seconds, large.megabytes.toFixed(0)]
  })
}

/**
 * One study of all the learners that suit each file, by `kindred run` and in the app, on all cores.
 * @param {string} folder
 * @param {string[]} only
 */
export function benchSurveyOfApp(folder, only) {
  return withDisplay(async () => {
    const rows = []
    for (const kind of writeKinds(folder)) {
      if (only.length > 0 && !only.includes(kind.name)) continue
      for (const [at, file] of kind.files.entries()) {
        const home = join(folder, `${kind.name}-${at}`)
        const study = writeStudy(home, kind, file)
        const run = kindred('run', study, '--out', join(home, 'results'))
        const seconds = [timed(run, { pinned: false }).seconds, await timeInApp(home, study)]
        rows.push([kind.name, at ? 'large' : 'small', ...seconds.map((one) => one.toFixed(1))])
      }
    }
    printTable(['Data', 'Size', 'Command s', 'App s'], rows, (cells) => cells)
  })
}

/**
 * @param {string} home
 * @param {Kind} kind
 * @param {string} file
 */
function writeStudy(home, kind, file) {
  mkdirSync(home)
  copyFileSync(file, join(home, basename(file)))
  const datasets = [{ file: basename(file), class: kind.target }]
  const learners = learnersFor(kind).map((id) => ({ id }))
  const study = join(home, 'study.json')
  writeFileSync(study, JSON.stringify({ version: 2, datasets, learners, split: SPLIT }))
  return study
}

/**
 * From choosing the study file until its dashboard shows.
 * @param {string} home
 * @param {string} study
 */
function timeInApp(home, study) {
  return withApp(home, async ({ page, pick }) => {
    await pick(study)
    const start = performance.now()
    const { problem } = await page.evaluate("window.kindred.call('studies', 'openFile')")
    if (problem) throw new Error(problem)
    await page.getByRole('button', { name: 'Run study' }).click()
    await untilDashboardShows(page)
    return (performance.now() - start) / 1000
  })
}
