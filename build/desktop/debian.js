// electron-builder's own Debian target downloads a tool, and insists on a home page and an e-mail
// address. dpkg's triggers register the launcher and the type of file, so no script is needed.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { exampleNotices } from '../notices.js'
import { ROOT } from '../setup.js'
import { run } from '../shell.js'
import { WINDOW_PACKAGES } from '../system-packages.js'

const FILES = {
  'usr/share/applications/kindred.desktop': 'build/desktop/kindred.desktop',
  'usr/share/mime/packages/kindred.xml': 'build/desktop/kindred.xml',
  'usr/share/icons/hicolor/scalable/apps/kindred.svg': 'build/desktop/icon.svg',
  'usr/share/icons/hicolor/256x256/apps/kindred.png': 'build/desktop/icon-256.png',
}
const LINKS = {
  'usr/bin/kindred': '../../opt/kindred/resources/bin/kindred',
  'usr/bin/kindred-app': '../../opt/kindred/kindred-app',
}

/**
 * @param {string} app The folder that electron-builder has made.
 * @param {string} output
 */
export function writeDebianPackage(app, output) {
  const root = mkdtempSync(join(output, 'debian-'))
  /** @param {string} path */
  const place = (path) => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    return join(root, path)
  }
  try {
    cpSync(app, place('opt/kindred'), { recursive: true, verbatimSymlinks: true })
    for (const [path, source] of Object.entries(FILES)) cpSync(join(ROOT, source), place(path))
    for (const [path, target] of Object.entries(LINKS)) symlinkSync(target, place(path))
    writeFileSync(place('usr/share/doc/kindred/copyright'), copyright())
    writeFileSync(place('DEBIAN/control'), control())
    run('chmod', ['-R', 'u=rwX,go=rX', root])
    // Chromium's sandbox needs this where users may not make namespaces, as on Ubuntu 24.04.
    chmodSync(join(root, 'opt/kindred/chrome-sandbox'), 0o4755)
    run('dpkg-deb', ['--root-owner-group', '--build', root, output])
  } finally {
    rmSync(root, { recursive: true, force: true })
  }
}

function copyright() {
  return `${readFileSync(join(ROOT, 'LICENSE'), 'utf8')}
The terms of the bundled libraries and fonts are in /opt/kindred/resources/app/out/NOTICES.txt.

${exampleNotices()}
`
}

function control() {
  const { version, author, description } = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  )
  return `Package: kindred
Version: ${version.replace('-', '~')}
Architecture: ${process.arch === 'x64' ? 'amd64' : process.arch}
Maintainer: ${author}
Depends: ${WINDOW_PACKAGES.join(', ')}
Section: science
Priority: optional
Description: ${description}
`
}
