import { expect, test } from 'vitest'
import { PreviewGate } from '../../../renderer/pipeline/preview-gate'

const [width, height] = [160, 90]

/** A noisy cloth, with a ball eight pixels wide. */
function picture(index, ballAt) {
  const luma = Uint8Array.from({ length: width * height }, (_, at) => {
    const isBall = Math.hypot((at % width) - ballAt, at / width - 45) < 4
    return (isBall ? 70 : 110) + ((7 * at + 5 * index) % 13)
  })
  return { luma, width, height }
}

/** How many of a second's 25 pictures are admitted. */
const admitted = (gate, ballAt, subject = () => 'one') =>
  Array.from({ length: 25 }).filter((_, n) => gate.admits(picture(n, ballAt(n)), subject(n), 40 * n)).length

const [still, rolling] = [() => 20, (n) => 10 + 5 * n]

test('a still table is drawn four times a second, and a rolling ball in every picture', () => {
  expect(admitted(new PreviewGate(), still)).toBe(4)
  expect(admitted(new PreviewGate(), rolling)).toBe(25)
})

test('a limit holds back all but a new subject', () => {
  expect(admitted(new PreviewGate(5), rolling)).toBe(5)
  expect(admitted(new PreviewGate(1), still, (n) => (n < 3 ? 'one' : 'other'))).toBe(2)
})
