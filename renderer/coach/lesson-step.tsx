import type { ReactElement } from 'react'
import type { Session } from '../session/session'

export function LessonStep(_props: { session: Session }): ReactElement | null {
  return null
}
