// What the tests of an installed Kindred share.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { GERMAN } from './app-data'
import { kindred } from './command'
import { oldProject } from './fixtures'
import { scratchFile, scratchFolder } from './scratch'

type Variables = Record<string, string | undefined>

/** Long enough to fetch Electron on a busy machine. */
export const LONG_PATIENCE = { timeout: 600_000, interval: 500 }

function outsideCheckout(env: Variables) {
  return { cwd: scratchFolder(), env: { ...process.env, ...env } }
}

/** What a program that must succeed prints. */
export function outputOf(program: string, args: string[], env: Variables = {}) {
  return execFileSync(program, args, { ...outsideCheckout(env), encoding: 'utf8', stdio: 'pipe' })
}

/** Starts a program, and ends it with all that it has started when the test ends. */
export function start(program: string, args: string[], env: Variables) {
  const child = spawn(program, args, { ...outsideCheckout(env), detached: true })
  const started = { log: '', isOver: false }
  for (const output of [child.stdout, child.stderr])
    output.on('data', (chunk) => (started.log += chunk))
  const closed = new Promise((resolve) => child.on('close', resolve))
  void closed.then(() => (started.isOver = true))
  onTestFinished(async () => {
    if (!started.isOver) process.kill(-child.pid, 'SIGKILL')
    await closed
  })
  return started
}

export function projectFile(name: string) {
  return scratchFile(`${name}.kindred`, readFileSync(oldProject(1)))
}

/** The id of the window whose title names the project, which it does once the store has read it. */
export async function windowOf(project: string, started: ReturnType<typeof start>) {
  const find = () =>
    spawnSync('xwininfo', ['-root', '-tree'], { encoding: 'utf8' }).stdout.match(
      new RegExp(`(0x\\w+) "${project} .*Kindred"`),
    )?.[1]
  let id
  await expect.poll(() => (id = find()) ?? started.isOver, LONG_PATIENCE).toBeTruthy()
  expect(id, started.log).toBeDefined()
  return id
}

export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .sort()
}

/** It holds the build, the examples and these other files, and nothing else but libraries. */
export function expectOnlyWhatItNeeds(folder: string, others: string[]) {
  const files = filesIn(folder).filter((file) => !file.startsWith('node_modules/'))
  const inFolders = /^(out|examples\/(plugins|projects))\/[^.]/
  expect(files.filter((file) => !inFolders.test(file))).toEqual(
    ['CHANGELOG.md', 'CITATION.cff', 'LICENSE', 'package.json', ...others].sort(),
  )
  expect(files.filter((file) => /^out\/.*\.(map|ts|vue)$/.test(file))).toEqual([])
  expect(files).toEqual(
    expect.arrayContaining(['out/manual/docs/first-study.html', 'out/manual/docs/images/why.png']),
  )
  const examples = join('examples', 'projects')
  expect(filesIn(join(folder, examples))).toEqual(filesIn(join(ROOT, examples)))

  const notices = readFileSync(join(folder, 'out', 'NOTICES.txt'), 'utf8')
  // One each from the page, its style sheet, main, the command and the sandbox.
  for (const name of ['naive-ui', '@expo-google-fonts/charis-sil', 'birpc', 'commander', 'ses'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'))
  expect(notices).toContain('SIL OPEN FONT LICENSE Version 1.1')
  expect(notices).not.toMatch(/^vitest /m)
}

/**
 * Has an installed command build and install the plugin that comes with it, and run a study of
 * that and a built-in learner on two threads. The checkout's command is the judge.
 */
export function expectToRunStudy(command: string, folder: string, env: Variables) {
  const scratch = scratchFolder()
  const archive = join(scratch, 'am.zip')
  const source = join(folder, 'examples', 'plugins', 'analogical-modeling')
  outputOf(command, ['plugin', 'pack', source, '--out', archive], env)
  outputOf(command, ['plugin', 'install', archive], env)

  const lines = readFileSync(GERMAN, 'utf8').split('\n').slice(0, 201)
  scratchFile('nouns.csv', lines.join('\n'), scratch)
  const plan = {
    datasets: [{ file: 'nouns.csv', format: 'csv' }],
    learners: [{ id: 'am' }, { id: 'ib1' }],
    split: { folds: 2, seed: 1 },
  }
  const study = scratchFile('study.json', JSON.stringify(plan), scratch)
  const [found, expected] = [join(scratch, 'found'), join(scratch, 'expected')]
  outputOf(command, ['run', study, '--out', found, '--jobs', '2'], env)
  kindred(['run', study, '--out', expected, '--jobs', '1'], { KINDRED_HOME: env.KINDRED_HOME })

  const predictions = (results) => readFileSync(join(results, 'predictions.tsv'), 'utf8')
  expect(predictions(found).trimEnd().split('\n')).toHaveLength(1 + 2 * 200)
  expect(predictions(found)).toBe(predictions(expected))
  expect(filesIn(found)).toEqual(filesIn(expected))
}
