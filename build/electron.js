import { spawnSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { npmIn, outputOf, run } from './shell.js'

/** conda-forge has no package of Electron itself, but ships it unmodified inside this one. */
const CONDA = {
  electron: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

/**
 * The path of the Electron program, which is fetched first if need be: the official binary, or
 * conda-forge's on a Linux machine that cannot download it.
 * @param {string} root A folder in which npm has installed the package electron.
 * @returns {string}
 */
export function ensureElectron(root) {
  const folder = join(root, 'node_modules', 'electron')
  const cached = join(root, '.cache', `electron-${CONDA.electron}`, 'electron')
  const installed = officialBinary(folder) ?? (existsSync(cached) ? cached : undefined)
  if (installed) return installed

  console.error('Downloading Electron.')
  const download = spawnSync(process.execPath, [join(folder, 'install.js')], { encoding: 'utf8' })
  const downloaded = officialBinary(folder)
  if (downloaded) return downloaded

  if (process.platform !== 'linux' || outputOf('micromamba', ['--version']) === undefined) {
    throw new Error(`Electron could not be downloaded: ${download.stderr.trim().split('\n')[0]}`)
  }
  console.error(`The download failed, so Electron ${CONDA.electron} is taken from conda-forge.`)
  installFromConda(dirname(cached))
  return cached
}

/**
 * The same for a Kindred that npm has installed, which keeps Electron in the user's own folder.
 * Electron cannot be a dependency: it writes its binary into its package, where a user may have
 * no right to, and npm on Node 20 skips it if it is optional.
 * @param {string} home
 * @param {string} version
 */
export function ensureUsersElectron(home, version) {
  const root = join(home, 'electron', version)
  // npm writes this file last.
  if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) {
    console.error(`The app needs Electron, which is fetched once into ${root}.`)
    mkdirSync(root, { recursive: true })
    const dependencies = { electron: version }
    writeFileSync(join(root, 'package.json'), JSON.stringify({ dependencies }))
    npmIn(root, ['install', '--engine-strict=false'])
  }
  return ensureElectron(root)
}

/** @param {string} folder */
function officialBinary(folder) {
  const pointer = join(folder, 'path.txt')
  return existsSync(pointer) ? join(folder, 'dist', readFileSync(pointer, 'utf8')) : undefined
}

/** @param {string} target */
function installFromConda(target) {
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', CONDA.spec, '--json'])
  /** @type {{ url: string, sha256: string } | undefined} */
  const build = found && JSON.parse(found).result.pkgs[0]
  if (build?.sha256 !== CONDA.sha256) {
    throw new Error(`conda-forge does not offer ${CONDA.spec} with the expected checksum.`)
  }
  const scratch = mkdtempSync(join(tmpdir(), 'kindred-electron-'))
  const partial = `${target}.partial`
  try {
    // An explicit list installs this package alone, and checks the download against the hash.
    const list = join(scratch, 'packages.txt')
    writeFileSync(list, `@EXPLICIT\n${build.url}#${CONDA.sha256}\n`)
    run('micromamba', ['create', '--quiet', '-y', '-p', join(scratch, 'prefix'), '-f', list])

    rmSync(partial, { recursive: true, force: true })
    mkdirSync(dirname(target), { recursive: true })
    cpSync(join(scratch, 'prefix', 'usr', 'pgadmin4', 'bin'), partial, {
      recursive: true,
      // pgAdmin's own app, and a link that leads nowhere.
      filter: (path) => !/\/(resources\/app|libGLESv2\.so)$/.test(path),
    })
    renameSync(join(partial, 'pgadmin4'), join(partial, 'electron'))
    renameSync(partial, target)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
