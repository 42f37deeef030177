// Loads the WebAssembly that scripts/build-kernels.js compiles.

const PAGE_BYTES = 65536
/** A kernel keeps its own constants below this address. */
export const FIRST_FREE = PAGE_BYTES

export interface Kernel<Name extends string> {
  readonly memory: ArrayBuffer
  readonly calls: Readonly<Record<Name, (...values: number[]) => void>>
}

const modules = new Map<string, WebAssembly.Module>()

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const letters = atob(base64)
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))
}

/** One with memory of its own, of which `freeBytes` are the caller's. */
export function loadKernel<Name extends string>({ wasm }: { readonly wasm: string }, freeBytes: number): Kernel<Name> {
  const module = modules.get(wasm) ?? new WebAssembly.Module(bytesOf(wasm))
  modules.set(wasm, module)
  const { memory, ...calls } = new WebAssembly.Instance(module).exports
  ;(memory as WebAssembly.Memory).grow(Math.ceil(freeBytes / PAGE_BYTES))
  return { memory: (memory as WebAssembly.Memory).buffer, calls: calls as Kernel<Name>['calls'] }
}
