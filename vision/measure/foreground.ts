// What lies over the empty table, and which parts of it the network has yet to look at.
import type { TablePoint } from '../../rules/balls'
import type { Cloth } from '../detect/cloth'
import { eachLookedAt } from '../detect/detect'
import type { Picture } from '../detect/look'
import { hueOf } from '../detect/patch'
import type { Rgb } from '../detect/rgb'
import { norm } from '../matrix'
import { couldHoldBall, isInJaws } from '../pockets'

/** Radii inside the noses beyond which the empty table is plain cloth. Nearer, it has shadows, cushions and pockets. */
const OPEN_RADII = 1.6
/** A probe has changed if its tint has by this much of its brightness, or its light by this ratio. */
const CHANGE = { tint: 0.07, noises: 3.6, light: 1.35, darkLevels: 60 }
/** This share of the cloth's brightness is added to its levels, since its weakest channel may be nearly black. */
const PEDESTAL = 0.15
/** An edge of the table that has looked the same for this long is the table. */
const SETTLES_S = 20
const PLAINNESS_RATE = 0.05
/** A probe that stays bare is stored afresh at one reading in so many, to follow the light. */
const BARE_ODDNESS = 0.4
const REFRESHED_EVERY = 8

/** A ball that was looked at under a hand looks no different once the hand has gone, so what has lately changed is looked at again. */
const RELOOK = { everyS: 0.3, forS: 2 }

/** A patch of the picture that has changed, and may be a ball. */
export interface Lead {
  readonly probe: number
  readonly place: TablePoint
  readonly hue: Rgb
  /** The share of its surroundings that is covered too. */
  readonly bulk: number
  /** From 0 to 1: how plainly it and its neighbours stand out from the cloth. */
  readonly strength: number
  /** It looked the same at the reading before. */
  readonly isStill: boolean
}

export class Foreground {
  /** 1 where something lies over the table. */
  readonly covered: Uint8Array
  coveredShare = 0
  private readonly isOpen: Uint8Array
  /** From 0 to 1: how often a probe has lately been plain cloth, when it was cloth at all. Always 1 in the open. */
  private readonly plainness: Float32Array
  private readonly holdsBall: Uint8Array
  /** Colours with the changes of light since the start taken out. */
  private readonly empty: Float32Array
  private readonly examined: Float32Array
  private readonly previous: Float32Array
  /** When each probe last changed plainly, and when it last changed at all. */
  private readonly changedAt: Float64Array
  private readonly stirredAt: Float64Array
  /** 1 where a probe is unlike cloth and unlike what the network last saw there, and 2 if it is still as well. */
  private readonly novel: Uint8Array
  private readonly wasBare: Uint8Array
  private readings = 0
  private readonly firstLight: Rgb
  private t = 0

  constructor(
    private readonly cloth: Cloth,
    since: number,
  ) {
    const { camera, foreign, seen } = cloth
    const isOpen = (place: TablePoint): boolean =>
      camera.insetRadii(place) > OPEN_RADII / camera.steepness(place) && !isInJaws(camera.table, place)
    this.isOpen = foreign.map((_, probe) => Number(isOpen(cloth.pointOf(probe))))
    this.plainness = cloth.oddness.map((oddness, probe) => this.isOpen[probe] || Number(oddness < 1))
    this.holdsBall = foreign.map((_, probe) => Number(couldHoldBall(camera, cloth.pointOf(probe))))
    this.covered = foreign.map((value, probe) => value & this.isOpen[probe])
    this.novel = new Uint8Array(foreign.length)
    this.wasBare = new Uint8Array(foreign.length)
    this.changedAt = new Float64Array(foreign.length).fill(since - RELOOK.forS)
    this.stirredAt = this.changedAt.slice()
    this.firstLight = cloth.mean
    this.empty = seen.slice()
    this.examined = seen.slice()
    this.previous = seen.slice()
  }

  /** Takes in the cloth's latest reading. While somebody hides a rail, what looks like cloth there may be their clothes. */
  update(t: number, isRailHidden: boolean): void {
    const { cloth, covered, novel, isOpen, wasBare, plainness, empty, examined, previous, changedAt, stirredAt } = this
    const { seen, foreign, oddness } = cloth
    // Against the first reading, since the small errors of each step would multiply without end.
    const [first, now] = [this.firstLight, cloth.mean].map((light) =>
      light.map((level) => level + PEDESTAL * norm(light) + 1),
    )
    const [perRed, perGreen, perBlue] = first.map((level, channel) => level / now[channel])
    const mostTint = Math.max(CHANGE.tint, CHANGE.noises * cloth.noise) ** 2
    let [open, hidden] = [0, 0]
    const isDue = Math.floor(t / RELOOK.everyS) !== Math.floor(this.t / RELOOK.everyS)
    this.t = t
    const turn = this.readings++ % REFRESHED_EVERY
    for (let probe = 0, at = 0; probe < covered.length; probe++, at += 3) {
      open += isOpen[probe]
      const isBare = oddness[probe] < BARE_ODDNESS && isOpen[probe] === 1
      // Most of the table is bare cloth, and was last time.
      if (isBare && wasBare[probe] && probe % REFRESHED_EVERY !== turn) continue
      wasBare[probe] = Number(isBare)
      const red = seen[at] * perRed
      const green = seen[at + 1] * perGreen
      const blue = seen[at + 2] * perBlue
      covered[probe] = novel[probe] = 0
      if (oddness[probe] > 1) {
        const isStill = !differs(red, green, blue, previous, at, mostTint)
        if (!isStill) stirredAt[probe] = t
        if (!isStill && differs(red, green, blue, previous, at, 5 * mostTint)) changedAt[probe] = t
        if (foreign[probe] && (plainness[probe] > 0.5 || differs(red, green, blue, empty, at, 3 * mostTint)))
          covered[probe] = 1
        if (isDue && t - changedAt[probe] < RELOOK.forS && (covered[probe] || (isOpen[probe] && oddness[probe] > 3)))
          store(-255, -255, -255, examined, at)
        if (this.holdsBall[probe] && differs(red, green, blue, examined, at, mostTint)) novel[probe] = isStill ? 2 : 1
        hidden += covered[probe] & isOpen[probe]
      } else if (oddness[probe] < BARE_ODDNESS) store(red, green, blue, examined, at)
      if (!isOpen[probe]) {
        const isCloth = !foreign[probe] && !isRailHidden
        if (isCloth || t - changedAt[probe] > SETTLES_S) store(red, green, blue, empty, at)
        if (isCloth) plainness[probe] += PLAINNESS_RATE * (Number(oddness[probe] < 1) - plainness[probe])
      }
      store(red, green, blue, previous, at)
    }
    this.coveredShare = hidden / (open || 1)
  }

  /** Whether a probe may show somebody. Clothes of the cloth's colour cover nothing, and only dim it. */
  isObscured(probe: number): boolean {
    return this.covered[probe] === 1 || (this.isOpen[probe] === 1 && this.cloth.isDimmed(probe))
  }

  /** 1 for each probe that is obscured now. */
  obscured(): Uint8Array {
    return this.covered.map((_, probe) => Number(this.isObscured(probe)))
  }

  leads(): Lead[] {
    const { cloth, novel, covered } = this
    const { columns, rows, seen, oddness } = cloth
    const leads: Lead[] = []
    const cross = [0, -1, 1, -columns, columns]
    const ring = [
      -2,
      2,
      -2 * columns,
      2 * columns,
      -2 * columns - 2,
      -2 * columns + 2,
      2 * columns - 2,
      2 * columns + 2,
    ]
    for (let probe = 2 * columns + 2; probe < (rows - 2) * columns - 2; probe++) {
      // A ball spans two rows and two columns, which a line on the cloth or a shaking edge does not.
      if (
        !novel[probe] ||
        !(novel[probe - 1] || novel[probe + 1]) ||
        !(novel[probe - columns] || novel[probe + columns])
      )
        continue
      let bulk = 0
      for (const step of ring) bulk += covered[probe + step] / ring.length
      if (bulk > 0.8) continue
      const place = cloth.pointOf(probe)
      const hue = hueOf([seen[3 * probe], seen[3 * probe + 1], seen[3 * probe + 2]], cloth.colourAt(place))
      let strength = 0
      for (const step of cross) strength += Math.min(1, oddness[probe + step] / 10) / cross.length
      leads.push({ probe, place, hue, bulk, strength, isStill: novel[probe] === 2 })
    }
    return leads
  }

  isNovel({ probe }: Lead): boolean {
    return this.novel[probe] > 0
  }

  markExamined(picture: Picture, place: TablePoint, cells: number): void {
    const { novel, previous, examined } = this
    eachLookedAt(picture, place, cells, (probe) => {
      novel[probe] = 0
      store(previous[3 * probe], previous[3 * probe + 1], previous[3 * probe + 2], examined, 3 * probe)
    })
  }

  /** Whatever is there will be looked at afresh. */
  forget(place: TablePoint): void {
    this.cloth.eachNear(place, this.cloth.camera.table.ballDiameter / 2, (probe) =>
      store(-255, -255, -255, this.examined, 3 * probe),
    )
  }

  /** False if nothing can have arrived at a place since time `t`. */
  hasStirred(place: TablePoint, t: number): boolean {
    let latest = -Infinity
    this.cloth.eachNear(place, this.cloth.camera.table.ballDiameter / 2, (probe) => {
      // Something as faint as the cloth may have come unnoticed.
      latest = Math.max(latest, this.cloth.oddness[probe] > 1 ? this.stirredAt[probe] : -Infinity)
    })
    return latest === -Infinity || latest >= t
  }

  forgetAll(): void {
    this.examined.fill(-255)
  }

  /** Whether the empty table is other than plain cloth at a place. */
  isEdge(place: TablePoint): boolean {
    return !this.isOpen[this.cloth.probeAt(place)]
  }
}

function store(red: number, green: number, blue: number, colours: Float32Array, at: number): void {
  colours[at] = red
  colours[at + 1] = green
  colours[at + 2] = blue
}

function differs(
  red: number,
  green: number,
  blue: number,
  colours: Float32Array,
  at: number,
  mostTint: number,
): boolean {
  const r = colours[at]
  const g = colours[at + 1]
  const b = colours[at + 2]
  const square = r * r + g * g + b * b + 1
  const light = Math.min(CHANGE.light, Math.max(1 / CHANGE.light, (red * r + green * g + blue * b) / square))
  return (
    (red - light * r) ** 2 + (green - light * g) ** 2 + (blue - light * b) ** 2 >
    mostTint * (square + 3 * CHANGE.darkLevels ** 2)
  )
}
