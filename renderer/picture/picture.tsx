import { useEffect, useRef, type CSSProperties, type PointerEvent, type ReactElement, type ReactNode } from 'react'
import { isMirrored } from '../../vision/calibrate/mirror'
import type { Camera } from '../../vision/camera'
import type { PixelPoint } from '../../vision/frame'
import type { Preview } from '../pipeline/pipeline'
import type { Store } from '../store'
import { paintTracking } from './paint'

export interface PictureSize {
  readonly width: number
  readonly height: number
}

interface PictureProps {
  readonly preview: Store<Preview | null>
  readonly size: PictureSize
  /** Without one, only the picture is drawn, and a mirrored one is not put right. */
  readonly camera?: Camera
  readonly debug?: boolean
  /** SVG, in the picture's own pixels. */
  readonly children?: ReactNode
}

export function markUnit({ width, height }: PictureSize): number {
  return Math.max(width, height) / 1000
}

/** Where in the picture a pointer is, given its event on any of the picture's SVG children. */
export function pointerPixel(event: PointerEvent<SVGGraphicsElement>): PixelPoint {
  const toScreen = event.currentTarget.ownerSVGElement?.getScreenCTM()
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen?.inverse())
  return { u: x, v: y }
}

/** Frames go straight to the canvas, never through React. */
export function Picture({ preview, size, camera, debug = false, children }: PictureProps): ReactElement {
  const canvasRef = useRef<HTMLCanvasElement>(null)
  const { width, height } = size

  useEffect(() => {
    const canvas = canvasRef.current
    const context = canvas?.getContext('2d', { alpha: false, willReadFrequently: true })
    if (!canvas || !context) return
    const draw = (): void => {
      const shown = preview.get()
      if (!shown) return
      context.resetTransform()
      context.drawImage(shown.picture, 0, 0, canvas.width, canvas.height)
      context.scale(canvas.width / width, canvas.height / height)
      context.translate(0.5, 0.5)
      const unit = markUnit({ width, height })
      if (camera && shown.snapshot) paintTracking({ context, camera, unit }, shown.snapshot, debug)
    }
    // One canvas pixel for each screen pixel: without a GPU, scaling twice costs twice.
    const resizes = new ResizeObserver(([{ devicePixelContentBoxSize: boxes }]) => {
      canvas.width = boxes[0].inlineSize
      canvas.height = boxes[0].blockSize
      draw()
    })
    resizes.observe(canvas, { box: 'device-pixel-content-box' })
    const stopWatching = preview.watch(() => preview.get()?.isFresh && draw())
    return () => {
      resizes.disconnect()
      stopWatching()
    }
  }, [preview, width, height, camera, debug])

  return (
    <div
      className={camera && isMirrored(camera.rig) ? 'picture mirrored' : 'picture'}
      style={{ '--aspect': width / height, '--unit': `${markUnit(size)}px` } as CSSProperties}
    >
      <canvas ref={canvasRef} role="img" aria-label="The table" />
      <svg viewBox={`-0.5 -0.5 ${width} ${height}`}>{children}</svg>
    </div>
  )
}
