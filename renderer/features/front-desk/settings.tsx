import type { ReactElement } from 'react'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { useTopic } from '../../session/topic'
import { ConfirmButton } from '../../ui/confirm'
import { AddTable } from './add-table'
import { ForgetForm } from './forget-form'
import { LinkForm } from './link-form'
import './front-desk.css'

export function FrontDeskSettings({ session }: { session: Session }): ReactElement | null {
  const stored = useTopic('front-desk-settings')
  const broker = useTopic('health')?.broker
  if (!stored) return null
  return (
    <div className="cards">
      <LinkForm stored={stored} />
      <div className="cards front-desk-aside">
        <section className="card" role="status" aria-label="Broker">
          <h2 className="caption">Broker</h2>
          <p className="front-desk-link" data-health={broker?.state}>
            {broker?.summary}
          </p>
          <p className="hint">
            {broker?.advice ??
              (stored.role === 'off' &&
                'Make one computer the front desk, and then join each table to it with a code.')}
          </p>
          {stored.role === 'desk' && stored.embedded && (
            <div className="fields">
              <AddTable />
              <ConfirmButton
                label="Shut every table out"
                question="Make a new password and certificate?"
                consequence="Use it if a computer is lost. Each table that you keep must join again, and loses nothing."
                onConfirm={() =>
                  session.attempt(() =>
                    request('front-desk-host', { host: stored.host, port: stored.port, renew: true }),
                  )
                }
              />
            </div>
          )}
        </section>
        {stored.role === 'desk' && <ForgetForm />}
      </div>
    </div>
  )
}
