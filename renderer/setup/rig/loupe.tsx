import { useEffect, useRef, type ReactElement } from 'react'
import type { Preview } from '../../pipeline/pipeline'
import type { Store } from '../../store'

const [WIDTH, HEIGHT, ZOOM] = [480, 200, 4]

/** The picture round one corner, enlarged, with lines through the corner. */
export function Loupe({ preview, u, v }: { preview: Store<Preview | null>; u: number; v: number }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const context = canvas.current?.getContext('2d', { alpha: false })
    const draw = (): void => {
      const picture = preview.get()?.picture
      if (!context || !picture) return
      context.reset()
      context.translate(WIDTH / 2, HEIGHT / 2)
      context.save()
      context.scale(ZOOM, ZOOM)
      context.drawImage(picture, -u - 0.5, -v - 0.5)
      context.restore()
      context.fillStyle = '#ffffffc0'
      context.fillRect(-WIDTH / 2, -0.5, WIDTH, 1)
      context.fillRect(-0.5, -HEIGHT / 2, 1, HEIGHT)
    }
    draw()
    return preview.watch(() => preview.get()?.isFresh && draw())
  }, [preview, u, v])
  return <canvas ref={canvas} className="loupe" width={WIDTH} height={HEIGHT} aria-label="The corner, enlarged" />
}
