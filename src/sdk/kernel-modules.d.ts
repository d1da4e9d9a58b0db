/** An AssemblyScript file, as `build/kernels.js` compiles it. */
declare module '*.as.ts?kernel' {
  const code: Uint8Array<ArrayBuffer>
  export default code
}
