// The items of docs/contributing/electron-security.md on windows, messages and the network.
import { readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { CALLS } from '../../src/core/api'
import { launch, PATIENCE, type App } from '../support/app'
import { smallTable } from '../support/app-data'
import { finding, importFile, tickLearners } from '../support/app-steps'
import { saved } from '../support/dashboard-steps'
import { loopback } from '../support/loopback'
import { scratchFile, scratchFolder } from '../support/scratch'

const PAGE = 'kindred://app/index.html'
const SAFE = {
  sandbox: true,
  contextIsolation: true,
  webSecurity: true,
  nodeIntegration: false,
  nodeIntegrationInSubFrames: false,
  allowRunningInsecureContent: false,
  experimentalFeatures: false,
  enableBlinkFeatures: '',
  webviewTag: false,
}

/** Opens the app's page in a second window, with the bridge and a session of its own. */
async function otherWindow({ electron }: App) {
  const opened = electron.waitForEvent('window', PATIENCE)
  await electron.evaluate(
    ({ BrowserWindow }, [url, preload]) => {
      const webPreferences = { preload, partition: 'other', webviewTag: true }
      return new BrowserWindow({ show: false, webPreferences }).loadURL(url)
    },
    [PAGE, join(ROOT, 'out', 'preload', 'index.cjs')],
  )
  return opened
}

/** What Chromium has logged so far. A line of constants comes first, and then one for each event. */
function netLog(file: string) {
  const [head, ...lines] = readFileSync(file, 'utf8').split(',\n').slice(0, -1)
  const types = Object.entries(JSON.parse(`${head}}`).constants.logEventTypes)
  const events = lines.map((line) => JSON.parse(line.slice(line.indexOf('{'))))
  return {
    kinds: types
      .filter(([, code]) => events.some(({ type }) => type === code))
      .map(([name]) => name),
    urls: new Set(events.flatMap(({ params }) => params?.url ?? [])),
  }
}

test('a page has the bridge alone, runs only its own scripts, and gets no permission', async () => {
  const { electron, page, click } = await launch()
  expect(page.url()).toBe(PAGE)
  const preferences = await electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((one) => one.getLastWebPreferences()),
  )
  expect(preferences).toMatchObject([SAFE])
  expect(
    await page.evaluate(() => ({
      node: ['require', 'process', 'Buffer', 'module', 'ipcRenderer'].filter((it) => it in window),
      bridge: Object.keys(window.kindred),
    })),
  ).toEqual({ node: [], bridge: ['call', 'drop', 'listen'] })

  // As the other screens load, @stdlib tries `eval` and is refused. That must not count below.
  await click(/German plurals/)
  await page.getByRole('button', { name: 'Run study' }).waitFor()
  const refused = await page.evaluate(async () => {
    const violation = (act) =>
      new Promise((resolve) => {
        const report = (event) => resolve(`${event.effectiveDirective} ${event.disposition}`)
        document.addEventListener('securitypolicyviolation', report, { once: true })
        act()
      })
    const add = (markup) => () =>
      document.body.append(document.createRange().createContextualFragment(markup))
    return [
      await violation(add('<script>window.ran = true</script>')),
      await violation(add('<script src="data:,window.ran=true"></script>')),
      await violation(add('<details open ontoggle="window.ran = true"></details>')),
      await violation(add('<iframe src="index.html"></iframe>')),
      await violation(() => setTimeout(() => setTimeout('window.ran = true'))),
      await violation(() => fetch('index.html').catch(() => {})),
      'ran' in window,
    ]
  })
  const directives = ['script-src-elem', 'script-src-elem', 'script-src-attr', 'frame-src']
  expect(refused).toEqual([
    ...[...directives, 'script-src', 'connect-src'].map((name) => `${name} enforce`),
    false,
  ])

  const asked = ['geolocation', 'notifications', 'camera', 'microphone', 'midi', 'clipboard-read']
  const answers = await page.evaluate(
    (names) =>
      Promise.all([
        ...names.map(async (name) => (await navigator.permissions.query({ name })).state),
        Notification.requestPermission(),
      ]),
    asked,
  )
  expect(answers).toEqual(Array(asked.length + 1).fill('denied'))
})

test('no window navigates, opens another or reaches a server, and only app files are served', async () => {
  const server = await loopback()
  const app = await launch()
  const { electron } = app
  const secret = scratchFile('secret.html', 'private words')
  const file = pathToFileURL(secret).href
  const pages = [app.page, await otherWindow(app)]
  await electron.evaluate(({ webContents }) => {
    globalThis.stopped = []
    for (const contents of webContents.getAllWebContents())
      for (const name of ['will-frame-navigate', 'will-attach-webview'])
        contents.on(name, (event) => globalThis.stopped.push(event.defaultPrevented))
  })
  const stopped = () => expect.poll(() => electron.evaluate(() => globalThis.stopped), PATIENCE)

  for (const page of pages) {
    const opened = await page.evaluate(
      (urls) => urls.filter((url) => window.open(url)),
      [server.url, file, PAGE],
    )
    expect(opened).toEqual([])
  }
  await pages[1].evaluate((src) => {
    document.body.append(Object.assign(document.createElement('webview'), { src }))
  }, PAGE)
  await stopped().toEqual([true])
  for (const [at, page] of pages.entries()) {
    await page.evaluate((url) => void setTimeout(() => location.assign(url)), server.url)
    await stopped().toEqual(Array(at + 2).fill(true))
  }

  const climb = encodeURIComponent(relative(join(ROOT, 'out', 'renderer'), secret))
  const others = [
    `kindred://app/${climb}`,
    'kindred://app/../main/index.js',
    'kindred://x/index.html',
  ]
  const served = await electron.evaluate(
    async ({ BrowserWindow }, urls) => {
      const window = new BrowserWindow({ show: false, webPreferences: { partition: 'printing' } })
      const results = []
      for (const url of urls) {
        let status
        window.webContents.once('did-navigate', (_event, _url, code) => (status = code))
        results.push(
          await window.loadURL(url).then(
            () => status,
            ({ code }) => status ?? code,
          ),
        )
      }
      return results
    },
    [PAGE, ...others, file, server.url],
  )
  expect(served).toEqual([200, 404, 404, 404, 'ERR_BLOCKED_BY_CLIENT', 'ERR_BLOCKED_BY_CLIENT'])
  expect(server.connections()).toBe(0)
  const policies = await electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((one) => one.getWebRTCIPHandlingPolicy()),
  )
  expect(new Set(policies)).toEqual(new Set(['disable_non_proxied_udp']))
})

test("every call refuses a message of the wrong shape, and any sender but the app's page", async () => {
  const calls = Object.entries(CALLS).flatMap(([domain, methods]) =>
    Object.keys(methods).map((method) => [domain, method]),
  )
  expect(calls.length).toBeGreaterThan(60)
  const app = await launch()
  const call = (page, ...message) =>
    page.evaluate((parts) => window.kindred.call(...parts), message)
  for (const [domain, method] of calls) {
    for (const input of [7, [], null]) {
      const { problem } = await call(app.page, domain, method, input)
      expect(problem, `${domain}.${method}`).toMatch(/^Kindred cannot do that/)
    }
  }
  expect(await call(app.page, 'project', 'constructor')).toEqual({
    problem: 'There is no call "project.constructor".',
  })
  const madeUp = await app.page.evaluate(
    (path) => window.kindred.drop([Object.assign(new File([], path), { path })]),
    smallTable(),
  )
  expect(madeUp.problem).toContain('only a file that is saved on this computer can be dropped')

  const refusal = { problem: 'Unknown sender.' }
  expect(await call(app.page, 'plugins', 'list')).toHaveProperty('value')
  expect(await call(await otherWindow(app), 'plugins', 'list')).toEqual(refusal)
  await app.page.goto('about:blank')
  expect(await call(app.page, 'plugins', 'list')).toEqual(refusal)
})

test('starting, running a study and printing it make no request, and printing runs no script', async () => {
  const control = await loopback()
  const log = join(scratchFolder(), 'net.json')
  const app = await launch({ args: [`--log-net-log=${log}`] })
  await app.electron.evaluate(({ app }) =>
    app.once('web-contents-created', (_, contents) =>
      contents.once('did-finish-load', () => {
        globalThis.printer = { url: contents.getURL(), ...contents.getLastWebPreferences() }
      }),
    ),
  )
  await importFile(app, smallTable(), 'suffix')
  await tickLearners(app, 'IB1')
  await app.click('Run study')
  await finding(app)
  await saved(app, 'Export', 'PDF…', 'all.pdf')
  expect(await app.electron.evaluate(() => globalThis.printer)).toMatchObject({
    ...SAFE,
    javascript: false,
    url: expect.stringMatching(/^kindred:\/\/report\//),
  })

  // A request without the filter shows that the log would have any other. It is written in lots.
  const loggedAfterRequest = async () => {
    const failure = await app.electron.evaluate(({ session }, url) => {
      const open = session.fromPartition('control')
      open.webRequest.onBeforeRequest(null)
      return open.fetch(url).catch(({ message }) => message)
    }, control.url)
    return [failure, ...netLog(log).kinds]
  }
  await expect
    .poll(loggedAfterRequest, PATIENCE)
    .toEqual(expect.arrayContaining(['net::ERR_NAME_NOT_RESOLVED', 'URL_REQUEST_START_JOB']))
  const { kinds, urls } = netLog(log)
  expect(kinds.filter((name) => /^(TCP_CONNECT|UDP|DNS_TRANSACTION)/.test(name))).toEqual([])
  expect(urls).toEqual(new Set([control.url]))
  expect(control.connections()).toBe(0)
})
