// What holds for every window and session, whoever makes it.
// docs/contributing/electron-security.md lists it.
import { app, protocol, type Session, type WebContents } from 'electron'
import { MANUAL_ORIGIN, SCHEME, servePage } from './pages'

/** It must be called before the app is ready. */
export function confineWindows(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
  // Some connections pass no session's filter: those of WebRTC, and those made ahead of a request.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('session-created', confineSession)
  app.on('web-contents-created', (_, contents) => confineContents(contents))
}

function confineSession(session: Session): void {
  session.protocol.handle(SCHEME, servePage)
  session.webRequest.onBeforeRequest(({ url }, respond) =>
    respond({ cancel: !url.startsWith(`${SCHEME}://`) }),
  )
  session.on('will-download', (event) => event.preventDefault())
  // A page may write to the clipboard, but not read it.
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write'
  session.setPermissionRequestHandler((_, permission, respond) => respond(isAllowed(permission)))
  session.setPermissionCheckHandler((_, permission) => isAllowed(permission))
  // The spelling checker would download its dictionaries.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
}

function confineContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-frame-navigate', (event) => {
    const isWithinManual = [contents.getURL(), event.url].every((url) =>
      url.startsWith(`${MANUAL_ORIGIN}/`),
    )
    if (!isWithinManual) event.preventDefault()
  })
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
}
