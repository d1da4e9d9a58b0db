import { cpSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { PATIENCE } from './app'
import { homeWithPlugin } from './plugins'
import { inventor } from './invented'
import { scratchFile, scratchFolder } from './scratch'

export const GERMAN = join(ROOT, 'examples', 'projects', 'german-plurals', 'german-plurals.csv')
export const GERMAN_ARGS = ['--train', GERMAN, '--class', 'plural', '--ignore', 'noun']

export const EXAMPLES = join(ROOT, 'examples', 'projects')

export function exampleOf(id: string) {
  return JSON.parse(readFileSync(join(EXAMPLES, id, 'example.json'), 'utf8'))
}

/** The arguments with which `kindred evaluate` repeats an example's study. */
export function exampleArgs(id: string) {
  const folder = join(EXAMPLES, id)
  const { source, study } = exampleOf(id)
  const recipe = join(folder, 'recipe.json')
  const { folds, seed, groupBy, groupIsFeature } = study.split
  return [
    ...['--train', join(folder, source), ...(existsSync(recipe) ? ['--recipe', recipe] : [])],
    ...['--folds', String(folds), '--seed', String(seed)],
    ...(groupBy ? ['--group-by', groupBy] : []),
    ...(groupIsFeature ? ['--use', groupBy] : []),
  ]
}

/** Twelve words, of which eight take -s. */
export function smallTable(name = 'words.csv') {
  const rows = Array.from(
    { length: 12 },
    (_, at) => `w${'abcdefghijkl'[at]},${'ab'[at % 2]},${at % 3 ? '-s' : '-en'}`,
  )
  return scratchFile(name, ['word,ending,suffix', ...rows].join('\n'))
}

/** Gives the root of a built app that a test may change. */
export function copyOfApp() {
  const root = scratchFolder()
  for (const name of ['out', 'package.json'])
    cpSync(join(ROOT, name), join(root, name), { recursive: true })
  // Windows lets anyone make a junction. Elsewhere it is an ordinary link.
  for (const name of ['node_modules', 'examples'])
    symlinkSync(join(ROOT, name), join(root, name), 'junction')
  return root
}

/**
 * A copy of the app with a learner that answers -s, and that stalls on the fold which tests the
 * word wa for as long as the test holds it. It is built in, since it uses files.
 */
export function stallingLearner() {
  const folder = scratchFolder()
  const gate = scratchFile('gate', '', folder)
  const log = scratchFile('log', '', folder)
  const pid = join(folder, 'pid')
  const source = `{
    train: ({ classes }) => classes.values.indexOf('-s'),
    summarise: () => ({ size: 1 }),
    predict(label, { rows, features: [words] }, context) {
      const fs = process.getBuiltinModule('node:fs')
      const [gate, log, pid] = ${JSON.stringify([gate, log, pid])}
      fs.appendFileSync(log, '.')
      context.note('It always answers -s.')
      if (words.codes.some((code) => words.values[code] === 'wa')) {
        fs.writeFileSync(pid, String(process.pid))
        while (fs.existsSync(gate)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)
      }
      return Array(rows).fill({ label, distribution: [[label, 1]] })
    },
  }`
  const root = copyOfApp()
  const out = join(root, 'out')
  homeWithPlugin('stalling', source, {}, out)
  const stalledProcess = () => (existsSync(pid) ? Number(readFileSync(pid, 'utf8')) : 0)
  return {
    root,
    name: 'The stalling learner',
    release: () => rmSync(gate),
    jobsStarted: () => readFileSync(log).length,
    upgrade: () => homeWithPlugin('stalling', source, { version: '2.0.0' }, out),
    /** The id of the process in which it has stalled. */
    async stalled() {
      await expect.poll(stalledProcess, PATIENCE).toBeGreaterThan(0)
      return stalledProcess()
    },
  }
}

/** Twelve speakers answer 20 words, the more slowly the rarer and longer a word is. */
export function reactionTimes() {
  const { random, below, times } = inventor(3)
  const words = times(
    20,
    (at) => [`${'bdgkm'[at % 5]}${'aeio'[at % 4]}ŋ`, below(60) / 10, 3 + below(6)] as const,
  )
  const rows = times(12, (speaker) =>
    words.map(([word, frequency, length]) => {
      const time = 520 - 35 * frequency + 20 * length + 3 * speaker - 40 * Math.log(1 - random())
      return `s${speaker + 1},${word},${frequency},${length},${time.toFixed(1)}`
    }),
  )
  return scratchFile('times.csv', ['speaker,word,frequency,length,rt', ...rows.flat()].join('\n'))
}
