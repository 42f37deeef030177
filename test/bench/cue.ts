// Strokes with varied cue actions, each in a hall of its own with camera faults: how often each figure is told, and how truly.
// node scripts/run.js test/bench/cue.ts [--strokes 40] [--seed 101] [--two-cameras]
import { parseArgs } from 'node:util'
import { launchSpeedMmS } from '../../rules/practice/drills/launch'
import { median } from '../../vision/statistics'
import { dealStroke, filmCue } from '../vision/cue/cued'
import { describeHall, roughHall, secondCameraFor } from '../vision/virtual/halls'
import { report } from './report'

const { values } = parseArgs({
  options: {
    strokes: { type: 'string', default: '40' },
    seed: { type: 'string', default: '101' },
    'two-cameras': { type: 'boolean' },
  },
})

const FIGURES = {
  cueDegrees: ['Line', 'deg'],
  pauseS: ['Pause', 's'],
  throughCm: ['Follow-through', 'cm'],
  speed: ['Speed', 'mm/s'],
}
/** Half a pace, the finest that is said. */
const SPEED_WITHIN_MM_S = 200

const rows = []
for (let seed = Number(values.seed); rows.length < Number(values.strokes); seed++) {
  const hall = roughHall(seed, { low: values['two-cameras'] })
  if (values['two-cameras']) hall.secondCamera = secondCameraFor(hall)
  const { balls, stroke, action } = dealStroke(seed)
  const { seen, told, truth } = filmCue(hall, balls, stroke, action) ?? {}
  const speed = seen && launchSpeedMmS(seen)
  const errors = Object.entries({ ...told, speed: speed && { value: speed, within: SPEED_WITHIN_MM_S } })
    .filter(([, said]) => said)
    .map(([figure, { value, within }]) => {
      const error = Math.abs(value - { ...truth, speed: stroke.speed }[figure])
      const isOutside = error > within + 1e-9
      if (isOutside)
        console.log(`Seed ${seed}: ${figure} ${value} ±${within} is ${error.toFixed(2)} out. ${describeHall(hall)}`)
      return { figure, error, isOutside }
    })
  rows.push({ mount: hall.mount === 'overhead' ? 'overhead' : 'low', errors })
}

for (const mount of new Set(rows.map(({ mount }) => mount))) {
  const strokes = rows.filter((row) => row.mount === mount)
  for (const [figure, [name, unit]] of Object.entries(FIGURES)) {
    const errors = strokes.flatMap(({ errors }) =>
      errors.filter((one) => one.figure === figure).map(({ error }) => error),
    )
    report(`${name}, ${mount}: told, of ${strokes.length}`, errors.length, '')
    if (errors.length === 0) continue
    report('  median error', median(errors), unit)
    report('  worst', Math.max(...errors), unit)
  }
}
const all = rows.flatMap(({ errors }) => errors)
report(
  `Outside their margin, of ${all.length}`,
  (100 * all.filter(({ isOutside }) => isOutside).length) / all.length,
  '%',
  { atMost: 5 },
)
