import { useState, type ReactElement, type ReactNode } from 'react'
import { Dialog } from './dialog'

interface ConfirmProps {
  readonly title: string
  /** The words on the button that goes ahead. */
  readonly action: string
  /** For one short sentence, which then stands beside that button. */
  readonly compact?: boolean
  readonly onConfirm: () => void
  readonly onClose: () => void
  readonly children: ReactNode
}

export function Confirm({ title, action, compact, onConfirm, onClose, children }: ConfirmProps): ReactElement {
  const confirm = (): void => {
    onClose()
    onConfirm()
  }
  const footer = (
    <footer>
      {compact ? children : <button onClick={onClose}>Cancel</button>}
      <button className="primary" onClick={confirm}>
        {action}
      </button>
    </footer>
  )
  return (
    <Dialog title={title} className={compact ? undefined : 'confirm-dialog'} onClose={onClose}>
      {compact ? (
        footer
      ) : (
        <div className="form">
          {children}
          {footer}
        </div>
      )}
    </Dialog>
  )
}

interface ConfirmButtonProps {
  readonly label: string
  readonly question: string
  /** What is lost, and what is not: in one short sentence, or else as `children`. */
  readonly consequence?: string
  readonly children?: ReactNode
  /** By default, the label. */
  readonly action?: string
  readonly disabled?: boolean
  readonly onConfirm: () => void
}

/** For what Undo cannot bring back. */
export function ConfirmButton(props: ConfirmButtonProps): ReactElement {
  const { label, question, consequence, children, action = label, disabled, onConfirm } = props
  const [asking, setAsking] = useState(false)
  return (
    <>
      <button disabled={disabled} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Confirm
          compact={!children}
          title={question}
          action={action}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          {children ?? <p>{consequence}</p>}
        </Confirm>
      )}
    </>
  )
}
