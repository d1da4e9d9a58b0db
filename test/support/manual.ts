import { spawnSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { delimiter, dirname, join, relative } from 'node:path'
import { expect } from 'vitest'
import { flattened, readPage } from '../../build/manual/markdown.js'
import { COMMAND, filesAt, ROOT } from '../../build/setup.js'
import { scratchFile, scratchFolder } from './scratch'

/** CONTRIBUTING.md states this rule. */
const NOT_RUN = ['text', 'sh needs-reference-data', 'sh needs-slurm']

export function markdownFiles(...folders: string[]) {
  return folders
    .flatMap((folder) => filesAt(join(ROOT, folder)))
    .filter((file) => file.endsWith('.md'))
    .map((file) => relative(ROOT, file))
}

/** Without a subcommand, `kindred` opens the app. */
export function isRun({ lang, text }) {
  return /^kindred [a-z]/m.test(text) && !NOT_RUN.includes(lang)
}

/** Saves the files that a page gives, and runs its commands in a shell, which must all succeed. */
export function followPage(page: string, cwd: string) {
  const bin = scratchFolder()
  symlinkSync(COMMAND, join(bin, 'kindred'))
  const PATH = [bin, dirname(process.execPath), process.env.PATH].join(delimiter)
  const env = { ...process.env, PATH, KINDRED_HOME: scratchFolder() }
  const printed = { stdout: '', stderr: '' }
  let file: string | undefined
  for (const token of flattened(readPage(page).tokens)) {
    if (token.type === 'paragraph') file = /`(\S+\.\w+)`:$/.exec(token.text)?.[1]
    if (token.type !== 'code') continue
    if (isRun(token)) {
      const ran = spawnSync('sh', ['-ec', token.text], { cwd, env, encoding: 'utf8' })
      expect(ran.status, `${token.text}\n${ran.stderr}`).toBe(0)
      printed.stdout += ran.stdout
      printed.stderr += ran.stderr
    } else if (file) scratchFile(file, token.text, cwd)
    file = undefined
  }
  return printed
}
