import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { checksumOf } from './sources.js'

const ATTEMPTS = 3
const PARTIAL_CONTENT = 206
const RANGE_NOT_SATISFIABLE = 416

/** No answer came at all, so the next address would fare no better. */
export class Unreachable extends Error {}

/**
 * What is at an address. A download that breaks off goes on where it stopped, in a later run too.
 * @param {string} address
 * @param {string} folder For unfinished downloads.
 */
export async function download(address, folder) {
  mkdirSync(folder, { recursive: true })
  const part = join(folder, `${checksumOf(Buffer.from(address))}.part`)
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const response = await requestRest(address, part).catch((error) => {
      if (attempt < ATTEMPTS) return undefined
      throw new Unreachable(`${address} cannot be reached: ${(error.cause ?? error).message}`)
    })
    if (!response || !(await receive(response, part))) continue
    const bytes = readFileSync(part)
    rmSync(part)
    return bytes
  }
  throw new Error(`the download broke off ${ATTEMPTS} times`)
}

/**
 * @param {string} address
 * @param {string} part
 */
function requestRest(address, part) {
  const start = statSync(part, { throwIfNoEntry: false })?.size
  // A range counts the bytes as they are sent, so they must not be compressed on the way.
  const headers = { 'accept-encoding': 'identity', ...(start && { range: `bytes=${start}-` }) }
  return fetch(address, { headers })
}

/**
 * Adds the answer to the unfinished file, and says whether that is now whole.
 * @param {Response} response
 * @param {string} part
 */
async function receive(response, part) {
  if (!response.ok) {
    await response.body?.cancel()
    if (response.status !== RANGE_NOT_SATISFIABLE)
      throw new Error(`the server answered ${response.status}`)
    rmSync(part, { force: true })
    return false
  }
  if (response.status !== PARTIAL_CONTENT) writeFileSync(part, '')
  const reader = response.body?.getReader()
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined)
    if (!chunk) return false
    if (chunk.done) return true
    appendFileSync(part, chunk.value)
  }
}
