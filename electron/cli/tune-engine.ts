import { setFlagsFromString } from 'node:v8'

/** These were measured on Node 20, and other versions of V8 print an error for a flag that they lack. */
export const COMPILER_FLAGS: readonly string[] = process.versions.v8.startsWith('11.3.')
  ? [
      // It optimises a function so early that it must do so again, several times, which costs more than it saves.
      '--interrupt-budget=400000',
      // Compiling each loop's first turn apart costs more than it saves. Leave inlining alone: a change now can crash V8.
      '--no-turbo-loop-peeling',
      // Tracking calls few of OpenCV's many thousand functions, so each is checked when it is first called.
      '--wasm-lazy-validation',
    ]
  : []

/** Sets V8 for one long run of vision. The settings change no result. */
export function tuneEngine(): void {
  // Left alone, V8 lets garbage pile up to several times the live heap, and a long video then takes far more memory.
  setFlagsFromString('--heap-growing-percent=15')
  for (const flag of COMPILER_FLAGS) setFlagsFromString(flag)
}
