import { expect, test } from 'vitest'
import { withFieldInWords } from '../../renderer/ui/field-words'

test.each([
  ['steps[1].pass: must be 1 or more', 'Step 2, pass mark: must be 1 or more'],
  [
    'drills[0].shots[0].balls[1]: the blue overlaps the white (balls[0])',
    'Drill 1, shot 1, ball 2: the blue overlaps the white',
  ],
  ['version: 2 is from a newer Baize', 'version: 2 is from a newer Baize'],
  ['clip.mp4: it is not a video', 'clip.mp4: it is not a video'],
])('%s', (cause, words) => expect(withFieldInWords(cause)).toBe(words))
