// A frame's summary, for the console, the TV and the phone.
import type { ReactElement, ReactNode } from 'react'
import { dashed } from '../../../rules/words'
import type { FrameSummary } from '../../../rules/highlights/summary'
import { BreakBalls } from '../../ui/break-balls'
import { svgPoints, TableDiagram } from '../../ui/table-diagram'
import { CHART, courseOf, resultWords } from './course'

const BALLS_IN_A_ROW = 8
const LARGE_TITLE_LETTERS = 48
const LARGE_NAME_LETTERS = 20
const LINE_DIAMETERS = 0.3

const toneOf = ({ winner }: FrameSummary, side: number): string => (side === (winner ?? 0) ? 'tone-won' : 'tone-lost')

function Name({ children: name }: { children: string }): ReactElement {
  return <bdi className={name.length > LARGE_NAME_LETTERS ? 'long-name' : undefined}>{name}</bdi>
}

function Chart({ summary }: { summary: FrameSummary }): ReactElement {
  const { lines, grid } = courseOf(summary)
  return (
    <div className="summary-chart">
      {grid.map(({ points, y }) => (
        <span key={points} style={{ top: `${y}%` }} aria-hidden>
          {points}
        </span>
      ))}
      <svg role="img" aria-label="The course of the score" viewBox={`0 0 ${CHART} ${CHART}`} preserveAspectRatio="none">
        {grid.map(({ points, y }) => (
          <path key={points} className="summary-grid" d={`M0 ${y}H${CHART}`} />
        ))}
        {lines.map((line, side) => (
          <g key={side} className={toneOf(summary, side)}>
            <path className="summary-area" d={`${line}V${CHART}H0Z`} />
            <path className="summary-line" d={line} />
          </g>
        ))}
      </svg>
    </div>
  )
}

function Figures({ summary }: { summary: FrameSummary }): ReactElement {
  const { sides, scores, figures } = summary
  return (
    <table className="summary-figures">
      <thead>
        <tr>
          <th className={toneOf(summary, 0)}>
            <Name>{sides[0]}</Name>
          </th>
          <td className="summary-result">{dashed(scores)}</td>
          <th className={toneOf(summary, 1)}>
            <Name>{sides[1]}</Name>
          </th>
        </tr>
      </thead>
      <tbody>
        {figures.map(({ name, values }) => (
          <tr key={name}>
            <td>{values[0]}</td>
            <th scope="row">{name}</th>
            <td>{values[1]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function BestStroke({ stroke }: { stroke: NonNullable<FrameSummary['bestStroke']> }): ReactElement {
  const { table, balls, line, words, by } = stroke
  return (
    <div className="summary-stroke" role="group" aria-label="Best stroke">
      <span className="caption">Best stroke</span>
      <TableDiagram table={table} balls={balls} aria-label="The table before the best stroke">
        <polyline points={svgPoints(line)} strokeWidth={LINE_DIAMETERS * table.ballDiameter} />
      </TableDiagram>
      <strong>{words}</strong>
      <p>
        <Name>{by}</Name>
      </p>
    </div>
  )
}

export function Summary({ summary, children }: { summary: FrameSummary; children?: ReactNode }): ReactElement {
  const { highestBreak, bestStroke } = summary
  const result = resultWords(summary)
  return (
    <section className="summary" aria-label="Summary">
      <h2 className={result.length > LARGE_TITLE_LETTERS ? 'long' : undefined}>{result}</h2>
      <Chart summary={summary} />
      <Figures summary={summary} />
      <div className="summary-feats">
        {highestBreak && (
          <div className="summary-break" role="group" aria-label="Highest break">
            <span className="caption">Highest break</span>
            <p>
              <b>{highestBreak.points}</b> <Name>{highestBreak.by}</Name>
            </p>
            <BreakBalls balls={highestBreak.balls} room={BALLS_IN_A_ROW} label="Balls in the highest break" />
          </div>
        )}
        {bestStroke && <BestStroke stroke={bestStroke} />}
      </div>
      {children}
    </section>
  )
}
