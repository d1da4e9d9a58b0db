// The desktop app, for electron-builder. build/package.js adds where Electron is.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './setup.js'

const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

/**
 * The files of the npm package, with the one build of SQLite that a system needs.
 * @param {NodeJS.Platform} system
 */
const filesFor = (system) => [
  ...files,
  'LICENSE',
  '!node_modules/node-addon-api',
  '!node_modules/better-sqlite3/{deps,src}',
  `!node_modules/better-sqlite3/prebuilds/!(${system}-${process.arch}.node)`,
]

/** @param {string} script The `kindred` command for one kind of system. */
const command = (script) => ({ from: `build/desktop/${script}`, to: `bin/${script}` })

/** @satisfies {import('electron-builder').Configuration} */
export const config = {
  appId: 'kindred.workbench',
  artifactName: 'kindred-${version}-${os}-${arch}.${ext}',
  icon: 'build/desktop/icon-1024.png',
  publish: null,

  // Node's permission model, which confines plugins, and a plugin author's own Node need real paths.
  asar: false,
  // Both native libraries come built, for every version of Node.
  npmRebuild: false,

  electronFuses: {
    // The plugin sandbox and the command are this same program, run as Node.
    runAsNode: true,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
  },

  // For Linux, see build/desktop/debian.js.
  fileAssociations: [{ ext: 'kindred', name: 'Kindred project', description: 'Kindred project' }],

  linux: {
    target: 'dir',
    executableName: 'kindred-electron',
    extraFiles: [{ from: 'build/desktop/kindred-app', to: 'kindred-app' }],
    extraResources: [command('kindred')],
    files: filesFor('linux'),
  },
  mac: {
    target: 'dmg',
    category: 'public.app-category.education',
    // An ad hoc signature, without which Apple silicon runs nothing.
    identity: '-',
    hardenedRuntime: false,
    extraResources: [
      command('kindred'),
      // Electron's notices lie beside its app bundle, where the disk image would leave them.
      { from: 'node_modules/electron/dist', to: 'electron', filter: 'LICENSE*' },
    ],
    files: filesFor('darwin'),
  },
  win: {
    target: 'nsis',
    extraResources: [command('kindred.cmd')],
    files: filesFor('win32'),
  },
  // electron-builder registers a type of file only in an installation for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
}
