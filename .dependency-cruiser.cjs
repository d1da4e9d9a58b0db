/** A layer may import itself and the listed folders of ours, and nothing else of ours. */
function layer(folder, allowed) {
  return {
    name: `${folder} imports only downwards`,
    severity: 'error',
    from: { path: `^${folder}/` },
    to: { path: '^(src|plugins|build)/', pathNot: `^(${[folder, ...allowed].join('|')})/` },
  }
}

function never(name, from, to) {
  return { name, severity: 'error', from: { path: from }, to }
}

module.exports = {
  forbidden: [
    layer('src/sdk', []),
    layer('src/core', ['src/sdk']),
    layer('src/runner', ['src/sdk', 'src/core']),
    layer('src/main', ['src/sdk', 'src/core', 'src/runner']),
    layer('src/cli', ['src/sdk', 'src/core', 'src/runner', 'build']),
    layer('src/preload', ['src/sdk', 'src/core']),
    layer('src/renderer', ['src/sdk', 'src/core']),
    never('a plugin imports only the sdk and the library', '^plugins/([^/]+)/', {
      pathNot: '^(src/sdk/index|plugins/library/|plugins/$1/)',
    }),
    never('an example plugin imports only the contract', '^examples/plugins/([^/]+)/', {
      pathNot: '^(src/sdk/index|examples/plugins/$1/)',
    }),
    never('no Node modules in pure code', '^(src/(sdk|core|renderer)|plugins)/', {
      dependencyTypes: ['core'],
    }),
    never('Electron stays in main and preload', '^src/(?!main/|preload/)', {
      path: 'node_modules/electron/',
    }),
    never('SQLite stays in the store', '^src/(?!main/store/)', {
      path: 'node_modules/better-sqlite3/',
    }),
    never('Vue stays in the renderer', '^src/(?!renderer/)', { path: 'node_modules/(vue|pinia)/' }),
    never('no cycles', '', { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
}
