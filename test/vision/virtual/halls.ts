import { FULL_SIZE } from '../../../rules/table'
import { Camera } from '../../../vision/camera'
import { Random } from '../../../vision/virtual/random'
import { levelRig, mountedRig } from '../../../vision/virtual/rigs'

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

const [END_X, SIDE_Y] = [FULL_SIZE.length / 2, FULL_SIZE.width / 2]

/** Where a lens hangs, before it is mirrored to either end and either side. */
const LOW_MOUNTS = {
  end: (random) => [END_X + random.between(700, 1500), random.between(0, 250)],
  side: (random) => [random.between(0, 400), SIDE_Y + random.between(1000, 1700)],
  corner: (random) => [END_X + random.between(400, 1000), SIDE_Y + random.between(400, 1000)],
}

function lowRig(random, mount) {
  const [width, height] = random.pick([
    [1280, 720],
    [1920, 1080],
  ])
  const [x, y] = LOW_MOUNTS[mount](random).map((mm) => mm * random.pick([1, -1]))
  const lens = [x, y, random.between(1200, 1700)].map(Math.round)
  return levelRig({ width, height, lens, fill: random.between(0.88, 0.98), k1: random.between(-0.12, -0.02) })
}

/** A security camera's lens is wide and bends lines, is seldom well centred, and cannot be zoomed to fit the table. */
export function securityRig(seed) {
  const random = new Random(seed + 3e6)
  const [width, height] = random.pick([
    [1280, 720],
    [1920, 1080],
  ])
  const [x, y] = LOW_MOUNTS[random.pick(LOW_MOUNT_NAMES)](random).map((mm) => mm * random.pick([1, -1]))
  const lens = [x, y, random.between(1200, 1700)].map(Math.round)
  const optics = {
    curvature: random.between(0.8, 1.1),
    k1: random.between(-0.03, 0.03),
    axis: [random.between(-0.04, 0.04), random.between(-0.04, 0.04)],
  }
  return levelRig({ width, height, lens, fill: random.between(0.75, 0.9), ...optics })
}

const SKINS = [
  [245, 190, 180],
  [226, 172, 142],
  [205, 150, 105],
  [160, 105, 70],
  [100, 65, 45],
]
const HAIRS = [
  [25, 22, 22],
  [200, 165, 100],
  [160, 75, 35],
  [200, 200, 200],
]
/** Among them are the colours of most balls, and of the cloth. */
const SHIRTS = [
  [20, 20, 24],
  [238, 238, 235],
  [190, 30, 36],
  [110, 24, 40],
  [235, 195, 50],
  [35, 80, 180],
  [235, 150, 165],
  [40, 110, 65],
  [125, 128, 132],
  [125, 80, 45],
]

/** Some are bald, and half have bare arms. */
function anyOutfit(random) {
  const [skin, shirt] = [random.pick(SKINS), random.pick(SHIRTS)]
  const sleeves = random.pick([skin, shirt])
  return { skin, sleeves, cuffs: sleeves, waistcoat: shirt, hair: random.pick([...HAIRS, skin]) }
}

/** Each fault's chance of being dealt, and the options that it sets. */
const FAULTS = {
  webcam: [
    0.3,
    (r) => ({
      look: { saturation: r.between(1.2, 1.45), sharpening: r.between(0.7, 1.3), noise: r.between(2.5, 3.5) },
    }),
  ],
  cctv: [
    0.25,
    (r) => ({ fps: r.pick([15, 20, 25]), look: { compression: r.between(8, 20), sharpening: 0.8, flicker: 0 } }),
  ],
  dim: [0.2, (r) => ({ look: { brightness: r.between(0.5, 0.65), noise: r.between(3, 4.5), exposure: 1 / 60 } })],
  cast: [
    0.35,
    (r) => {
      const [gain, red, isMagenta] = [r.between(1, 1.2), r.between(1.1, 1.25), r.chance(0.5)]
      const blue = isMagenta ? r.between(1.15, 1.35) : r.between(0.6, 0.8)
      return { look: { cast: [gain * red, gain, gain * blue], magenta: isMagenta ? r.between(0.2, 0.6) : 0 } }
    },
  ],
  hunting: [0.25, (r) => ({ look: { exposureHunt: r.between(0.08, 0.15), balanceHunt: r.between(0.02, 0.05) } })],
  shake: [0.25, (r) => ({ look: { shakePx: r.between(0.4, 0.9), flicker: 0 } })],
  bands: [0.2, (r) => ({ look: { bands: r.between(0.04, 0.08), flicker: 0 } })],
  dropped: [0.25, (r) => ({ timing: { lost: 0.05, burstEveryS: r.between(2.5, 4) } })],
  jitter: [0.3, (r) => ({ timing: { jitterS: r.between(0.002, 0.008) } })],
  nets: [0.3, () => ({ look: { whiteNets: true } })],
  feathering: [0.6, (r) => ({ feathering: r.between(0.15, 0.5) })],
  physics: [
    1,
    (r) => ({
      physics: {
        slidingFriction: r.between(0.17, 0.25),
        rollingFriction: r.between(0.008, 0.015),
        cushionRestitution: r.between(0.82, 0.98),
        ballRestitution: r.between(0.9, 0.97),
      },
    }),
  ],
  steps: [0.25, (r) => ({ look: { exposureStep: r.pick([r.between(-0.45, -0.2), r.between(0.15, 0.3)]) } })],
  glare: [0.2, (r) => ({ look: { haze: r.between(0.15, 0.4) } })],
  outfit: [0.6, (r) => ({ outfit: anyOutfit(r) })],
  bystander: [0.3, (r) => ({ bystander: anyOutfit(r) })],
  lingering: [0.5, (r) => ({ staysDownS: r.between(1, 5) })],
  // These are had only by name. In poor light a camera keeps its shutter open, and may take fewer pictures than it sends.
  shutter: [0, (r) => ({ look: { exposure: 1 / r.between(25, 36) } })],
  repeats: [0, (r) => ({ timing: { takenFps: r.pick([15, 20, 25]) } })],
  // One that meters the dark room round the table clips the highlights.
  blown: [0, (r) => ({ look: { brightness: r.between(1.4, 1.9) } })],
}

export const FAULT_NAMES = Object.keys(FAULTS)
export const LOW_MOUNT_NAMES = Object.keys(LOW_MOUNTS)

/** The parity of a seed's bits picks half of any run of seeds, and keeps out of step with lists that go by seed. */
const isLowSeed = (seed) => seed.toString(2).replaceAll('0', '').length % 2 === 1

/**
 * A varied hall with a real camera's faults. `low` is true, false or the name of a low mount; `faults` names them all
 * in place of the deal, and `also` beside it. A fault's strength depends only on the seed, so that they can be taken
 * away one at a time.
 */
export function roughHall(seed, { low = isLowSeed(seed), faults = undefined, also = [] } = {}) {
  const unknown = [...(faults ?? []), ...also].find((name) => !(name in FAULTS))
  if (unknown !== undefined) throw new Error(`There is no fault ${unknown}. There are: ${FAULT_NAMES.join(', ')}.`)
  const randomFor = (part) => new Random(seed * 100 + part + 1e6)
  const random = randomFor(0)
  const dealtMount = random.pick(LOW_MOUNT_NAMES)
  const mount = low === true ? dealtMount : low || 'overhead'
  let hall = { ...variedHall(seed), ...(low && { rig: lowRig(random, mount), fps: 30 }), seed, mount, faults: [] }
  Object.entries(FAULTS).forEach(([name, [chance, optionsOf]], index) => {
    const own = randomFor(index + 1)
    const isDealt = own.chance(chance)
    if (!also.includes(name) && !(faults?.includes(name) ?? isDealt)) return
    const { look, timing, ...rest } = optionsOf(own)
    const merged = { look: { ...hall.look, ...look }, timing: { ...hall.timing, ...timing } }
    hall = { ...hall, ...rest, ...merged, faults: [...hall.faults, name] }
  })
  return hall
}

/** A low camera of another make across the table from a hall's first, with faults and a clock of its own. */
export function secondCameraFor({ seed, look: { cloth, whiteNets }, rig: first }) {
  const lens = new Camera(first).lens
  const random = new Random(seed + 2e6)
  for (let other = seed + 1e4; ; other += 1e4) {
    const { rig, fps, look, timing, mount, faults } = roughHall(other, { low: true })
    const [x, y] = new Camera(rig).lens
    if (Math.hypot(x - lens[0], y - lens[1]) < FULL_SIZE.length * 0.7) continue
    const clock = { aheadS: random.between(-1, 1), drift: random.between(-2e-4, 2e-4) }
    return { rig, fps: fps === 30 ? 25 : fps, look: { ...look, cloth, whiteNets }, timing, clock, mount, faults }
  }
}

export function describeHall({ rig, fps, look, mount = 'overhead', faults = [], secondCamera }) {
  const { cloth, brightness, flicker, noise, exposure } = look
  const camera = `${mount} at ${(rig.camera.heightMm / 1000).toFixed(1)} m, ${rig.camera.height}p${fps}`
  const light = `brightness ${brightness.toFixed(2)}, flicker ${flicker}, noise ${noise.toFixed(1)}`
  return `${camera}, 1/${Math.round(1 / exposure)} s, cloth ${cloth}, ${light}, faults ${faults.join(',') || 'none'}${secondCamera ? `; and ${describeHall(secondCamera)}` : ''}`
}
