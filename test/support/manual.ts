import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { delimiter, dirname, join, relative, sep } from 'node:path'
import { expect } from 'vitest'
import { flattened, readPage } from '../../build/manual/markdown.js'
import { COMMAND, filesAt, ROOT } from '../../build/setup.js'
import { scratchFile, scratchFolder } from './scratch'
import { isWindows } from './system'

/** CONTRIBUTING.md states this rule. */
const NOT_RUN = ['text', 'sh needs-reference-data', 'sh needs-slurm']

export function markdownFiles(...folders: string[]) {
  return folders
    .flatMap((folder) => filesAt(join(ROOT, folder)))
    .filter((file) => file.endsWith('.md'))
    .map((file) => relative(ROOT, file).replaceAll(sep, '/'))
}

/** Without a subcommand, `kindred` opens the app. */
export function isRun({ lang, text }) {
  return /^kindred [a-z]/m.test(text) && !NOT_RUN.includes(lang)
}

/** The manual's commands are for sh, which on Windows comes with Git. */
function shell() {
  if (!isWindows) return 'sh'
  const gitPrograms = execFileSync('git', ['--exec-path'], { encoding: 'utf8' }).trim()
  return join(gitPrograms, '..', '..', '..', 'bin', 'sh.exe')
}

/** Saves the files that a page gives, and runs its commands in a shell, which must all succeed. */
export function followPage(page: string, cwd: string) {
  const launcher = scratchFile('kindred', '#!/bin/sh\nexec node "$COMMAND" "$@"\n')
  chmodSync(launcher, 0o755)
  const PATH = [dirname(launcher), dirname(process.execPath), process.env.PATH].join(delimiter)
  const env = { ...process.env, PATH, COMMAND, KINDRED_HOME: scratchFolder() }
  const printed = { stdout: '', stderr: '' }
  let file: string | undefined
  for (const token of flattened(readPage(page).tokens)) {
    if (token.type === 'paragraph') file = /`(\S+\.\w+)`:$/.exec(token.text)?.[1]
    if (token.type !== 'code') continue
    if (isRun(token)) {
      const ran = spawnSync(shell(), ['-ec', token.text], { cwd, env, encoding: 'utf8' })
      expect(ran.status, `${token.text}\n${ran.stderr}`).toBe(0)
      printed.stdout += ran.stdout
      printed.stderr += ran.stderr
    } else if (file) scratchFile(file, token.text, cwd)
    file = undefined
  }
  return printed
}
