import type { ReactElement, ReactNode } from 'react'
import { screen, type ScreenName } from '../screen'
import { useKeys } from './use-keys'

interface PageProps {
  readonly title: string
  /** Where Back and Escape lead. */
  readonly back?: ScreenName | (() => void)
  /** Tabs or buttons, beside the title. */
  readonly tools?: ReactNode
  readonly children: ReactNode
}

/** A whole screen of the console, whose body scrolls. */
export function Page({ title, back = 'match', tools, children }: PageProps): ReactElement {
  const leave = typeof back === 'function' ? back : (): void => screen.set(back)
  useKeys({ escape: leave })
  return (
    <main className="page">
      <header>
        <button onClick={leave}>Back</button>
        <h1>{title}</h1>
        {tools}
      </header>
      <div className="page-body">{children}</div>
    </main>
  )
}
