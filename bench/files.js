import { readFileSync, writeFileSync } from 'node:fs'

/** @param {string} file */
export function linesOf(file) {
  return readFileSync(file, 'utf8').trimEnd().split('\n')
}

/**
 * @param {string} file
 * @param {string[]} lines
 */
export function writeLines(file, lines) {
  writeFileSync(file, `${lines.join('\n')}\n`)
  return file
}
