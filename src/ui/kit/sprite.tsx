import { useEffect } from 'preact/hooks';
import { recoverFromFailedLoad } from '../../app/loading/reloads';
import { whenIdle } from '../../platform/idle';
import { loadSheet, pictureOf, sheetOf, type Picture } from '../../platform/sprites';

interface Props {
  name: string;
  /** Without one, the picture is decoration. */
  label?: string;
  class?: string;
  style?: Record<string, string>;
  /** For a row of detailed icons. Their places are laid out at once, and they are drawn just after. */
  unhurried?: boolean;
}

type Drawing = Omit<Picture, 'url'>;

const ICON_WAITS_MS = 300;

/** By their text. Copying an icon is much quicker than parsing it again. */
const parsed = new Map<string, Node[]>();

const copiesOf = (nodes: Iterable<Node>) => Array.from(nodes, (node) => node.cloneNode(true));

function drawInto(svg: SVGSVGElement | null, picture: Drawing): void {
  if (!svg || svg.firstChild) return;
  const known = parsed.get(picture.svg);
  if (known) return svg.append(...copiesOf(known));
  svg.innerHTML = picture.svg.replace(/ id="[^"]*"/, '');
  parsed.set(picture.svg, copiesOf(svg.childNodes));
}

/** Icons are many, so they are drawn in the page itself: as images, each would start an SVG document of its own. */
export function Icon({ picture, label, unhurried, ...looks }: Omit<Props, 'name'> & { picture: Drawing }) {
  const draw = (svg: SVGSVGElement | null) =>
    void (unhurried ? whenIdle(() => drawInto(svg, picture), ICON_WAITS_MS) : drawInto(svg, picture));
  return (
    <svg
      {...looks}
      ref={draw}
      viewBox={`0 0 ${picture.width} ${picture.height}`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    />
  );
}

export function Sprite({ name, label = '', class: className = 'icon', style, unhurried }: Props) {
  const picture = pictureOf(name);
  useEffect(() => {
    if (!picture) loadSheet(sheetOf(name)).catch(recoverFromFailedLoad);
  }, [name]);
  if (!picture) return <span class={className} style={style} />;
  if (className.split(' ').includes('icon')) {
    return (
      <Icon
        key={picture.svg}
        picture={picture}
        label={label}
        class={className}
        style={style}
        unhurried={unhurried}
      />
    );
  }
  return <img class={className} style={style} src={picture.url} alt={label} draggable={false} />;
}
