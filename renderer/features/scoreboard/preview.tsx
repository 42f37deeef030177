import type { ReactElement } from 'react'
import type { ScoreboardPicture } from '../../../electron/app/ipc/contract'

type PictureOf<Type> = Extract<ScoreboardPicture, { type: Type }>

const LETTER = { width: 6, height: 12, size: 10, baseline: 9.4 }

const DIGIT = { width: 16, height: 22 }
/** From bit 0, which is segment G, to bit 7, the point. */
const STROKES = ['M5 11h5', 'M3 4v5', 'M3 13v5', 'M5 20h5', 'M12 13v5', 'M12 4v5', 'M5 2h5', 'M14.6 20h0']

function DigitRows({ rows, buttons }: Extract<ScoreboardPicture, { type: 'digits' }>): ReactElement {
  return (
    <div className="led-digits">
      {rows.map(({ segments, labels }, row) => (
        <div key={row}>
          <svg viewBox={`0 0 ${segments.length * DIGIT.width} ${DIGIT.height}`}>
            {segments.map((lit, place) => (
              <g key={place} transform={`translate(${place * DIGIT.width})`}>
                {STROKES.map((stroke, bit) => (
                  <path key={bit} d={stroke} className={lit & (1 << bit) ? 'led-lit' : undefined} />
                ))}
              </g>
            ))}
          </svg>
          <p className="caption">
            {labels.map(({ text, digits }) => (
              <span key={text} style={{ flex: digits }}>
                {text}
              </span>
            ))}
          </p>
        </div>
      ))}
      <p className="led-buttons">
        {buttons.map(({ label, lit }) => (
          <span key={label} className={lit ? 'led-lit' : undefined}>
            {label}
          </span>
        ))}
      </p>
    </div>
  )
}

function SignLine({ letters, runs }: PictureOf<'text'>): ReactElement {
  const cells = runs.flatMap(({ text, ink }) => [...text].map((letter) => ({ letter, ink })))
  const first = (letters - cells.length + 1) / 2
  return (
    <svg className="led-sign" viewBox={`0 0 ${letters * LETTER.width} ${LETTER.height}`} fontSize={LETTER.size}>
      {cells.map(({ letter, ink }, place) => (
        <text key={place} className={`led-${ink}`} x={(first + place) * LETTER.width} y={LETTER.baseline}>
          {letter}
        </text>
      ))}
    </svg>
  )
}

function Matrix({ width, pixels }: PictureOf<'pixels'>): ReactElement {
  return (
    <svg className="led-matrix" viewBox={`-0.5 -0.5 ${width} ${pixels.length / width}`}>
      {pixels.map((colour, at) => (
        <circle
          key={at}
          cx={at % width}
          cy={Math.floor(at / width)}
          r={0.42}
          fill={colour === 0 ? undefined : `#${colour.toString(16).padStart(6, '0')}`}
        />
      ))}
    </svg>
  )
}

export function Preview({ picture, words }: { picture: ScoreboardPicture; words: string }): ReactElement {
  return (
    <div className="led-case" role="img" aria-label={`The board shows ${words}`}>
      {picture.type === 'digits' && <DigitRows {...picture} />}
      {picture.type === 'text' && <SignLine {...picture} />}
      {picture.type === 'pixels' && <Matrix {...picture} />}
    </div>
  )
}
