import { useState, type ReactElement } from 'react'
import { messageOf } from '../message-of'

export interface Task {
  readonly isBusy: boolean
  /** What came of the last piece of work. */
  readonly outcome: ReactElement
  /** `work` gives the words to show afterward, if any. */
  run(work: (say: (words: string) => void) => Promise<string | null | void>): void
}

/** `failureRole` is how urgently a screen reader tells of a failure. */
export function useTask(failureRole: 'status' | 'alert' = 'status'): Task {
  const [{ isBusy, words, failed }, set] = useState({ isBusy: false, words: '', failed: false })
  const say = (progress: string): void => set({ isBusy: true, words: progress, failed: false })
  const role = failed ? failureRole : 'status'
  const outcome = (
    <p key={role} className={failed ? 'task-outcome foul' : 'task-outcome hint'} role={role}>
      {words}
    </p>
  )
  const run: Task['run'] = (work) => {
    say('')
    work(say).then(
      (said) => set({ isBusy: false, words: said ?? '', failed: false }),
      (error: unknown) => set({ isBusy: false, words: messageOf(error), failed: true }),
    )
  }
  return { isBusy, outcome, run }
}

export const savedAs = (path: string | null): string | null => path && `Saved as ${path}`
