// Windows load Kindred's own pages through a protocol of its own, and never through file://.
import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { MANUAL, RENDERER } from './locations'

export const SCHEME = 'kindred'
/** It serves what the build has put in the renderer's folder. */
export const APP_ORIGIN = `${SCHEME}://app`
export const MANUAL_ORIGIN = `${SCHEME}://manual`

/** Naive UI and ECharts set styles as they run. */
const APP_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'"
const MANUAL_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'"
const REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
/** `default-src` does not cover these. */
const EVERY_POLICY = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const HTML = 'text/html; charset=utf-8'
const TYPES = new Map([
  ['.html', HTML],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.ttf', 'font/ttf'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
])

const SITES = [
  { origin: APP_ORIGIN, folder: RENDERER, policy: APP_POLICY },
  { origin: MANUAL_ORIGIN, folder: MANUAL, policy: MANUAL_POLICY },
]

const reports = new Map<string, Uint8Array>()

/** Gives a page that needs no other file an address, for as long as `work` lasts. */
export function withReportPage<Result>(
  html: Uint8Array,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const url = `${SCHEME}://report/${randomUUID()}`
  reports.set(url, html)
  return work(url).finally(() => reports.delete(url))
}

export async function servePage({ url }: Request): Promise<Response> {
  const report = reports.get(url)
  if (report) return responseOf(report, HTML, REPORT_POLICY)
  return appFile(url).catch(() => new Response(null, { status: 404 }))
}

async function appFile(url: string): Promise<Response> {
  const site = SITES.find(({ origin }) => url.startsWith(`${origin}/`))
  if (!site) throw new Error('This is no address of the app.')
  const file = join(site.folder, decodeURIComponent(new URL(url).pathname))
  const type = TYPES.get(extname(file))
  if (!file.startsWith(site.folder + sep) || !type) throw new Error('This is no file of the app.')
  return responseOf(await readFile(file), type, site.policy)
}

function responseOf(bytes: Uint8Array, type: string, policy: string): Response {
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': `${policy}; ${EVERY_POLICY}`,
    'X-Content-Type-Options': 'nosniff',
  }
  return new Response(bytes as Uint8Array<ArrayBuffer>, { headers })
}
