// Paints a sprite straight onto a canvas. As an image, each sprite starts a whole SVG document, which is most of what
// a scene would cost a slow tablet. This reads only what the build writes: flat shapes, groups, `use` and clips.

type Attributes = Record<string, string | undefined>;

interface Shape {
  tag: string;
  attributes: Attributes;
  children: Shape[];
}

/** What a shape inherits that a canvas does not keep for it. */
interface Inks {
  fill: string;
  stroke: string;
}

/** Whether `flatPainter` can paint a sprite. A gradient needs the browser's own renderer. */
export const isFlat = (svg: string) => !svg.includes('Gradient');

const numbersIn = (text = '') => text.match(/-?\d*\.?\d+(e-?\d+)?/g)?.map(Number) ?? [];

function parse(svg: string): { root?: Shape; named: Map<string, Shape> } {
  const top: Shape[] = [];
  const open = [top];
  const named = new Map<string, Shape>();
  for (const [whole, tag = '', list = ''] of svg.matchAll(/<([\w/]+)([^>]*)>/g)) {
    if (tag.startsWith('/')) {
      open.pop();
      continue;
    }
    const shape: Shape = { tag: tag.replace('/', ''), attributes: {}, children: [] };
    for (const [, name = '', value] of list.matchAll(/([\w-]+)="([^"]*)"/g)) shape.attributes[name] = value;
    if (shape.attributes.id) named.set(shape.attributes.id, shape);
    open.at(-1)?.push(shape);
    if (!whole.endsWith('/>')) open.push(shape.children);
  }
  return { root: top[0], named };
}

function matrixOf({ tag, attributes }: Shape): DOMMatrix {
  const matrix = new DOMMatrix();
  for (const [, kind, list] of attributes.transform?.matchAll(/(\w+)\(([^)]*)\)/g) ?? []) {
    const numbers = numbersIn(list);
    const [first, x = 0, y = 0] = numbers;
    if (kind === 'translate') matrix.translateSelf(first, x);
    else if (kind === 'scale') matrix.scaleSelf(first, numbers[1]);
    else if (kind === 'rotate') matrix.translateSelf(x, y).rotateSelf(first).translateSelf(-x, -y);
    else matrix.multiplySelf(new DOMMatrix(numbers));
  }
  return tag === 'use' ? matrix.translateSelf(Number(attributes.x ?? 0), Number(attributes.y ?? 0)) : matrix;
}

function outlineOf({ tag, attributes }: Shape): Path2D {
  const size = (name: string, otherwise = 0) => Number(attributes[name] ?? otherwise);
  const path = new Path2D(attributes.d);
  if (tag === 'circle' || tag === 'ellipse') {
    path.ellipse(size('cx'), size('cy'), size('rx', size('r')), size('ry', size('r')), 0, 0, 2 * Math.PI);
    path.closePath();
  } else if (tag === 'rect') {
    const [x, y, width, height] = [size('x'), size('y'), size('width'), size('height')];
    const [rx, ry] = [Math.min(size('rx'), width / 2), Math.min(size('rx'), height / 2)];
    for (let corner = 0; corner < 4; corner++) {
      const [across, down] = [corner % 3 === 0 ? width - rx : rx, corner < 2 ? height - ry : ry];
      path.ellipse(x + across, y + down, rx, ry, 0, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
    }
    path.closePath();
  }
  return path;
}

function takeStyle(context: CanvasRenderingContext2D, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === 'stroke-width') context.lineWidth = Number(value);
    else if (name === 'stroke-linecap') context.lineCap = value as CanvasLineCap;
    else if (name === 'stroke-linejoin') context.lineJoin = value as CanvasLineJoin;
    else if (name === 'stroke-dasharray') context.setLineDash(numbersIn(value));
    else if (name === 'opacity') context.globalAlpha *= Number(value);
  }
}

/** A function that paints `svg` to fill a box. In a see-through group, each shape is see-through by itself. */
export function flatPainter(svg: string) {
  const { root, named } = parse(svg);
  const target = (reference = '') => named.get(reference.replace(/^.*#|\)$/g, ''));

  function clipOf(shape: Shape): Path2D {
    const inside = shape.tag === 'use' ? target(shape.attributes.href) : shape.children[0];
    const path = new Path2D();
    path.addPath(inside ? clipOf(inside) : outlineOf(shape), matrixOf(shape));
    return path;
  }

  function paint(context: CanvasRenderingContext2D, shape: Shape, inherited: Inks): void {
    const { tag, attributes } = shape;
    if (tag === 'defs' || tag === 'clipPath') return;
    const { fill = inherited.fill, stroke = inherited.stroke } = attributes;
    context.save();
    if (attributes.transform || tag === 'use') {
      const { a, b, c, d, e, f } = matrixOf(shape);
      context.transform(a, b, c, d, e, f);
    }
    const clip = target(attributes['clip-path']);
    if (clip) context.clip(clipOf(clip));
    takeStyle(context, attributes);

    if (tag === 'svg' || tag === 'g' || tag === 'use') {
      const parts = tag === 'use' ? [target(attributes.href)] : shape.children;
      for (const part of parts) if (part) paint(context, part, { fill, stroke });
    } else {
      const outline = outlineOf(shape);
      if (fill !== 'none') {
        context.fillStyle = fill;
        context.fill(outline, attributes['fill-rule'] === 'evenodd' ? 'evenodd' : 'nonzero');
      }
      if (stroke !== 'none') {
        context.strokeStyle = stroke;
        context.stroke(outline);
      }
    }
    context.restore();
  }

  return (context: CanvasRenderingContext2D, x: number, y: number, width: number, height: number): void => {
    const [left = 0, top = 0, across = 1, down = 1] = numbersIn(root?.attributes.viewBox);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.transform(width / across, 0, 0, height / down, x, y);
    context.translate(-left, -top);
    Object.assign(context, { lineWidth: 1, lineCap: 'butt', lineJoin: 'miter', miterLimit: 4 });
    if (root) paint(context, root, { fill: '#000', stroke: 'none' });
    context.restore();
  };
}
