import { Random } from '../../../vision/virtual/random'
import { mountedRig } from '../../../vision/virtual/rigs'

const CLOTHS = [
  [36, 138, 72],
  [30, 150, 50],
  [70, 140, 115],
  [24, 110, 70],
]

/** A camera, a cloth and a lamp, as options for a virtual table. */
export function variedHall(seed) {
  const random = new Random(-seed)
  const [width, height, fps] = random.pick([
    // The poorest camera is the hardest test.
    ...Array(9).fill([1280, 720, 30]),
    [1280, 720, 60],
    [1920, 1080, 30],
    [1920, 1080, 60],
  ])
  const lens = [random.between(-200, 200), random.between(-300, 300), random.between(2200, 3200)].map(Math.round)
  const up = random.pick([1, -1]) * (Math.PI / 2) + random.between(-0.03, 0.03)
  const look = {
    cloth: random.pick(CLOTHS),
    brightness: random.between(0.7, 1.15),
    flicker: random.pick([0, 0, 0.02]),
    noise: random.between(0.5, 3),
    exposure: 1 / random.pick([60, 100, 125, 250]),
  }
  return { rig: mountedRig({ width, height, lens, up, k1: random.between(-0.07, 0) }), fps, look }
}

export function describeHall({ rig, fps, look }) {
  const { cloth, brightness, flicker, noise, exposure } = look
  const light = `brightness ${brightness.toFixed(2)}, flicker ${flicker}, noise ${noise.toFixed(1)}`
  return `${rig.camera.height}p${fps}, 1/${Math.round(1 / exposure)} s, cloth ${cloth}, ${light}`
}
