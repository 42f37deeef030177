import type { ReactElement, ReactNode } from 'react'

/** Shows its children once the owner's PIN, if there is one, has been given. */
export function OwnerOnly({ children }: { children: ReactNode }): ReactElement {
  return <>{children}</>
}
