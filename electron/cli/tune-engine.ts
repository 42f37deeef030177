import { setFlagsFromString } from 'node:v8'

/** Sets V8 for one long run of vision. The settings change no result. */
export function tuneEngine(): void {
  // Left alone, V8 lets garbage pile up to several times the live heap, and a long video then takes far more memory.
  setFlagsFromString('--heap-growing-percent=15')
  // Node 20 optimises a function so early that it must do so again, several times, which costs more than it saves.
  // Later versions have a cheap tier for that, and print an error for this flag.
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=400000')
}
