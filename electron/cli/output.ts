import { TROUBLES, type Trouble } from '../../vision/sightings'

const FINE_FIELDS = ['t', 'start', 'end', 'probability']

/** A hundredth of a millimetre or pixel is finer than vision can see, and a tenth of a millisecond likewise. */
function rounded(key: string, value: unknown): unknown {
  if (typeof value !== 'number') return value
  const scale = FINE_FIELDS.includes(key) ? 1e4 : 100
  return Math.round(value * scale) / scale
}

export function printJson(value: unknown): void {
  printLine(JSON.stringify(value, rounded))
}

export function describeTrouble({ t, cause }: Trouble): string {
  return `cannot see at ${t.toFixed(2)} s. ${TROUBLES[cause]}`
}

export function printLine(text: string): void {
  process.stdout.write(`${text}\n`)
}
