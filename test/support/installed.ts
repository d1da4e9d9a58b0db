// What the tests of an installed Kindred share.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { packPlugin, surroundingsIn, tryStudy } from '../../build/trial/command.js'
import { oldProject } from './fixtures'
import { scratchFile, scratchFolder } from './scratch'

type Variables = Record<string, string | undefined>

/** Long enough to fetch Electron on a busy machine. */
const LONG_PATIENCE = { timeout: 600_000, interval: 500 }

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
  expect(notices).toContain('Attribution-ShareAlike 4.0 International')
  expect(notices).not.toMatch(/^vitest /m)
}

/** Has an installed command build and install the plugin that comes with it, and run a study. */
export function expectToRunStudy(command: string, root: string) {
  const folder = scratchFolder()
  const kindred = (args: string[]) => execFileSync(command, args, surroundingsIn(folder))
  packPlugin(kindred, root)
  tryStudy(kindred, folder)
}
