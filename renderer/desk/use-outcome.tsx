import { useState, type ReactElement } from 'react'
import { messageOf } from '../message-of'

type Attempt = (work: () => Promise<string | void>) => void

/** A line that says how the last attempt went, in the words that it returned or threw, and the way to make one. */
export function useOutcome(): [ReactElement | null, Attempt] {
  const [said, setSaid] = useState({ text: '', failed: false })
  const attempt: Attempt = (work) =>
    void work().then(
      (text) => setSaid({ text: text ?? '', failed: false }),
      (error: unknown) => setSaid({ text: messageOf(error), failed: true }),
    )
  const line = (
    <p role={said.failed ? 'alert' : 'status'} className={said.failed ? 'foul' : 'hint'}>
      {said.text}
    </p>
  )
  return [said.text ? line : null, attempt]
}
