// Type on the cloth.
import type { TablePoint } from '../../../../rules/balls'
import { step } from '../../../../rules/geometry/potting'
import { textWidthMm, type Ink, type Mark } from '../../../../rules/marks'

/** The turns of type for a reader on the table's right and on its left, as seen from baulk. */
const BOTH_SIDES = [0, Math.PI]
export const LINE_SPACING = 1.15

const SHRINK_STEP = 0.95
/** A word is set down to this share of its size before it is broken. */
const LEAST_TO_KEEP_A_WORD = 0.45

export interface Paragraph {
  readonly lines: readonly string[]
  readonly size: number
}

const letters = new Intl.Segmenter()
const lettersOf = (word: string): string[] => Array.from(letters.segment(word), ({ segment }) => segment)
const atHyphens = (word: string): string[] => word.split(/(?<=-)/)

function packed(pieces: readonly string[], between: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = []
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${between}${piece}`
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer
    else lines.push(piece)
  }
  return lines
}

/** All of the text, in the largest type up to `size` that fits the room. It is never cut short. */
export function setIn(text: string, size: number, widthMm: number, heightMm: number): Paragraph {
  const paragraphs = text.split('\n').map((paragraph) => paragraph.split(/\s+/).filter(Boolean))
  for (let tried = size; ; tried *= SHRINK_STEP) {
    const fits = (line: string): boolean => textWidthMm(line, tried) <= widthMm
    if (tried > LEAST_TO_KEEP_A_WORD * size && !paragraphs.flat().flatMap(atHyphens).every(fits)) continue
    const broken = (word: string): string[] =>
      packed(
        atHyphens(word).flatMap((part) => (fits(part) ? part : lettersOf(part))),
        '',
        fits,
      )
    const lines = paragraphs.flatMap((words) => packed(words.flatMap(broken), ' ', fits))
    if (tried * (1 + LINE_SPACING * (lines.length - 1)) <= heightMm) return { lines, size: tried }
  }
}

/** The same lines on each side of a point, `gapMm` from it, each for the reader on that side. */
export function captions({ lines, size }: Paragraph, at: TablePoint, gapMm: number, ink: Ink): Mark[] {
  return BOTH_SIDES.flatMap((turn) =>
    lines.map((text, row): Mark => {
      const downMm = gapMm + (row + 0.6) * LINE_SPACING * size
      return { type: 'text', text, size, ink, turn, at: step(at, turn - Math.PI / 2, downMm) }
    }),
  )
}
