import { capitalised } from './words'

const NOUNS: Readonly<Record<string, string>> = { pass: 'pass mark', inHand: 'in hand', at: 'place' }

/** Puts the field at the head of a file's refusal in words: `steps[1].pass: ...` is "Step 2, pass mark: ...". */
export function withFieldInWords(cause: string): string {
  return cause.replace(/ \(balls\[\d+]\)/, '').replace(/^[\w.]+\[\d+][\w.[\]]*(?=: )/, (path) => {
    const parts = path.split('.').map((part) => {
      const [, list, index] = /^(\w+?)s?\[(\d+)]/.exec(part) ?? []
      return list ? `${list} ${Number(index) + 1}` : Object.hasOwn(NOUNS, part) ? NOUNS[part] : part
    })
    return capitalised(parts.join(', '))
  })
}
