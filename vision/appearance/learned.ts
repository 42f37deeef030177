import { COLOURS } from '../../rules/balls'
import { forecast, USUAL_DYES, type Dyes, type Setting } from './forecast'
import { faceOf, lightOn, type SetColours } from './tone'
import { clippingOf, compare, Traits } from './traits'

/** What is believed about the camera and the set before a picture is looked at. */
export interface Prior {
  readonly traits: Traits
  readonly dyes: Dyes
}

/** The set as it looked in an earlier picture. */
export interface Learned {
  readonly colours: SetColours
  readonly when: keyof typeof STILL_TRUE
}

/** How much of that still holds. Exposure and white balance move, and each ball was seen in one place only. */
const STILL_TRUE = { atSetUp: 0.5, lately: 0.8 }

export function learnedAtSetUp({ colours }: { readonly colours?: SetColours }): Learned | undefined {
  return colours && { colours, when: 'atSetUp' }
}

/** Reads them as a picture of one ball of each colour: first the camera, and the rest as dye. */
export function priorFrom({ colours, when }: Learned, setting: Setting): Prior {
  const light = lightOn(setting.cloth)
  const balls = COLOURS.map((colour) => ({
    cloth: setting.cloth,
    face: faceOf(colours[colour], setting.cloth, setting.radiusPx),
    expected: forecast(colour, USUAL_DYES, setting, light),
  }))
  const clipping = clippingOf(balls)
  const traits = new Traits()
  balls.forEach(({ face, expected }, i) => traits.learn(traits.fit(compare(face, clipping[i], expected))))
  const dyes = { ...USUAL_DYES }
  COLOURS.forEach((colour, i) => {
    const [red, green, blue] = traits.likeliestFace(balls[i].expected).map((level, channel) => {
      const off = balls[i].face[channel] - level
      const isClippedOff = off * clipping[i][channel] < 0
      return USUAL_DYES[colour][channel] + (isClippedOff ? 0 : (STILL_TRUE[when] * off) / light)
    })
    dyes[colour] = [red, green, blue]
  })
  traits.drift(STILL_TRUE[when])
  return { traits, dyes }
}
